libengine_la_SOURCES += \
    %D%/array.c %D%/array.h %D%/bit_words.h %D%/cpu.c %D%/cpu.h %D%/fields.c %D%/fields.h \
    %D%/luby.h %D%/number.c %D%/number.h %D%/patterns.c %D%/patterns.h \
    %D%/random.h %D%/text.c %D%/text.h %D%/threads.c \
    %D%/threads.h
