fillit_grade_SOURCES += \
    %D%/cover.h %D%/groups.c %D%/judge.c %D%/problem.c %D%/problem.h %D%/shrink.c %D%/writing.c \
    %D%/writing.h
