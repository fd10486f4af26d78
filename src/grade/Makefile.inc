# It starts processes, so it stays out of the libraries that the playground compiles.
fillit_grade_SOURCES += \
    %D%/grade.c %D%/grade.h %D%/tester.c %D%/tester.h
fillit_grade_SOURCES += \
    src/view/answers/grades.h src/view/answers/grades_data.c src/view/answers/grades_text.c
include src/grade/fillit/Makefile.inc
include src/grade/run/Makefile.inc
