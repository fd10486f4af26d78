# The manual, the samples and the bash completion.
dist_doc_DATA = \
    docs/architecture.md docs/contributing.md docs/explorer.md docs/explorer.png docs/formats.md \
    docs/grading.md docs/library.md docs/links.svg docs/matrix.md docs/performance.md \
    docs/explaining.md docs/playground.md docs/programs.md docs/puzzles.md docs/questions.md \
    docs/tutorial.md

dist_man_MANS = \
    docs/man/dlx-format.5 docs/man/dlx.1 docs/man/fillit-grade.1 docs/man/fillit.1 \
    docs/man/gyulhap.1 docs/man/libdlx.3

samplesdir = $(pkgdatadir)/samples
dist_samples_DATA = \
    samples/algorithm_x.c samples/bars.txt samples/board.txt samples/calendar-board.txt \
    samples/calendar.txt samples/crews.csv samples/crossword.dlx samples/dominoes.txt \
    samples/eight.txt samples/example.c samples/example.py samples/fillit_dlx.c \
    samples/hexominoes.txt \
    samples/holed-board.txt samples/langford.dlx samples/named-pentominoes.txt \
    samples/pentominoes.txt samples/queens.dlx samples/rota.dlx samples/soma.txt \
    samples/sudoku.dlx samples/sudoku9.dlx samples/toy.csv samples/toy.dlx \
    samples/twenty-five.txt samples/twins.txt samples/two.txt \
    samples/hexiamonds.txt samples/pyramid-board.txt samples/pyramid.txt samples/tetrahexes.txt

# bash-completion loads a file by the name of the command, so each program gets a copy.
completionsdir = $(datadir)/bash-completion/completions
completed_programs = fillit fillit-grade dlx gyulhap
EXTRA_DIST += docs/completion.bash

install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(completionsdir)'
	for program in $(completed_programs); do \
	    $(INSTALL_DATA) '$(srcdir)/docs/completion.bash' '$(DESTDIR)$(completionsdir)'/$$program \
	        || exit; \
	done

uninstall-local:
	for program in $(completed_programs); do \
	    rm -f '$(DESTDIR)$(completionsdir)'/$$program || exit; \
	done

# The folders that are ours alone go too, unless someone has put a file there.
uninstall-hook:
	rmdir '$(DESTDIR)$(samplesdir)' '$(DESTDIR)$(pkgdatadir)' '$(DESTDIR)$(docdir)' 2>/dev/null || :
