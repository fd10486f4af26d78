# What released versions promised, checked against this build. A release's folder never changes.
# Its client is built twice: as it was compiled then, and again with today's header.
TESTS += %D%/written.sh
EXTRA_DIST += %D%/same_json.py %D%/written.sh

TESTS += %D%/1.0.0/answers.cases
EXTRA_DIST += %D%/1.0.0/answers.cases %D%/1.0.0/commands.txt %D%/1.0.0/inputs %D%/1.0.0/written
check_PROGRAMS += tests/bin/released-client-1.0.0 tests/bin/recompiled-client-1.0.0
tests_bin_released_client_1_0_0_SOURCES = %D%/1.0.0/client.c %D%/1.0.0/dlx.h
tests_bin_released_client_1_0_0_CPPFLAGS = -I$(srcdir)/%D%/1.0.0
tests_bin_released_client_1_0_0_LDADD = libdlx.la
tests_bin_released_client_1_0_0_LDFLAGS = -no-install
tests_bin_recompiled_client_1_0_0_SOURCES = %D%/1.0.0/client.c
tests_bin_recompiled_client_1_0_0_CPPFLAGS = -I$(srcdir)/src/dlx
tests_bin_recompiled_client_1_0_0_LDADD = libengine.la

TESTS += %D%/1.1.0/answers.cases
EXTRA_DIST += %D%/1.1.0/answers.cases %D%/1.1.0/commands.txt %D%/1.1.0/inputs %D%/1.1.0/written
check_PROGRAMS += tests/bin/released-client-1.1.0 tests/bin/recompiled-client-1.1.0
tests_bin_released_client_1_1_0_SOURCES = %D%/1.1.0/client.c %D%/1.1.0/dlx.h
tests_bin_released_client_1_1_0_CPPFLAGS = -I$(srcdir)/%D%/1.1.0
tests_bin_released_client_1_1_0_LDADD = libdlx.la
tests_bin_released_client_1_1_0_LDFLAGS = -no-install
tests_bin_recompiled_client_1_1_0_SOURCES = %D%/1.1.0/client.c
tests_bin_recompiled_client_1_1_0_CPPFLAGS = -I$(srcdir)/src/dlx
tests_bin_recompiled_client_1_1_0_LDADD = libengine.la
