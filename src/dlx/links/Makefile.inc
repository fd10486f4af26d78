libengine_la_SOURCES += \
    %D%/choose.c %D%/links.c %D%/links.h %D%/links_build.c %D%/report.c %D%/report.h \
    %D%/search.c %D%/search.h %D%/solution.c %D%/solution.h %D%/subproblem.c %D%/subproblem.h
