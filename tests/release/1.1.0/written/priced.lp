\ An exact-cover problem. Each variable listed here is 1 if its option is chosen.
\ x1: row 1: a x:red |3
\ x2: row 2: b x:red |-1
\ x3: row 3: a b |9
\ x4: row 4: a |0
\ x5: row 5: b x:blue
Minimize
 cost: 3 x1 - 1 x2 + 9 x3 + 0 x4 + 0 x5
Subject To
 \ item a
 min1: x1 + x3 + x4 >= 1
 max1: x1 + x3 + x4 <= 2
 \ item b
 item2: x2 + x3 + x5 = 1
 \ item x
 max3: x5 + y1 <= 1
 \ y1: colour red
 x1 - y1 <= 0
 x2 - y1 <= 0
Binary
 x1 x2 x3 x4 x5 y1
End
