libengine_la_SOURCES += \
    %D%/key.c %D%/key.h %D%/memo.c %D%/memo.h
