/* The costs of options: whole numbers, however a program spelt them. */
#include "dlx/read/reader.h"

#include <inttypes.h>

dlx_status dlx_refuse_costs(struct reader *reader, const char *where) {
    dlx_text_fault(&reader->text, where,
                   "the costs, without their signs, add up to more than %" PRId64, INT64_MAX);
    return DLX_TOO_LARGE;
}

static struct span take_digits(struct span *rest) {
    struct span digits = {rest->at, 0};
    while (digits.length < rest->length && is_digit(rest->at[digits.length]))
        digits.length++;
    *rest = span_after(*rest, digits.length);
    return digits;
}

/* The next byte, if it is one of these; otherwise 0, and nothing is taken. */
static char take_one_of(struct span *rest, const char *bytes) {
    if (!rest->length || !strchr(bytes, rest->at[0]))
        return 0;
    *rest = span_after(*rest, 1);
    return rest->at[-1];
}

/* A number such as -12, 3.0, 3,00 or 1.5e+05. */
struct decimal {
    int sign;
    struct span whole, fraction;
    int64_t units; /* how many digits stand before the point, once the exponent has moved it */
};

static bool parse_decimal(struct span rest, struct decimal *number) {
    number->sign = take_one_of(&rest, "+-") == '-' ? -1 : 1;
    number->whole = take_digits(&rest);
    take_one_of(&rest, ".,");
    number->fraction = take_digits(&rest);
    number->units = (int64_t)number->whole.length;
    /* 3.0 and 3.00 are whole, but 3.000 is three thousand in half the world. */
    if (!take_one_of(&rest, "eE"))
        return number->whole.length && !rest.length && number->fraction.length != 3;
    const int64_t direction = take_one_of(&rest, "+-") == '-' ? -1 : 1;
    uint32_t exponent;
    if (!number->whole.length || rest.length > 3 || !dlx_span_number(rest, &exponent))
        return false;
    number->units += direction * exponent;
    return true;
}

dlx_status dlx_read_cost(struct reader *reader, struct span number) {
    struct decimal decimal;
    bool is_whole = parse_decimal(number, &decimal);
    const size_t whole = decimal.whole.length, digits = whole + decimal.fraction.length;
    int64_t cost = 0;
    for (size_t k = 0; is_whole && (k < digits || (cost && (int64_t)k < decimal.units)); k++) {
        const int digit = k < whole    ? decimal.whole.at[k] - '0'
                          : k < digits ? decimal.fraction.at[k - whole] - '0'
                                       : 0;
        if ((int64_t)k >= decimal.units)
            is_whole = digit == 0;
        else if (__builtin_mul_overflow(cost, 10, &cost) ||
                 __builtin_add_overflow(cost, decimal.sign * digit, &cost))
            return dlx_refuse_costs(reader, number.at);
    }
    if (!is_whole)
        return FAIL_IN_LINE(&reader->text, number.at,
                            "bad cost '%.*s': a cost is a whole number in plain digits",
                            QUOTED(number));
    reader->has_cost = true;
    return __builtin_add_overflow(reader->cost, cost, &reader->cost)
               ? dlx_refuse_costs(reader, number.at)
               : DLX_OK;
}
