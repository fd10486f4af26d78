libpuzzles_a_SOURCES += \
    %D%/cnf.c %D%/columns.c %D%/columns.h %D%/dense.c %D%/dump.c %D%/dump.h %D%/lp.c %D%/svg.c \
    %D%/svg.h
