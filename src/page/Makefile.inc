libpuzzles_a_SOURCES += \
    %D%/page.c %D%/page.h
EXTRA_DIST += \
    %D%/package.json %D%/package-lock.json %D%/.npmrc %D%/tsconfig.json %D%/eslint.config.js \
    %D%/.prettierrc.json

# Both pages start with these.
common_scripts = %D%/common/dom.js %D%/common/text.js %D%/common/lattice.js %D%/common/pieces.js
