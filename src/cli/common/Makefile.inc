libcli_a_SOURCES = \
    %D%/certificate.c %D%/certificate.h \
    %D%/input.c %D%/input.h %D%/machine.c %D%/machine.h %D%/option_checks.c %D%/option_checks.h \
    %D%/options.c %D%/options.h %D%/output.c %D%/output.h %D%/page_total.c %D%/page_total.h \
    %D%/results.c %D%/rows.c %D%/rows.h %D%/run.c %D%/run.h %D%/shared_options.c \
    %D%/shared_options.h %D%/signals.c %D%/signals.h %D%/stats.c %D%/study.c %D%/study.h \
    %D%/watch.c
