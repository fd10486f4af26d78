libengine_la_SOURCES += \
    %D%/beliefs.c %D%/beliefs.h %D%/masks.c %D%/masks.h %D%/position.c %D%/position.h \
    %D%/restarts.c %D%/restarts.h
