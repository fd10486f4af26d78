fillit_grade_SOURCES = \
    %D%/files.c %D%/grade.h %D%/main.c %D%/programs.c
