libpuzzles_a_SOURCES += \
    %D%/page.c %D%/page.h
dist_doc_DATA += docs/links.svg
