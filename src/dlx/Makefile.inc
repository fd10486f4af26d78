libengine_la_SOURCES += \
    %D%/dlx.h
include %D%/api/Makefile.inc
include %D%/core/Makefile.inc
include %D%/engines/Makefile.inc
include %D%/explain/Makefile.inc
include %D%/plan/Makefile.inc
include %D%/read/Makefile.inc
include %D%/simplify/Makefile.inc
