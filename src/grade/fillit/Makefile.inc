fillit_grade_SOURCES += \
    %D%/blocks.c %D%/blocks.h %D%/fillit.h %D%/flaws.c %D%/flaws.h %D%/groups.c %D%/judge.c \
    %D%/mistakes.c %D%/mistakes.h %D%/recipe.c %D%/recipe.h %D%/shrink.c
