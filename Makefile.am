ACLOCAL_AMFLAGS = -I build-aux/m4
AM_CPPFLAGS = -I$(srcdir)/src -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE
AM_CFLAGS = $(PROJECT_CFLAGS)
CLEANFILES = explorer.inc
EXTRA_DIST = bootstrap src/view/embed.sh $(explorer_files)

# The programs link this copy of the library, so they are real executables that load nothing.
noinst_LTLIBRARIES = libengine.la
libengine_la_CFLAGS = $(AM_CFLAGS) -fvisibility=hidden
libengine_la_SOURCES = \
    src/dlx/array.c src/dlx/array.h src/dlx/assume.c src/dlx/bits.h src/dlx/bits_load.c \
    src/dlx/bits_search.c src/dlx/bits_state.h src/dlx/cells.c src/dlx/cells.h src/dlx/choose.c \
    src/dlx/cpu.c src/dlx/cpu.h src/dlx/first.c src/dlx/layout.c src/dlx/layout.h \
    src/dlx/links.c src/dlx/links.h src/dlx/links_build.c src/dlx/matrix.c src/dlx/matrix.h \
    src/dlx/memo.c src/dlx/memo.h src/dlx/names.c src/dlx/names.h src/dlx/part.c src/dlx/read.c \
    src/dlx/read.h src/dlx/read_knuth.c src/dlx/read_parts.c src/dlx/read_zero_one.c \
    src/dlx/report.c src/dlx/search.c src/dlx/search.h src/dlx/settings.h src/dlx/share.c \
    src/dlx/share.h src/dlx/shortcut.c src/dlx/solve.c src/dlx/solver.c src/dlx/solver.h \
    src/dlx/status.c src/dlx/tally.c src/dlx/tally.h src/dlx/team.c src/dlx/team.h \
    src/dlx/text.c src/dlx/text.h src/dlx/tiling.c src/dlx/tiling.h src/dlx/tiling_lane.c \
    src/dlx/tiling_lane.h src/dlx/tiling_learn.c src/dlx/tiling_learn.h src/dlx/tiling_memo.c \
    src/dlx/tiling_memo.h src/dlx/tiling_node.h src/dlx/tiling_plan.c src/dlx/tiling_plan.h \
    src/dlx/tiling_search.c src/dlx/weighing.c src/dlx/weighing.h src/dlx/weighing_add.c \
    src/dlx/word.h

lib_LTLIBRARIES = libdlx.la
libdlx_la_SOURCES =
libdlx_la_LIBADD = libengine.la
libdlx_la_LDFLAGS = -version-info 1:0:0 -no-undefined
include_HEADERS = src/dlx/dlx.h
pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = dlx.pc
EXTRA_DIST += src/dlx/dlx.pc.in
CLEANFILES += dlx.pc

# Made afresh each time, because `make install prefix=...` can change the folders.
.PHONY: folders
dlx.pc: src/dlx/dlx.pc.in folders
	@sed -e 's|@prefix[@]|$(prefix)|; s|@libdir[@]|$(libdir)|; s|@includedir[@]|$(includedir)|' \
	    -e 's|@VERSION[@]|$(VERSION)|; s|@LIBS[@]|$(LIBS)|' $(srcdir)/src/dlx/dlx.pc.in >$@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv -f $@.new $@; fi

noinst_LIBRARIES = libpuzzles.a libcli.a
libpuzzles_a_SOURCES = \
    src/gyulhap/haps.c src/gyulhap/haps.h src/gyulhap/properties.c src/gyulhap/read_tiles.c \
    src/gyulhap/tiles.h src/pack/board.c src/pack/board.h src/pack/classes.c src/pack/generate.c \
    src/pack/generate.h src/pack/model.c src/pack/model.h src/pack/model_build.c \
    src/pack/patterns.c src/pack/patterns.h src/pack/puzzle.c src/pack/puzzle.h \
    src/pack/read_pieces.c src/pack/shape.c src/pack/shape.h src/pack/solve.c src/pack/solve.h \
    src/pack/symmetry.c src/pack/symmetry.h src/pack/verify.c src/pack/verify.h src/pack/walk.c \
    src/view/dump.c src/view/dump.h src/view/dump_dense.c src/view/dump_svg.c src/view/escape.c \
    src/view/escape.h src/view/explain.c src/view/explain.h src/view/hap_words.c \
    src/view/hap_words.h src/view/narrate.c src/view/pack_words.c src/view/pack_words.h \
    src/view/page.c src/view/page.h src/view/pictures.c src/view/pictures.h src/view/solutions.c \
    src/view/solutions.h src/view/subject.c src/view/subject.h src/view/trace.c src/view/trace.h
libcli_a_SOURCES = \
    src/cli/input.c src/cli/input.h src/cli/option_table.c src/cli/options.c src/cli/options.h \
    src/cli/output.c src/cli/output.h src/cli/results.c src/cli/run.c src/cli/run.h \
    src/cli/signals.c src/cli/signals.h src/cli/stats.c src/cli/watch.c

bin_PROGRAMS = fillit dlx gyulhap
LDADD = libcli.a libpuzzles.a libengine.la
fillit_SOURCES = \
    src/cli/fillit.c src/cli/fillit.h src/cli/fillit_answers.c src/cli/fillit_reports.c \
    src/cli/fillit_search.c
dlx_SOURCES = src/cli/dlx.c src/cli/dlx_answers.c src/cli/dlx_answers.h
gyulhap_SOURCES = src/cli/gyulhap.c

include src/view/explorer/Makefile.inc
include docs/Makefile.inc
include tests/Makefile.inc
