# The explorer's files are built into the programs. The scripts are joined in this order.
explorer_scripts = %D%/main.js
explorer_files = %D%/style.css %D%/body.html $(explorer_scripts)

explorer.inc: $(explorer_files) src/view/embed.sh
	$(AM_V_GEN)(cd $(srcdir) && \
	    $(SHELL) src/view/embed.sh explorer_style %D%/style.css && \
	    $(SHELL) src/view/embed.sh explorer_body %D%/body.html && \
	    $(SHELL) src/view/embed.sh explorer_script $(explorer_scripts)) >$@.new && mv $@.new $@

src/view/page.$(OBJEXT): explorer.inc
