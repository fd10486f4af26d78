libengine_la_SOURCES += \
    %D%/elimination.c %D%/elimination.h %D%/reason.c %D%/reason.h %D%/refuter.c %D%/refuter.h \
    %D%/relaxation.c %D%/relaxation.h %D%/tight.c %D%/tight.h
