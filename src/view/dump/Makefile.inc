libpuzzles_a_SOURCES += \
    %D%/cnf.c %D%/columns.c %D%/columns.h %D%/dense.c %D%/dump.h %D%/formats.h %D%/lp.c \
    %D%/sparse.c %D%/svg.c
