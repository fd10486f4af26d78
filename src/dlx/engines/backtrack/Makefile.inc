libengine_la_SOURCES += \
    %D%/backtrack.c %D%/backtrack.h %D%/blocks.c %D%/key.c %D%/key.h %D%/memo.c %D%/memo.h \
    %D%/probes.c %D%/progress.c %D%/share.c %D%/share.h %D%/shortcuts.c %D%/worker.c %D%/worker.h
include %D%/bits/Makefile.inc
