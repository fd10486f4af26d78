# The explorer's files are built into the programs. The scripts are joined in this order, and share
# one scope.
explorer_scripts = \
    $(common_scripts) %D%/types.js \
    %D%/trace/names.js %D%/trace/steps.js %D%/trace/replay.js %D%/trace/words.js \
    %D%/trace/tree.js %D%/trace/links.js \
    %D%/scenes/cells.js %D%/scenes/board_scene.js %D%/scenes/grid_scene.js \
    %D%/scenes/tiles_scene.js \
    %D%/panels/board_panel.js %D%/panels/chosen_panel.js %D%/panels/columns_panel.js \
    %D%/panels/found_panel.js %D%/panels/matrix_layout.js %D%/panels/matrix_painter.js \
    %D%/panels/matrix_panel.js %D%/panels/tree_panel.js %D%/panels/links_drawing.js \
    %D%/panels/links_panel.js %D%/panels/story.js \
    %D%/controls/pointing.js %D%/controls/steady.js \
    %D%/controls/save.js %D%/controls/address.js %D%/controls/keys.js \
    %D%/controls/player.js %D%/controls/theme.js %D%/main.js
explorer_styles = \
    %D%/styles/style.css %D%/styles/panels.css %D%/styles/scenes.css %D%/styles/narrow.css
explorer_files = $(explorer_styles) %D%/body.html $(explorer_scripts)

explorer.inc: $(explorer_files) src/page/embed.sh
	$(AM_V_GEN)(cd $(srcdir) && \
	    $(SHELL) src/page/embed.sh explorer_style $(explorer_styles) && \
	    $(SHELL) src/page/embed.sh explorer_body %D%/body.html && \
	    $(SHELL) src/page/embed.sh explorer_script $(explorer_scripts)) >$@.new && mv $@.new $@

src/page/page.$(OBJEXT): explorer.inc
