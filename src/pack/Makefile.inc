include %D%/model/Makefile.inc
include %D%/read/Makefile.inc
include %D%/shapes/Makefile.inc
include %D%/solve/Makefile.inc
