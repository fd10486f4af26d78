libengine_la_SOURCES += \
    %D%/memo.c %D%/memo.h
