libengine_la_SOURCES += \
    %D%/matrix.c %D%/matrix.h %D%/names.c %D%/names.h
