libengine_la_SOURCES += \
    %D%/choose.c %D%/links.c %D%/links.h %D%/links_build.c %D%/report.c %D%/search.c \
    %D%/search.h %D%/subproblem.c %D%/subproblem.h
