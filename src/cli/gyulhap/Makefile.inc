gyulhap_SOURCES = \
    %D%/main.c
