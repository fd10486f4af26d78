# It starts processes, so it stays out of the libraries that the playground compiles.
fillit_grade_SOURCES += \
    %D%/case.h %D%/grade.c %D%/grade.h %D%/shrinker.c %D%/shrinker.h %D%/suite.c %D%/suite.h \
    %D%/task.h %D%/tester.c %D%/tester.h %D%/trial.c %D%/trial.h
fillit_grade_SOURCES += \
    src/view/answers/grades.h src/view/answers/grades_data.c src/view/answers/grades_text.c
include src/grade/cover/Makefile.inc
include src/grade/fillit/Makefile.inc
include src/grade/run/Makefile.inc
