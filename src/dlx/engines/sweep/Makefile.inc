libengine_la_SOURCES += \
    %D%/diagram.c %D%/diagram.h %D%/layer.c %D%/layer.h %D%/moves.c %D%/moves.h %D%/order.c \
    %D%/order.h %D%/ranking.c %D%/ranking.h %D%/schedule.c %D%/schedule.h %D%/sweep.c %D%/sweep.h
