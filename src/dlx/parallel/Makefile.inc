libengine_la_SOURCES += \
    %D%/part.c %D%/part.h %D%/turn.c %D%/turn.h
