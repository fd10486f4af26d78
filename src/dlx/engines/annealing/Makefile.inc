libengine_la_SOURCES += \
    %D%/annealing.c %D%/annealing.h
