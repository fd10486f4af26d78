#include "dlx/read/list_tokens.h"

struct tokens dlx_tokens_of(struct text *text) {
    dlx_text_rewind(text);
    return (struct tokens){text, .rest = dlx_span_of("")};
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
    for (tokens->after_comma = false;;) {
        while (tokens->rest.length && (is_space(tokens->rest.at[0]) || tokens->rest.at[0] == ','))
            tokens->after_comma |= take(tokens, 1).at[0] == ',';
        if (tokens->rest.length && !dlx_starts_comment(tokens->rest))
            return true;
        if (!dlx_text_next_line(tokens->text))
            return false;
        tokens->rest = tokens->text->line;
    }
}

static bool starts_string(struct span rest) {
    return rest.length && (rest.at[0] == '"' || rest.at[0] == '\'');
}

static bool joins_next_word(const struct tokens *tokens, struct span rest) {
    const struct span next = span_after(rest, 1);
    return tokens->joins_words && rest.at[0] == ' ' && next.length && !ends_word(next.at[0]) &&
           !starts_string(next) && !dlx_starts_comment(next);
}

static struct span take_word(struct tokens *tokens) {
    const struct span rest = tokens->rest;
    size_t length = 0;
    while (length < rest.length &&
           (!ends_word(rest.at[length]) || joins_next_word(tokens, span_after(rest, length))))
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

/* Python 2 writes u'name'. */
static struct token take_word_or_string(struct tokens *tokens) {
    if (tokens->rest.length && starts_string(span_after(tokens->rest, 1)))
        take_if(tokens, 'u');
    return starts_string(tokens->rest) ? take_string(tokens)
                                       : (struct token){TOKEN_WORD, take_word(tokens), false};
}

/* After a function's name: its one plain argument, or nothing if it wraps a list. */
static struct token take_argument(struct tokens *tokens) {
    struct tokens ahead = *tokens;
    take(&ahead, 1);
    const struct token argument = take_word_or_string(&ahead);
    if (!argument.text.length || !take_if(&ahead, ')'))
        return (struct token){0};
    *tokens = ahead;
    return argument;
}

/* Its text has no address if there was nothing to report. */
static struct token take_word_or_key(struct tokens *tokens) {
    const struct token token = take_word_or_string(tokens);
    const bool quoted = token.quoted;
    if (token.kind == TOKEN_WORD && !quoted && tokens->rest.length && tokens->rest.at[0] == '(')
        return take_argument(tokens);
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

/* Takes up to `most` digits, and returns how many. */
static size_t take_code(struct span *rest, uint32_t base, size_t most, uint32_t *code) {
    size_t count = 0;
    for (*code = 0; count < most && count < rest->length; count++) {
        const char byte = rest->at[count], letter = (char)(byte | 0x20);
        const int digit = is_digit(byte) ? byte - '0' : letter >= 'a' ? letter - 'a' + 10 : 99;
        if ((uint32_t)digit >= base)
            break;
        *code = *code * base + (uint32_t)digit;
    }
    *rest = span_after(*rest, count);
    return count;
}

/* Takes what follows a backslash, and returns its character, or 0 if it has none. */
static uint32_t take_escape(struct span *rest) {
    static const char letters[] = "abfnrtv/\\\"'", meanings[] = "\a\b\f\n\r\t\v/\\\"'";
    const char letter = rest->at[0], *known = strchr(letters, letter);
    const size_t digits = letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
    uint32_t code;
    if (take_code(rest, 8, 3, &code))
        return code;
    if (!known && !digits)
        return letter == 'N' ? 0 : '\\'; /* Python keeps a backslash that escapes nothing */
    *rest = span_after(*rest, 1);
    if (known)
        return (uint32_t)meanings[known - letters];
    return take_code(rest, 16, digits, &code) == digits ? code : 0;
}

static bool is_surrogate(uint32_t code, uint32_t first) {
    return code >= first && code < first + 0x400;
}

const char *dlx_unescape(struct token token, char *copy, size_t *length) {
    enum { HIGH = 0xD800, LOW = 0xDC00, LAST_CHARACTER = 0x10FFFF };
    *length = 0;
    for (struct span rest = token.text; rest.length;) {
        const char *start = rest.at;
        rest = span_after(rest, 1);
        if (!token.quoted || *start != '\\' || !rest.length) {
            copy[(*length)++] = *start;
            continue;
        }
        uint32_t code = take_escape(&rest);
        /* JSON writes a character above 0xFFFF as two escapes. */
        if (is_surrogate(code, HIGH) && rest.length > 1 && rest.at[0] == '\\') {
            rest = span_after(rest, 1);
            const uint32_t low = take_escape(&rest);
            code = is_surrogate(low, LOW) ? 0x10000 + ((code - HIGH) << 10) + (low - LOW) : 0;
        }
        if (!code || code > LAST_CHARACTER || is_surrogate(code, HIGH) || is_surrogate(code, LOW))
            return start;
        *length += dlx_put_utf8(copy + *length, code);
    }
    return NULL;
}
