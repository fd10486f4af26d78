# The Python package. It finds the shared library through library.txt, which is written once for
# the copy in the build folder and once for the installed one.
python_modules = \
    %D%/libdlx/__init__.py %D%/libdlx/_library.py %D%/libdlx/_options.py %D%/libdlx/_reason.py \
    %D%/libdlx/_solver.py
EXTRA_DIST += %D%/libdlx/py.typed %D%/pyproject.toml

if HAVE_PYTHON
libdlxdir = $(pythondir)/libdlx
libdlx_PYTHON = $(python_modules)
libdlx_DATA = %D%/libdlx/py.typed
noinst_DATA = libdlx/library.txt

libdlx/library.txt: libdlx.la $(python_modules)
	$(AM_V_GEN)rm -rf libdlx && cp -R '$(srcdir)/%D%/libdlx' libdlx && chmod -R u+w libdlx
	@. ./libdlx.la && echo '$(abs_builddir)'/.libs/"$$dlname" >$@

install-python: libdlx.la
	$(MKDIR_P) '$(DESTDIR)$(libdlxdir)'
	. ./libdlx.la && echo '$(libdir)'/"$$dlname" >'$(DESTDIR)$(libdlxdir)/library.txt'
	chmod 644 '$(DESTDIR)$(libdlxdir)/library.txt'

# An empty folder would still import, as a package with nothing in it.
uninstall-python:
	rm -rf '$(DESTDIR)$(libdlxdir)/library.txt' '$(DESTDIR)$(libdlxdir)/__pycache__'
	rmdir '$(DESTDIR)$(libdlxdir)' 2>/dev/null || :
else
install-python:
uninstall-python:
endif

install-data-local: install-python
uninstall-hook: uninstall-python
clean-local: clean-python
clean-python:
	rm -rf libdlx

.PHONY: install-python uninstall-python clean-python
