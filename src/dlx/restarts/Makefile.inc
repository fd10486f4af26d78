libengine_la_SOURCES += \
    %D%/restarts.c %D%/restarts.h
