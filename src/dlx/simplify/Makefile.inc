include %D%/packing/Makefile.inc
include %D%/symmetry/Makefile.inc
include %D%/weighing/Makefile.inc
