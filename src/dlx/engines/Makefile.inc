libengine_la_SOURCES += \
    %D%/busiest_item.h %D%/engine.h %D%/settings.h %D%/thresholds.h \
    %D%/scheduler.c %D%/scheduler.h %D%/turn.c %D%/turn.h
include %D%/annealing/Makefile.inc
include %D%/backtrack/Makefile.inc
include %D%/cheapest/Makefile.inc
include %D%/clauses/Makefile.inc
include %D%/estimate/Makefile.inc
include %D%/fill/Makefile.inc
include %D%/restarts/Makefile.inc
include %D%/sweep/Makefile.inc
include %D%/tiling/Makefile.inc
