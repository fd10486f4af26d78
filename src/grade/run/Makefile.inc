fillit_grade_SOURCES += \
    %D%/capture.c %D%/capture.h %D%/process.c %D%/process.h %D%/scratch.c %D%/scratch.h \
    %D%/strays.c %D%/strays.h %D%/template.c %D%/template.h %D%/watcher.h
