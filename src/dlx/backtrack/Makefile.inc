libengine_la_SOURCES += \
    %D%/backtrack.c %D%/backtrack.h %D%/blocks.c %D%/progress.c %D%/share.c %D%/share.h \
    %D%/shortcuts.c %D%/worker.c %D%/worker.h
