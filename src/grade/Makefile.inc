# It starts processes, so it stays out of the libraries that the playground compiles.
fillit_grade_SOURCES += \
    %D%/blocks.c %D%/blocks.h %D%/case.c %D%/case.h %D%/flaws.c %D%/flaws.h %D%/grade.c \
    %D%/grade.h %D%/judge.c %D%/judge.h %D%/process.c %D%/process.h %D%/scratch.c %D%/scratch.h \
    %D%/shrink.c %D%/shrink.h %D%/suite.c %D%/suite.h %D%/tester.c %D%/tester.h %D%/watcher.h
fillit_grade_SOURCES += \
    src/view/answers/grades.h src/view/answers/grades_data.c src/view/answers/grades_text.c
