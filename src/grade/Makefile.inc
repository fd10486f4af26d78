# fillit-grade
