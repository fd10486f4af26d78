libpuzzles_a_SOURCES += \
    %D%/batch.c %D%/batch.h \
    %D%/board.c %D%/board.h %D%/classes.c %D%/generate.c %D%/generate.h %D%/model.c %D%/model.h \
    %D%/model_build.c %D%/patterns.c %D%/patterns.h %D%/puzzle.c %D%/puzzle.h %D%/read_pieces.c \
    %D%/shape.c %D%/shape.h %D%/solve.c %D%/solve.h %D%/symmetry.c %D%/symmetry.h %D%/verify.c \
    %D%/verify.h %D%/walk.c
