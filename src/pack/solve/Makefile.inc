libpuzzles_a_SOURCES += \
    %D%/advice.c %D%/advice.h %D%/any_order.c %D%/attempt.c %D%/attempt.h %D%/batch.c %D%/batch.h \
    %D%/cases.c %D%/cases.h %D%/copies.c %D%/copies.h %D%/count.c %D%/count.h %D%/largest.c \
    %D%/largest.h %D%/most.c %D%/most.h %D%/orbits.c %D%/orbits.h %D%/sample.c %D%/skyline.c \
    %D%/skyline.h %D%/solve.c %D%/solve.h %D%/symmetry.c %D%/symmetry.h %D%/verify.c %D%/verify.h \
    %D%/verify_parse.c %D%/walk.c
