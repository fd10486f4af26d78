# What released versions promised, checked against this build. A release's folder never changes.
TESTS += %D%/written.sh %D%/1.0.0/answers.cases
EXTRA_DIST += \
    %D%/same_json.py %D%/written.sh %D%/1.0.0/answers.cases %D%/1.0.0/commands.txt \
    %D%/1.0.0/inputs %D%/1.0.0/written

# The client as it was compiled then, and compiled again with today's header.
check_PROGRAMS += tests/bin/released-client tests/bin/recompiled-client
tests_bin_released_client_SOURCES = %D%/1.0.0/client.c %D%/1.0.0/dlx.h
tests_bin_released_client_CPPFLAGS = -I$(srcdir)/%D%/1.0.0
tests_bin_released_client_LDADD = libdlx.la
tests_bin_released_client_LDFLAGS = -no-install
tests_bin_recompiled_client_SOURCES = %D%/1.0.0/client.c
tests_bin_recompiled_client_CPPFLAGS = -I$(srcdir)/src/dlx
tests_bin_recompiled_client_LDADD = libengine.la
