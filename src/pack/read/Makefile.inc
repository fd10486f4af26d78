libpuzzles_a_SOURCES += \
    %D%/board.c %D%/board.h %D%/drawing.c %D%/drawing.h %D%/heading.c %D%/heading.h \
    %D%/pieces.c %D%/pieces.h %D%/shapes.c %D%/shapes.h
