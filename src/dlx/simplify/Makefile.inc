libengine_la_SOURCES += \
    %D%/cases.h %D%/components.c %D%/components.h %D%/duplicates.c %D%/duplicates.h %D%/part.c \
    %D%/part.h %D%/subproblem.c %D%/subproblem.h
include %D%/packing/Makefile.inc
include %D%/reasons/Makefile.inc
include %D%/symmetry/Makefile.inc
include %D%/weighing/Makefile.inc
