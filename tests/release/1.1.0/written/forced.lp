\ An exact-cover problem. Each variable listed here is 1 if its option is chosen.
\ x1: row 1: cook sat
\ x2: row 2: cook sun
\ x3: row 3: porter sat
\ x4: row 4: driver sat
\ x5: row 5: driver sun
Minimize
 cost: 0 x1 + 0 x2 + 0 x3 + 0 x4 + 0 x5
Subject To
 \ item sat
 item1: x1 + x3 + x4 = 2
 \ item sun
 min2: x2 + x5 >= 1
 \ item cook
 min3: x1 + x2 >= 1
 \ item porter
 min4: x3 >= 1
 \ item driver
 max5: x4 + x5 <= 1
 x1 = 1
 x3 = 0
Binary
 x1 x2 x3 x4 x5
End
