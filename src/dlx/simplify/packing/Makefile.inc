libengine_la_SOURCES += \
    %D%/copies.c %D%/copies.h %D%/grid.c %D%/grid.h %D%/hints.c %D%/hints.h %D%/packing.c \
    %D%/packing.h
