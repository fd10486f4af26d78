libengine_la_SOURCES += \
    %D%/estimate.c %D%/estimate.h %D%/mean.c %D%/mean.h
