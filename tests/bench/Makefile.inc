EXTRA_DIST += %D%/bedlam.txt %D%/slow_inputs.txt %D%/y-pentacubes.txt

# `make check-all` builds them, so that they cannot rot, but only these targets run them.
EXTRA_PROGRAMS += tests/bin/bench tests/bin/cliffs tests/bin/hunt
tests_bin_bench_SOURCES = \
    %D%/bench.h %D%/cover_tables.c %D%/fillit_tables.c %D%/main.c %D%/measure.c \
    %D%/puzzle_tables.c %D%/race_tables.c
tests_bin_bench_LDADD = $(support_libraries) -lm
tests_bin_cliffs_SOURCES = %D%/cliffs.c %D%/families.c %D%/families.h
tests_bin_cliffs_LDADD = $(support_libraries)
tests_bin_hunt_SOURCES = %D%/hunt.c
tests_bin_hunt_LDADD = $(support_libraries)

bench: $(bin_PROGRAMS) tests/bin/bench$(EXEEXT)
	tests/bin/bench --source='$(srcdir)' --tables='$(TABLES)' --knuth='$(KNUTH)' \
	    --cadical='$(CADICAL)' --kissat='$(KISSAT)' --highs='$(HIGHS)' --fillit-peer='$(FILLIT_PEER)'

SEED = 1
CLIMBS = 4
STEPS = 90
hunt: tests/bin/hunt$(EXEEXT)
	tests/bin/hunt $(SEED) $(CLIMBS) $(STEPS)

SIZES = 3
cliffs: tests/bin/cliffs$(EXEEXT)
	tests/bin/cliffs $(SEED) $(SIZES) $(ONLY)

.PHONY: bench cliffs hunt
