libengine_la_SOURCES += \
    %D%/assume.c %D%/dlx.h %D%/engine.h %D%/first.c %D%/settings.h %D%/shortcut.c %D%/solve.c \
    %D%/solver.c %D%/solver.h %D%/status.c %D%/thresholds.c %D%/thresholds.h

include %D%/matrix/Makefile.inc
include %D%/read/Makefile.inc
include %D%/links/Makefile.inc
include %D%/prune/Makefile.inc
include %D%/memo/Makefile.inc
include %D%/parallel/Makefile.inc
include %D%/bits/Makefile.inc
include %D%/tiling/Makefile.inc
include %D%/cheapest/Makefile.inc
include %D%/estimate/Makefile.inc
