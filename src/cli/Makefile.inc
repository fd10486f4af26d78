libcli_a_SOURCES = \
    %D%/input.c %D%/input.h %D%/machine.c %D%/machine.h %D%/option_checks.c %D%/option_checks.h \
    %D%/option_table.c %D%/options.c %D%/options.h %D%/output.c %D%/output.h %D%/page_total.c \
    %D%/page_total.h %D%/results.c %D%/run.c %D%/run.h %D%/signals.c %D%/signals.h %D%/stats.c \
    %D%/watch.c

bin_PROGRAMS = fillit dlx gyulhap
LDADD = libcli.a libpuzzles.a libengine.la
fillit_SOURCES = \
    %D%/fillit.c %D%/fillit.h %D%/fillit_answers.c %D%/fillit_reports.c \
    %D%/fillit_page.c %D%/fillit_page.h %D%/fillit_search.c
dlx_SOURCES = \
    %D%/dlx.c %D%/dlx_answers.c %D%/dlx_answers.h %D%/dlx_counts.c %D%/dlx_counts.h \
    %D%/dlx_estimate.c %D%/dlx_estimate.h %D%/dlx_grid.c %D%/dlx_grid.h %D%/dlx_load.c \
    %D%/dlx_load.h %D%/dlx_page.c %D%/dlx_page.h %D%/dlx_problem.c %D%/dlx_problem.h \
    %D%/dlx_rows.c %D%/dlx_rows.h
libpuzzles_a_SOURCES += \
    src/view/columns.c src/view/columns.h src/view/dump_cnf.c src/view/dump_lp.c \
    src/view/solution_list.c src/view/solution_list.h
gyulhap_SOURCES = %D%/gyulhap.c
