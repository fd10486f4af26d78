TESTS += %D%/saved_files.sh
EXTRA_DIST += \
    %D%/check_matrices.c %D%/check_packings.c %D%/fuzz_answers.c %D%/fuzz_boards.c \
    %D%/fuzz_costs.c %D%/fuzz_orlib.c %D%/fuzz_sets.c \
    %D%/fuzz_dlx.c %D%/fuzz_engines.c %D%/fuzz_matrix.c %D%/fuzz_pictures.c %D%/fuzz_pieces.c \
    %D%/harness.c %D%/harness.h %D%/run.sh %D%/saved_files.sh %D%/seeds

# run.sh explains FUZZ_SECONDS, FUZZ_RUNS and FUZZ_ONLY.
.PHONY: fuzz clean-fuzz
fuzz:
	BUILD='$(abs_builddir)' SOURCE='$(abs_srcdir)' MAKE='$(MAKE)' LIBS='$(LIBS)' \
	    $(SHELL) $(srcdir)/%D%/run.sh

clean-local: clean-fuzz
clean-fuzz:
	rm -rf fuzz
EXTRA_DIST += %D%/fuzz_grids.c %D%/fuzz_lattices.c
