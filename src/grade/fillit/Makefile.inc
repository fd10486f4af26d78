fillit_grade_SOURCES += \
    %D%/blocks.c %D%/blocks.h %D%/flaws.c %D%/flaws.h %D%/groups.c %D%/groups.h %D%/judge.c \
    %D%/judge.h %D%/recipe.c %D%/recipe.h %D%/shrink.c %D%/shrink.h
