libpuzzles_a_SOURCES += \
    %D%/frequencies.c %D%/frequencies.h %D%/grades.h %D%/grades_data.c %D%/grades_text.c \
    %D%/grid.c %D%/grid.h %D%/grid_read.c %D%/pack_reasons.c %D%/pack_reasons.h %D%/pictures.c \
    %D%/pictures.h %D%/pictures_svg.c %D%/pictures_svg.h %D%/piece_art.c %D%/piece_art.h \
    %D%/solution_list.c %D%/solution_list.h %D%/solutions.c %D%/solutions.h
