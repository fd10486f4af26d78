libengine_la_SOURCES += \
    %D%/dispatch.c %D%/dispatch.h %D%/inner.h %D%/nested.h %D%/product.c %D%/race.c %D%/race.h \
    %D%/reduced.c %D%/rewritten.c %D%/thresholds.c
