ACLOCAL_AMFLAGS = -I build-aux/m4
AM_CPPFLAGS = -I$(srcdir)/src $(PROJECT_CPPFLAGS)
AM_CFLAGS = $(PROJECT_CFLAGS)
CLEANFILES = explorer.inc
EXTRA_DIST = bootstrap src/page/embed.sh $(explorer_files)

# The programs link this copy of the library, so they are real executables that load nothing.
noinst_LTLIBRARIES = libengine.la
libengine_la_CFLAGS = $(AM_CFLAGS) -fvisibility=hidden
# Every library is made of the position-independent objects, so libtool need not compile others.
libengine_la_LIBTOOLFLAGS = --tag=disable-static
libengine_la_SOURCES =
include src/base/Makefile.inc
include src/dlx/Makefile.inc

lib_LTLIBRARIES = libdlx.la
libdlx_la_SOURCES =
libdlx_la_LIBADD = libengine.la
libdlx_la_LDFLAGS = -version-info 3:0:2 -no-undefined
include_HEADERS = src/dlx/dlx.h
pkgconfigdir = $(libdir)/pkgconfig
pkgconfig_DATA = dlx.pc
EXTRA_DIST += src/dlx/dlx.pc.in
CLEANFILES += dlx.pc

# Made afresh each time, because `make install prefix=...` can change the folders.
.PHONY: folders
folders:
dlx.pc: src/dlx/dlx.pc.in folders
	@sed -e 's|@prefix[@]|$(prefix)|; s|@libdir[@]|$(libdir)|; s|@includedir[@]|$(includedir)|' \
	    -e 's|@VERSION[@]|$(VERSION)|; s|@LIBS[@]|$(LIBS)|' $(srcdir)/src/dlx/dlx.pc.in >$@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv -f $@.new $@; fi

noinst_LIBRARIES = libpuzzles.a libcli.a
libpuzzles_a_SOURCES =
include src/pack/Makefile.inc
include src/gyulhap/Makefile.inc
include src/view/Makefile.inc
include src/page/Makefile.inc
include src/page/explorer/Makefile.inc
include src/cli/Makefile.inc
include docs/Makefile.inc
include src/grade/Makefile.inc
include src/page/playground/Makefile.inc
include src/python/Makefile.inc
include tests/Makefile.inc
