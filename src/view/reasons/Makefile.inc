libpuzzles_a_SOURCES += \
    %D%/grid_picture.c %D%/moves.c %D%/moves.h %D%/paragraph.c %D%/paragraph.h %D%/reasons.c \
    %D%/reasons.h %D%/weights.c %D%/weights.h
