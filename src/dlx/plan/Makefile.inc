libengine_la_SOURCES += \
    %D%/cases.c %D%/cases.h %D%/dispatch.c %D%/dispatch.h %D%/divided.c %D%/inner.c %D%/inner.h \
    %D%/methods.c %D%/methods.h %D%/path.c %D%/plan.c %D%/plan.h %D%/probe.c %D%/product.c \
    %D%/race.c %D%/race.h %D%/rewritten.c %D%/simplified.h %D%/sorted.c %D%/thresholds.c
