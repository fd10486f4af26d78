fillit_grade_SOURCES = \
    %D%/files.c %D%/grade.h %D%/main.c %D%/options.c %D%/options.h %D%/programs.c
