libengine_la_SOURCES += \
    %D%/adding.c %D%/cost.c %D%/foreign.c %D%/guess.c %D%/guess.h %D%/knuth.c %D%/list_tokens.c \
    %D%/list_tokens.h %D%/lists.c %D%/market.c %D%/marks.c %D%/marks.h %D%/orlib.c %D%/read.c \
    %D%/reader.h %D%/sets.c %D%/size_line.c %D%/size_line.h %D%/zero_one.c %D%/zero_one_layout.c \
    %D%/zero_one_layout.h %D%/zero_one_rewrite.c %D%/zero_one_rewrite.h
