libengine_la_SOURCES += \
    %D%/assume.c %D%/estimate.c %D%/explain.c %D%/first.c %D%/frequencies.c %D%/sample.c \
    %D%/solve.c %D%/solver.c %D%/solver.h %D%/status.c %D%/witness.h
