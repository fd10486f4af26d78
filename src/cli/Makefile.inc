bin_PROGRAMS = fillit dlx gyulhap fillit-grade
LDADD = libcli.a libpuzzles.a libengine.la
include %D%/common/Makefile.inc
include %D%/dlx/Makefile.inc
include %D%/fillit/Makefile.inc
include %D%/grade/Makefile.inc
include %D%/gyulhap/Makefile.inc
