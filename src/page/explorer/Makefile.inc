# The explorer's files are built into the programs. The scripts are joined in this order, and share
# one scope.
explorer_scripts = \
    %D%/types.js %D%/dom.js %D%/names.js %D%/steps.js %D%/replay.js %D%/words.js %D%/pointing.js \
    %D%/squares.js %D%/board_scene.js %D%/grid_scene.js %D%/tiles_scene.js \
    %D%/board_panel.js %D%/chosen_panel.js %D%/columns_panel.js %D%/found_panel.js \
    %D%/matrix_layout.js %D%/matrix_painter.js %D%/matrix_panel.js \
    %D%/tree.js %D%/tree_panel.js \
    %D%/links.js %D%/links_drawing.js %D%/links_panel.js \
    %D%/story.js %D%/save.js %D%/address.js %D%/keys.js %D%/player.js %D%/theme.js %D%/main.js
explorer_styles = %D%/style.css %D%/panels.css %D%/scenes.css %D%/narrow.css
explorer_files = $(explorer_styles) %D%/body.html $(explorer_scripts)

explorer.inc: $(explorer_files) src/page/embed.sh
	$(AM_V_GEN)(cd $(srcdir) && \
	    $(SHELL) src/page/embed.sh explorer_style $(explorer_styles) && \
	    $(SHELL) src/page/embed.sh explorer_body %D%/body.html && \
	    $(SHELL) src/page/embed.sh explorer_script $(explorer_scripts)) >$@.new && mv $@.new $@

src/page/page.$(OBJEXT): explorer.inc
