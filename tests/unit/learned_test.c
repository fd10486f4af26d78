/* Which clauses the clauses engine forgets. */
#include "unit/suites.h"

#include "dlx/engines/clauses/learned.h"

enum { VARIABLES = 40, CLAUSES = 30 };

/* Forgetting the clause against a counted solution would let that solution be counted again. */
START_TEST(forgets_every_clause_but_those_marked_to_stay) {
    const bool pressed = _i;
    struct learned learned;
    uint32_t literals[VARIABLES], offset;
    for (uint32_t variable = 0; variable < VARIABLES; variable++)
        literals[variable] = literal_of(variable, false);
    ck_assert(dlx_learned_init(&learned, VARIABLES));
    for (uint32_t k = 0; k < CLAUSES; k++) {
        ck_assert(dlx_learned_add(&learned, literals, VARIABLES - k, 0, &offset));
        ck_assert(dlx_learned_add(&learned, literals, 5, 5, &offset));
    }
    for (uint32_t round = 0; round < CLAUSES; round++)
        ck_assert(dlx_learned_forget(&learned, pressed));
    ck_assert_uint_eq(learned.count, CLAUSES);
    const struct watches *watches = &learned.watches[literals[0]];
    ck_assert_uint_eq(watches->count, CLAUSES);
    for (uint32_t k = 0; k < CLAUSES; k++)
        ck_assert_uint_eq(clause_at(&learned, watches->at[k].clause)->size, VARIABLES - k);
    dlx_learned_free(&learned);
}
END_TEST

TEST_CASE(learned) {
    tcase_add_loop_test(tests, forgets_every_clause_but_those_marked_to_stay, 0, 2);
}
