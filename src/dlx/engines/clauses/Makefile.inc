libengine_la_SOURCES += \
    %D%/analyse.c %D%/clauses.c %D%/clauses.h %D%/decide.c %D%/formula.c %D%/formula.h \
    %D%/learned.c %D%/learned.h %D%/state.h %D%/trail.c %D%/trail.h
