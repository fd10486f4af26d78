libengine_la_SOURCES += \
    %D%/part.c %D%/share.c %D%/share.h
