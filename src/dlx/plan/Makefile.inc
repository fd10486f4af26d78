libengine_la_SOURCES += \
    %D%/cases.c %D%/dispatch.c %D%/dispatch.h %D%/inner.h %D%/product.c %D%/race.c %D%/race.h \
    %D%/rewritten.c %D%/simplified.h %D%/thresholds.c
