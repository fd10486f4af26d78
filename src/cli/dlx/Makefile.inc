dlx_SOURCES = \
    %D%/answers.c %D%/answers.h %D%/counts.c %D%/counts.h %D%/estimate.c %D%/estimate.h \
    %D%/explain.c %D%/explain.h %D%/load.c %D%/load.h %D%/main.c %D%/options.c %D%/options.h \
    %D%/page.c %D%/page.h %D%/problem.c %D%/problem.h %D%/spellings.c %D%/spellings.h %D%/verify.c \
    %D%/verify.h
