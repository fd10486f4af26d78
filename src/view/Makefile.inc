libpuzzles_a_SOURCES += \
    %D%/columns.c %D%/columns.h %D%/escape.c %D%/escape.h %D%/json.c %D%/json.h %D%/phrase.c \
    %D%/phrase.h %D%/remaining.c %D%/remaining.h %D%/search_state.c %D%/search_state.h \
    %D%/subject.c %D%/subject.h
include %D%/answers/Makefile.inc
include %D%/dump/Makefile.inc
include %D%/reasons/Makefile.inc
include %D%/trace/Makefile.inc
