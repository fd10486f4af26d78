libengine_la_SOURCES += \
    %D%/assume.c %D%/dispatch.c %D%/dispatch.h %D%/dlx.h %D%/engine.h %D%/estimate.c %D%/first.c \
    %D%/race.c %D%/race.h %D%/sample.c %D%/sample.h %D%/settings.h %D%/solve.c %D%/solver.c \
    %D%/solver.h %D%/status.c %D%/thresholds.c %D%/thresholds.h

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
include %D%/backtrack/Makefile.inc
include %D%/nested/Makefile.inc
include %D%/restarts/Makefile.inc
include %D%/clauses/Makefile.inc
include %D%/sweep/Makefile.inc
include %D%/rewrite/Makefile.inc
include %D%/symmetry/Makefile.inc
