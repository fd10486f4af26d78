libengine_la_SOURCES += \
    %D%/bound.c %D%/bound.h %D%/cheapest.c %D%/cheapest.h %D%/costs.c %D%/costs.h %D%/finder.c \
    %D%/finder.h %D%/lookahead.c %D%/lookahead.h %D%/passes.c %D%/passes.h %D%/root.c %D%/root.h \
    %D%/shortlist.c %D%/shortlist.h %D%/tree.c %D%/tree.h
