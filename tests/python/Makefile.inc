TESTS += %D%/python.sh
EXTRA_DIST += %D%/libdlx_test.py %D%/python.sh
