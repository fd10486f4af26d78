libengine_la_SOURCES += \
    %D%/diagram.c %D%/diagram.h %D%/layer.c %D%/layer.h %D%/moves.c %D%/moves.h %D%/order.c \
    %D%/order.h %D%/plan.c %D%/plan.h %D%/sweep.c %D%/sweep.h
