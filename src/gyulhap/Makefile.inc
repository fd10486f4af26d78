libpuzzles_a_SOURCES += \
    %D%/generate.c %D%/haps.c %D%/haps.h %D%/properties.c %D%/read_tiles.c %D%/tiles.h
