libpuzzles_a_SOURCES += \
    %D%/hap_words.c %D%/hap_words.h %D%/introduce.c %D%/narrate.c %D%/narrate.h \
    %D%/narrate_changes.c %D%/pack_milestones.c %D%/pack_words.c %D%/pack_words.h %D%/trace.c \
    %D%/trace.h %D%/trace_json.c %D%/trace_json.h %D%/trace_state.h %D%/tree.c %D%/tree.h
