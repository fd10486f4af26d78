fillit_SOURCES = \
    %D%/answers.c %D%/fillit.h %D%/main.c %D%/options.c %D%/options.h %D%/page.c %D%/page.h \
    %D%/reports.c %D%/search.c
