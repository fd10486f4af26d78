libengine_la_SOURCES += \
    %D%/cells.c %D%/cells.h %D%/fill.c %D%/fill.h %D%/search.c %D%/search.h %D%/tree.c %D%/tree.h
