libengine_la_SOURCES += \
    %D%/chain.c %D%/chain.h %D%/core.c %D%/core.h %D%/effort.h %D%/explain.c %D%/explain.h \
    %D%/report.c %D%/report.h %D%/weights.c %D%/weights.h
