# Tests of fillit-grade.
