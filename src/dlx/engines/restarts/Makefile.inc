libengine_la_SOURCES += \
    %D%/beliefs.c %D%/beliefs.h %D%/restarts.c %D%/restarts.h
