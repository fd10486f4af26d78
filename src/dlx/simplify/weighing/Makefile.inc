libengine_la_SOURCES += \
    %D%/weighing.c %D%/weighing.h %D%/weighing_add.c
