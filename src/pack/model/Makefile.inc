libpuzzles_a_SOURCES += \
    %D%/corners.c %D%/corners.h %D%/model.c %D%/model.h %D%/model_build.c %D%/obstacle.c \
    %D%/obstacle.h %D%/patterns.c %D%/patterns.h
