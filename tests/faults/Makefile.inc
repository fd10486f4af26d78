fault_tests = \
    tests/faults/allocations.sh tests/faults/limits.cases tests/faults/output.cases \
    tests/faults/stopping.cases
TESTS += $(fault_tests)
EXTRA_DIST += $(fault_tests)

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
endif
