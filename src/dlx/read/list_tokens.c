#include "dlx/read/list_tokens.h"

struct tokens dlx_tokens_of(struct text *text) {
    dlx_text_rewind(text);
    return (struct tokens){text, dlx_span_of("")};
}

static bool ends_word(char byte) {
    switch (byte) {
    case ',':
    case ';':
    case ':':
    case '=':
    case '[':
    case ']':
    case '(':
    case ')':
    case '{':
    case '}':
        return true;
    default:
        return is_space(byte);
    }
}

static struct span take(struct tokens *tokens, size_t length) {
    const struct span taken = {tokens->rest.at, length};
    tokens->rest = span_after(tokens->rest, length);
    return taken;
}

static bool take_if(struct tokens *tokens, char byte) {
    const bool is_next = tokens->rest.length && tokens->rest.at[0] == byte;
    take(tokens, is_next);
    return is_next;
}

static bool skip_to_token(struct tokens *tokens) {
    for (;;) {
        while (tokens->rest.length && (is_space(tokens->rest.at[0]) || tokens->rest.at[0] == ','))
            take(tokens, 1);
        if (tokens->rest.length && !dlx_starts_comment(tokens->rest))
            return true;
        if (!dlx_text_next_line(tokens->text))
            return false;
        tokens->rest = tokens->text->line;
    }
}

static struct span take_word(struct tokens *tokens) {
    size_t length = 0;
    while (length < tokens->rest.length && !ends_word(tokens->rest.at[length]))
        length++;
    return take(tokens, length);
}

static struct token take_string(struct tokens *tokens) {
    const struct span quote = take(tokens, 1), rest = tokens->rest;
    size_t length = 0;
    while (length < rest.length && rest.at[length] != quote.at[0])
        length += 1U + (rest.at[length] == '\\');
    if (length >= rest.length)
        return (struct token){TOKEN_STRAY, quote, false};
    take(tokens, length + 1);
    return (struct token){TOKEN_WORD, {rest.at, length}, true};
}

/* After a function's name: its one plain argument, or nothing if it wraps a list. */
static struct span take_argument(struct tokens *tokens) {
    struct tokens ahead = *tokens;
    take(&ahead, 1);
    const struct span argument = take_word(&ahead);
    if (!argument.length || !take_if(&ahead, ')'))
        return (struct span){0};
    *tokens = ahead;
    return argument;
}

/* Its text has no address if there was nothing to report. */
static struct token take_word_or_key(struct tokens *tokens) {
    const bool quoted = tokens->rest.at[0] == '"' || tokens->rest.at[0] == '\'';
    struct token token =
        quoted ? take_string(tokens) : (struct token){TOKEN_WORD, take_word(tokens), false};
    if (!quoted && tokens->rest.length && tokens->rest.at[0] == '(') {
        token.text = take_argument(tokens);
        return token;
    }
    while (tokens->rest.length && is_space(tokens->rest.at[0]))
        take(tokens, 1);
    if (token.kind == TOKEN_STRAY || !(take_if(tokens, ':') || take_if(tokens, '=')))
        return token;
    if (quoted || !dlx_span_is(token.text, "dtype"))
        return (struct token){TOKEN_KEY, token.text, quoted};
    tokens->rest = dlx_span_trim(tokens->rest);
    take_word(tokens);
    return (struct token){0};
}

struct token dlx_next_token(struct tokens *tokens) {
    while (skip_to_token(tokens)) {
        const char byte = tokens->rest.at[0];
        if (ends_word(byte))
            return (struct token){strchr("[({", byte)   ? TOKEN_OPEN
                                  : strchr("])}", byte) ? TOKEN_CLOSE
                                  : byte == ';'         ? TOKEN_SEMICOLON
                                                        : TOKEN_STRAY,
                                  take(tokens, 1), false};
        const struct token token = take_word_or_key(tokens);
        if (token.text.at)
            return token;
    }
    return (struct token){TOKEN_END, tokens->rest, false};
}
