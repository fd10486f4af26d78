libengine_la_SOURCES += \
    %D%/choose.c %D%/details.c %D%/item_lists.c %D%/item_lists.h %D%/links.c %D%/links.h \
    %D%/links_build.c %D%/matrix.c %D%/matrix.h %D%/names.c %D%/names.h %D%/report.c %D%/report.h \
    %D%/scarce.h %D%/search.c %D%/search.h %D%/solution.c %D%/solution.h %D%/statistics.h
