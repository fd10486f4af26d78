libpuzzles_a_SOURCES += \
    %D%/board.c %D%/board.h %D%/generate.c %D%/generate.h %D%/geometry.c %D%/geometry.h \
    %D%/packing.c %D%/packing.h %D%/puzzle.c %D%/puzzle.h %D%/shape.c %D%/shape.h \
    %D%/lattices/balls.c %D%/lattices/hex.c %D%/lattices/lattice.h %D%/lattices/square.c \
    %D%/lattices/triangle.c
