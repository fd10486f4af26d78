libengine_la_SOURCES += \
    %D%/automorphism.c %D%/automorphism.h %D%/graph.c %D%/graph.h %D%/symmetry.c %D%/symmetry.h
