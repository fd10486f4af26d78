libengine_la_SOURCES += \
    %D%/bits.c %D%/bits.h %D%/load.c %D%/search.c %D%/state.h %D%/words.c %D%/words.h
