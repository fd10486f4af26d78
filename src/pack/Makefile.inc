libpuzzles_a_SOURCES += \
    %D%/advice.c %D%/advice.h %D%/batch.c %D%/batch.h %D%/board.c %D%/board.h %D%/count.c \
    %D%/count.h %D%/drawing.c %D%/drawing.h %D%/generate.c %D%/generate.h %D%/geometry.c \
    %D%/geometry.h %D%/heading.c %D%/heading.h %D%/model.c %D%/model.h %D%/model_build.c \
    %D%/obstacle.c %D%/obstacle.h %D%/orbits.c %D%/orbits.h %D%/packing.c %D%/packing.h \
    %D%/patterns.c %D%/patterns.h %D%/puzzle.c %D%/puzzle.h %D%/read_answer.c %D%/read_board.c \
    %D%/read_board.h %D%/read_pieces.c %D%/read_shapes.c %D%/read_shapes.h %D%/sample.c \
    %D%/shape.c %D%/shape.h %D%/solve.c %D%/solve.h %D%/split.c %D%/split.h %D%/symmetry.c \
    %D%/symmetry.h %D%/verify.c %D%/verify.h %D%/walk.c
