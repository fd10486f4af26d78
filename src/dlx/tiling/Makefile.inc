libengine_la_SOURCES += \
    %D%/failures.c %D%/failures.h %D%/learn.c %D%/learn.h %D%/node.h %D%/plan.c %D%/plan.h \
    %D%/search.c %D%/searcher.c %D%/searcher.h %D%/tiling.c %D%/tiling.h

include src/dlx/rewrite/Makefile.inc
