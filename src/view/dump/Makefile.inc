libpuzzles_a_SOURCES += \
    %D%/cnf.c %D%/dense.c %D%/dump.h %D%/formats.h %D%/lp.c %D%/sparse.c %D%/svg.c
