libpuzzles_a_SOURCES += \
    %D%/explain.c %D%/explain.h %D%/moves.c %D%/moves.h %D%/paragraph.c %D%/paragraph.h \
    %D%/picture.c %D%/picture.h %D%/reasons.c %D%/reasons.h %D%/weights.c %D%/weights.h
