libpuzzles_a_SOURCES += \
    %D%/advice.c %D%/advice.h %D%/batch.c %D%/batch.h %D%/count.c %D%/count.h %D%/orbits.c \
    %D%/orbits.h %D%/sample.c %D%/solve.c %D%/solve.h %D%/split.c %D%/split.h %D%/symmetry.c \
    %D%/symmetry.h %D%/verify.c %D%/verify.h %D%/walk.c
