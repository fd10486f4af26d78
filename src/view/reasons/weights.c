#include "view/reasons/weights.h"

#include "base/array.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_LINES = 24 }; /* of items, for each sign; the JSON has them all */

/* The items whose weights have one sign. */
struct side {
    uint32_t count, last;
    int64_t total; /* of the sizes of their weights, each times its bound */
};

struct account {
    struct telling *telling;
    dlx_list items;
    const int32_t *listed; /* their weights */
    uint32_t modulus;
    const struct weight_picture *picture; /* NULL if it would show little */
    int32_t *weights;                     /* of every item */
    struct side need, room;               /* above and below 0 */
    bool all_ones;                        /* every weight is 1 or -1 */
    bool one_need_each;                   /* no option holds two items that weigh above 0 */
    int64_t surplus;                      /* the weight of the options that weigh above 0 */

    const char *still; /* "still ", after moves */
};

/* How often an item is covered: at least, if it weighs above 0 in a count; otherwise at most. */
static uint32_t bound_of(const struct account *account, uint32_t item) {
    const dlx_matrix *matrix = account->telling->matrix;
    return still(account->telling, item,
                 account->weights[item] > 0 && !account->modulus ? dlx_item_min(matrix, item)
                                                                 : dlx_item_max(matrix, item));
}

static bool is_drawn(const struct account *account, uint32_t item) {
    return account->picture && account->picture->shows(account->picture->user, item);
}

static void add_up_items(struct account *account) {
    uint32_t drawn = 0;
    for (uint32_t k = 0; k < account->items.count; k++) {
        const uint32_t item = account->items.at[k];
        const int64_t size = llabs(account->listed[k]);
        struct side *side = account->listed[k] > 0 ? &account->need : &account->room;
        account->weights[item] = account->listed[k];
        side->count++;
        side->last = item;
        side->total += size * bound_of(account, item);
        account->all_ones &= size == 1;
        drawn += is_drawn(account, item);
    }
    if (drawn < 4)
        account->picture = NULL;
}

static void add_up_options(struct account *account) {
    const dlx_matrix *matrix = account->telling->matrix;
    for (uint32_t option = 0; option < dlx_option_count(matrix); option++) {
        const uint32_t size =
            is_left(account->telling, option) ? dlx_option_size(matrix, option) : 0;
        int64_t weight = 0, needs = 0;
        for (uint32_t k = 0; k < size; k++)
            if (!dlx_option_colour(matrix, option, k)) {
                weight += account->weights[dlx_option_item(matrix, option, k)];
                needs += account->weights[dlx_option_item(matrix, option, k)] > 0;
            }
        account->one_need_each &= needs <= 1;
        account->surplus += weight > 0 ? weight : 0;
    }
}

/* One line, for the items from account->items.at[first] on that are like it. They are then done. */
static uint32_t tell_line(const struct account *account, uint32_t first, bool *done) {
    struct telling *telling = account->telling;
    const dlx_list items = account->items;
    const uint32_t bound = bound_of(account, items.at[first]);
    const int32_t weight = account->weights[items.at[first]];
    const bool drawn = is_drawn(account, items.at[first]);
    uint32_t count = 0;
    for (uint32_t k = first; k < items.count; k++) {
        const uint32_t item = items.at[k];
        if (account->weights[item] != weight || bound_of(account, item) != bound ||
            is_drawn(account, item) != drawn)
            continue;
        done[k] = true;
        telling->marked[item] = !drawn;
        count++;
    }
    struct paragraph *text = &telling->text;
    begin_paragraph(text, 4);
    if (drawn && count == 1)
        add_words(text, "the cell marked %d", weight);
    else if (drawn)
        add_words(text, "the %u cells marked %d", count, weight);
    else if (!account->all_ones)
        add_words(text, "weight %d: ", weight);
    add_items(text, telling->marked);
    if (bound != 1)
        add_words(text, ", %u times%s", bound, count > 1 ? " each" : "");
    end_paragraph(text);
    return count;
}

/* A side of one item with weight 1 is named in its sentence. DLX_NONE for any other. */
static uint32_t lone_item(const struct account *account, const struct side *side) {
    return side->count == 1 && account->all_ones ? side->last : DLX_NONE;
}

static void add_side(const struct account *account, const struct side *side, const char *these) {
    if (lone_item(account, side) != DLX_NONE)
        add_item(&account->telling->text, side->last);
    else if (side->count == 1)
        add_words(&account->telling->text, "%.2sis item", these);
    else
        add_words(&account->telling->text, "%s %u items", these, side->count);
}

/* Ends the side's sentence, and lists its items. */
static void tell_side(const struct account *account, const struct side *side, bool *done) {
    uint32_t lines = 0, told = lone_item(account, side) != DLX_NONE;
    add_words(&account->telling->text, "%s", told ? "." : ":");
    end_paragraph(&account->telling->text);
    for (uint32_t k = 0; k < account->items.count && told < side->count && lines < MOST_LINES; k++)
        if (!done[k] && (account->listed[k] > 0) == (side == &account->need)) {
            told += tell_line(account, k, done);
            lines++;
        }
    if (told < side->count)
        fprintf(account->telling->text.out, "    and %u more\n", side->count - told);
}

/* "These 3 items must be covered 5 times", or the like. */
static void add_claim(const struct account *account, const struct side *side) {
    struct paragraph *text = &account->telling->text;
    const bool is_need = side == &account->need;
    begin_paragraph(text, 2);
    add_words(text, "%s", is_need ? "" : "But ");
    add_side(account, side, is_need ? "These" : "these");
    add_words(text, " %s %s", is_need ? "must" : "can", account->still);
    if (account->all_ones)
        add_words(text, "be covered %" PRId64 " time%s", side->total,
                  plural((uint64_t)side->total));
    else
        add_words(text, "%s a weight of %" PRId64, is_need ? "add" : "take away", side->total);
}

/* One side, by its name or by its place in the text. */
static void add_reference(const struct account *account, const struct side *side,
                          const char *words) {
    if (side->count == 1)
        add_item(&account->telling->text, side->last);
    else
        add_words(&account->telling->text, "%s", words);
}

/* Why the options cannot make up the difference between the sides. */
static void add_conclusion(const struct account *account) {
    struct paragraph *text = &account->telling->text;
    const int64_t difference = account->need.total - account->room.total;
    const char *left = *account->still ? " that is left" : "";
    if (difference == account->surplus && difference) {
        add_words(text, "The options can only just make up the difference, so the last list is "
                        "covered in full.");
    } else if (difference == 0) {
        add_words(text, "No option%s %s, so nothing is to spare: the last list is covered in full.",
                  left,
                  account->all_ones ? "covers more of the first than of the second"
                                    : "weighs more than 0");
    } else if (account->surplus && account->all_ones && !account->room.count) {
        add_words(text, "But all their options together cover them only %" PRId64 " time%s.",
                  account->surplus, plural((uint64_t)account->surplus));
    } else if (account->surplus && account->all_ones) {
        add_words(text,
                  "That is %" PRId64 " short. The options that cover more of the first than of the "
                  "second make up only %" PRId64 " of it.",
                  difference, account->surplus);
    } else if (!account->all_ones) {
        add_words(text, "So a solution weighs at least %" PRId64 ", yet ", difference);
        if (account->surplus)
            add_words(text, "the options that weigh more than 0 add up to only %" PRId64 ".",
                      account->surplus);
        else
            add_words(text, "no option%s weighs more than 0.", left);
    } else if (account->one_need_each) {
        add_words(text, "Every option%s that covers ", left);
        add_reference(account, &account->need,
                      account->room.count > 1 ? "one of the first" : "one of them");
        add_words(text, " also covers ");
        add_reference(account, &account->room,
                      account->need.count > 1 ? "one of the second" : "one of these");
        add_words(text, ".");
    } else {
        add_words(text, "No option%s covers more of the first than of the second.", left);
    }
}

static void tell_weighing(const struct account *account, bool *done) {
    struct paragraph *text = &account->telling->text;
    add_claim(account, &account->need);
    add_words(text, "%s", account->need.count > 1 ? " in all" : "");
    tell_side(account, &account->need, done);
    if (account->room.count) {
        add_claim(account, &account->room);
        add_words(text, " at most");
        tell_side(account, &account->room, done);
    }
    begin_paragraph(text, 2);
    add_conclusion(account);
    end_paragraph(text);
}

static void tell_remainder(const struct account *account, bool *done) {
    struct paragraph *text = &account->telling->text;
    const uint32_t modulus = account->modulus;
    add_claim(account, &account->need);
    add_words(text, " exactly");
    tell_side(account, &account->need, done);
    begin_paragraph(text, 2);
    add_words(
        text,
        "Divided by %u, that leaves %" PRId64 ". But every option%s adds a multiple of %u, so "
        "the remainder is always 0.",
        modulus, account->need.total % modulus, *account->still ? " that is left" : "", modulus);
    end_paragraph(text);
}

static bool tell_account(struct account account) {
    const dlx_reason *reason = account.telling->reason;
    const struct weight_picture *picture = account.picture;
    account.weights = dlx_allocate_zeroed(dlx_item_count(account.telling->matrix), sizeof(int32_t));
    account.all_ones = account.one_need_each = true;
    account.still =
        reason->forbidden.count + reason->forced.count + reason->moves.count ? "still " : "";
    bool *done = dlx_allocate_zeroed(account.items.count, sizeof *done);
    bool fine = account.weights && done;
    if (fine) {
        add_up_items(&account);
        add_up_options(&account);
        fine = !account.picture ||
               picture->draw(picture->user, account.telling->text.out, account.weights);
    }
    if (fine)
        (account.modulus ? tell_remainder : tell_weighing)(&account, done);
    free(account.weights);
    free(done);
    return fine;
}

bool tell_weights(struct telling *telling, const struct weight_picture *picture) {
    const dlx_reason *reason = telling->reason;
    const struct account tight = {telling, reason->tight_items, reason->tight_weights,
                                  .picture = NULL};
    return (!tight.items.count || tell_account(tight)) &&
           tell_account((struct account){telling, reason->items, reason->weights, reason->modulus,
                                         .picture = picture});
}
