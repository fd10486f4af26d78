libengine_la_SOURCES += \
    %D%/adding.c %D%/knuth.c %D%/read.c %D%/read.h %D%/zero_one.c %D%/zero_one_layout.c \
    %D%/zero_one_layout.h
