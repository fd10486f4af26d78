libengine_la_SOURCES += \
    %D%/details.c %D%/matrix.c %D%/matrix.h %D%/names.c %D%/names.h
