libengine_la_SOURCES += \
    %D%/failures.c %D%/failures.h %D%/halves.c %D%/halves.h %D%/layout.c %D%/layout.h %D%/learn.c \
    %D%/learn.h %D%/node.h %D%/option_costs.c %D%/option_costs.h %D%/race.c %D%/race.h \
    %D%/search.c %D%/searcher.c %D%/searcher.h %D%/tileset.c %D%/tileset.h %D%/tiling.c \
    %D%/tiling.h
