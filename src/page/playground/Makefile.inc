# `make playground` writes playground.html. Nothing in an ordinary build depends on it.
playground_posix = src/cli/playground/posix/missing.h src/cli/playground/posix/pthread.h
playground_hand = src/cli/playground/hand.c
playground_library = $(libengine_la_SOURCES) $(libpuzzles_a_SOURCES) $(libcli_a_SOURCES)

# The scripts are joined in this order, and share one scope.
playground_scripts = \
    $(common_scripts) %D%/types.js %D%/core/arrows.js \
    %D%/core/runner.js %D%/core/activity.js %D%/core/sudoku.js %D%/core/puzzle.js \
    %D%/core/samples.js %D%/core/link.js %D%/core/sharing.js %D%/core/drawing.js \
    %D%/core/store.js %D%/editors/sample_menu.js %D%/editors/gallery.js \
    %D%/editors/text_editor.js %D%/editors/cell_pad.js %D%/editors/pieces_editor.js \
    %D%/editors/sudoku_editor.js %D%/editors/matrix_editor.js \
    %D%/tabs/solutions.js %D%/tabs/frequencies.js %D%/tabs/answer_tab.js %D%/tabs/watch_tab.js \
    %D%/hand/move_tree.js %D%/hand/game.js %D%/hand/hand_words.js %D%/hand/hand_picture.js \
    %D%/hand/hand_table.js %D%/hand/hand_choices.js %D%/hand/hand_tab.js \
    %D%/course/types.js %D%/course/parts.js %D%/course/matrix_tasks.js %D%/course/links_task.js \
    %D%/course/packing_tasks.js %D%/course/weights_task.js %D%/course/model_tasks.js \
    %D%/course/course.js %D%/main.js
# In the order of the course. A file's name is the lesson's link.
playground_lessons = \
    %D%/lessons/exact-cover.json %D%/lessons/dancing-links.json %D%/lessons/choose-a-column.json \
    %D%/lessons/pieces-as-rows.json %D%/lessons/optional-columns.json %D%/lessons/twins.json \
    %D%/lessons/first-packing.json %D%/lessons/no-solution.json %D%/lessons/modelling.json
playground_styles = \
    %D%/styles/frame.css %D%/styles/editors.css %D%/styles/results.css %D%/styles/hand.css \
    %D%/styles/course.css
playground_page_files = \
    %D%/page.html $(playground_styles) %D%/worker/wasi.js $(playground_scripts) $(playground_lessons)

EXTRA_DIST += \
    $(playground_posix) $(playground_hand) $(playground_page_files) \
    %D%/assemble.sh %D%/compile.sh %D%/tsconfig.json
CLEANFILES += playground.html playground.inc

has_wasm_tools = $(SHELL) $(srcdir)/%D%/compile.sh --probe
wasm_tools = clang, lld, wasi-libc and clang's runtime for wasm32 (see docs/playground.md)
# Only the release tarball has this copy.
shipped_playground = $(srcdir)/docs/playground.html

playground.inc: $(playground_library) $(fillit_SOURCES) $(dlx_SOURCES) $(playground_hand) \
    $(playground_posix) explorer.inc config.h %D%/compile.sh
	$(AM_V_GEN)$(SHELL) $(srcdir)/%D%/compile.sh $(srcdir) '$(playground_library)' \
	    'fillit=$(fillit_SOURCES)' 'dlx=$(dlx_SOURCES)' 'hand=$(playground_hand)'
	@$(MAKE) $(AM_MAKEFLAGS) -f wasm/Makefile all
	@cat wasm/fillit.inc wasm/dlx.inc wasm/hand.inc >$@.$$$$ && mv -f $@.$$$$ $@

clean-local: clean-playground
clean-playground:
	rm -rf wasm

playground.html: playground.inc $(playground_page_files) $(dist_samples_DATA) %D%/assemble.sh
	$(AM_V_GEN)$(SHELL) $(srcdir)/%D%/assemble.sh playground.inc $(srcdir) \
	    $(playground_page_files) $(dist_samples_DATA) >$@.$$$$ && \
	    mv -f $@.$$$$ $@ || { rm -f $@.$$$$; exit 1; }

playground:
	@if $(has_wasm_tools); then \
	    $(MAKE) $(AM_MAKEFLAGS) playground.html; \
	elif test -f $(shipped_playground); then \
	    echo "Copying the release's playground.html. To build it anew, install $(wasm_tools)."; \
	    cat $(shipped_playground) >playground.html; \
	else \
	    echo "The playground needs $(wasm_tools)." >&2; exit 1; \
	fi

# Installs the page that was built, or else the tarball's, or else builds one if that can be done.
install-data-local: install-playground
install-playground:
	@page=playground.html; \
	if test ! -f $$page && test -f $(shipped_playground); then \
	    page=$(shipped_playground); \
	elif $(has_wasm_tools); then \
	    $(MAKE) $(AM_MAKEFLAGS) playground.html || exit; \
	fi; \
	if test -f $$page; then \
	    $(MKDIR_P) '$(DESTDIR)$(docdir)' && \
	    $(INSTALL_DATA) $$page '$(DESTDIR)$(docdir)/playground.html'; \
	else \
	    echo "The playground is left out: it needs $(wasm_tools)."; \
	fi

uninstall-local: uninstall-playground
uninstall-playground:
	rm -f '$(DESTDIR)$(docdir)/playground.html'

dist-hook: dist-playground
dist-playground: playground
	cat playground.html >'$(distdir)/docs/playground.html'

.PHONY: playground clean-playground install-playground uninstall-playground dist-playground
