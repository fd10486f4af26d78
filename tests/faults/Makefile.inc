TESTS += %D%/output.cases %D%/stopping.cases
SLOW_TESTS += %D%/allocations.sh %D%/limits.cases %D%/methods.sh
EXTRA_DIST += \
    %D%/allocations.sh %D%/limits.cases %D%/methods.sh %D%/output.cases %D%/stopping.cases

if HAVE_WRAP
wrap_flags = \
    -Wl,--wrap=malloc,--wrap=calloc,--wrap=aligned_alloc,--wrap=realloc,--wrap=strdup,--wrap=free \
    -Wl,--wrap=fdopen,--wrap=pthread_attr_init,--wrap=pthread_mutex_init,--wrap=pthread_create
check_PROGRAMS += tests/bin/faulty-fillit tests/bin/faulty-dlx tests/bin/faulty-gyulhap
tests_bin_faulty_fillit_SOURCES = $(fillit_SOURCES) tests/faults/shim.c
tests_bin_faulty_fillit_LDFLAGS = $(wrap_flags)
tests_bin_faulty_dlx_SOURCES = $(dlx_SOURCES) tests/faults/shim.c
tests_bin_faulty_dlx_LDFLAGS = $(wrap_flags)
tests_bin_faulty_gyulhap_SOURCES = $(gyulhap_SOURCES) tests/faults/shim.c
tests_bin_faulty_gyulhap_LDFLAGS = $(wrap_flags)
check_PROGRAMS += tests/bin/faulty-methods
tests_bin_faulty_methods_SOURCES = %D%/methods.c %D%/shim.c %D%/shim.h
tests_bin_faulty_methods_LDADD = $(support_libraries)
tests_bin_faulty_methods_LDFLAGS = $(wrap_flags)
endif
