/* The tokens of a list as Python, JSON, NumPy or C write one. */
#ifndef DLX_READ_LIST_TOKENS_H
#define DLX_READ_LIST_TOKENS_H

#include "base/text.h"

enum token_kind {
    TOKEN_END,
    TOKEN_OPEN, /* a bracket of any shape */
    TOKEN_CLOSE,
    TOKEN_WORD,
    TOKEN_KEY, /* a word before ':' or '=' */
    TOKEN_SEMICOLON,
    TOKEN_STRAY /* a quote that is not closed, or a ':' or '=' without a word */
};

struct token {
    enum token_kind kind;
    struct span text; /* in the current line, without quotes */
    bool quoted;
};

struct tokens {
    struct text *text;
    struct span rest; /* of the current line */
    bool after_comma; /* one stood before the last token */
    bool joins_words; /* so that a name without quotes may hold spaces */
};

/* Starts at the top of the text. */
struct tokens dlx_tokens_of(struct text *text);

/* Skips white space, commas, comments, and what a program wraps around its data: the "np.array" of
 * "np.array(", "dtype=int", and all of "np.int64(1)" but the 1. */
struct token dlx_next_token(struct tokens *tokens);

/* Copies a token's text, with the escapes of JSON and Python decoded if it was quoted. The copy is
 * never longer. Returns the start of an escape that stands for no character, or NULL. */
const char *dlx_unescape(struct token token, char *copy, size_t *length);

#endif
