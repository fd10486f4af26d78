libpuzzles_a_SOURCES += \
    %D%/dump.c %D%/dump.h %D%/dump_dense.c %D%/dump_svg.c %D%/escape.c %D%/escape.h %D%/explain.c \
    %D%/explain.h %D%/hap_words.c %D%/hap_words.h %D%/narrate.c %D%/pack_words.c %D%/pack_words.h \
    %D%/pictures.c %D%/pictures.h %D%/solutions.c %D%/solutions.h %D%/subject.c %D%/subject.h \
    %D%/trace.c %D%/trace.h
libpuzzles_a_SOURCES += \
    %D%/dump_svg.h %D%/grid.c %D%/grid.h %D%/grid_read.c %D%/introduce.c %D%/narrate.h \
    %D%/narrate_changes.c %D%/pack_reasons.c %D%/pack_reasons.h %D%/piece_art.c %D%/piece_art.h \
    %D%/pack_milestones.c \
    %D%/search_state.c %D%/search_state.h %D%/trace_json.c %D%/trace_json.h
EXTRA_DIST += tests/fuzz/fuzz_grids.c
