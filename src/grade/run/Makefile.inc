fillit_grade_SOURCES += \
    %D%/process.c %D%/process.h %D%/scratch.c %D%/scratch.h %D%/watcher.h
