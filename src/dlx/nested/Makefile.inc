libengine_la_SOURCES += \
    %D%/inner.h %D%/nested.h %D%/product.c %D%/reduced.c %D%/rewritten.c
