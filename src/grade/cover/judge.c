/* From what a program printed for a case of the cover task to a verdict. Only the numbers in its
 * output count, so "3 solutions" and "[1, 4]" are answers. */
#include "grade/cover/cover.h"

#include "grade/cover/problem.h"

#include <stdio.h>

struct numbers {
    uint32_t count; /* those past the array are not kept */
    uint32_t at[MOST_OPTIONS];
    bool has_odd_one; /* which is negative, or has ten digits */
};

static struct numbers numbers_in(struct span text) {
    struct numbers numbers = {0};
    for (size_t start = 0, end; start < text.length; start = end + 1) {
        for (end = start; end < text.length && is_digit(text.at[end]);)
            end++;
        if (end == start)
            continue;
        uint32_t number;
        numbers.has_odd_one |=
            !dlx_span_number((struct span){text.at + start, end - start}, &number) ||
            (start > 0 && text.at[start - 1] == '-');
        if (numbers.count < MOST_OPTIONS)
            numbers.at[numbers.count++] = number;
    }
    return numbers;
}

static void judge_count(struct trial *trial, const struct numbers *given) {
    const uint32_t right = numbers_in(dlx_span_of(trial->test.answer)).at[0];
    if (given->count != 1 || given->has_odd_one)
        give_verdict(trial, GRADE_MALFORMED, "it must print one number, the count of solutions%s",
                     given->count > 1 ? "; if it prints a solution, see --answer" : "");
    else if (given->at[0] != right)
        give_verdict(trial, given->at[0] < right ? GRADE_TOO_FEW : GRADE_TOO_MANY,
                     "it counts %u, but the number of solutions is %u", given->at[0], right);
}

enum { FLAW_SIZE = 80 };

static bool covers_rightly(const struct problem *problem, const struct numbers *rows,
                           uint32_t first_row, uint32_t item, char flaw[FLAW_SIZE]) {
    uint32_t uses = 0, red = 0, blue = 0;
    for (uint32_t k = 0; k < rows->count; k++) {
        const struct row *row = &problem->rows[rows->at[k] - first_row];
        uses += (row->items & only(item)) != 0;
        red += (row->red & only(item)) != 0;
        blue += (row->blue & only(item)) != 0;
    }
    char name[ITEM_NAME_SIZE];
    snprintf(flaw, FLAW_SIZE, "its rows cover item %s %u time%s%s", item_name(item, name), uses,
             uses == 1 ? "" : "s", red || blue ? ", and not in one colour" : "");
    return item < problem->primary_count
               ? uses >= problem->least[item] && uses <= problem->most[item]
               : uses <= 1 || uses == red || uses == blue;
}

/* `first_row` is the number of the first option. If not, `flaw` says why. */
static bool is_solution(const struct problem *problem, const struct numbers *rows,
                        uint32_t first_row, char flaw[FLAW_SIZE]) {
    bool seen[MOST_OPTIONS] = {false};
    for (uint32_t k = 0; k < rows->count; k++) {
        const uint32_t option = rows->at[k] - first_row;
        const bool exists = option < problem->option_count;
        snprintf(flaw, FLAW_SIZE, exists ? "it names row %u twice" : "there is no row %u",
                 rows->at[k]);
        if (!exists || seen[option])
            return false;
        seen[option] = true;
    }
    for (uint32_t item = 0; item < problem->item_count; item++)
        if (!covers_rightly(problem, rows, first_row, item, flaw))
            return false;
    return true;
}

/* A program may go on to print more solutions, one on each line. Returns those of the first line
 * that is wrong, or no rows; but all the rows if the first line is no solution on its own. */
static struct numbers wrong_rows(const struct problem *problem, struct span output) {
    char flaw[FLAW_SIZE];
    const struct numbers all = numbers_in(output);
    if (is_solution(problem, &all, 1, flaw))
        return (struct numbers){0};
    for (bool is_first = true; output.length;) {
        const struct span line = span_before(output, '\n');
        const struct numbers rows = numbers_in(line);
        if (rows.count && !is_solution(problem, &rows, 1, flaw))
            return is_first ? all : rows;
        is_first &= !rows.count;
        output = span_after(output, line.length + (line.length < output.length));
    }
    return (struct numbers){0};
}

static void judge_solution(struct trial *trial, const struct numbers *given) {
    const struct problem problem = problem_of(&trial->test);
    const struct numbers wrong = wrong_rows(&problem, capture_start(&trial->execution.output));
    char flaw[FLAW_SIZE];
    if (given->has_odd_one)
        give_verdict(trial, GRADE_MALFORMED, "it must print row numbers, or no number at all");
    else if (!given->count && is_digit(trial->test.answer[0]))
        give_verdict(trial, GRADE_TOO_FEW, "it finds no solution, but there is one");
    else if (wrong.count && is_solution(&problem, &wrong, 0, flaw))
        give_verdict(trial, GRADE_NOT_A_SOLUTION, "it numbers the rows from 0, and not from 1");
    else if (wrong.count && !is_solution(&problem, &wrong, 1, flaw))
        give_verdict(trial, GRADE_NOT_A_SOLUTION, "%s", flaw);
}

bool judge_cover(struct trial *trial, const struct rules *rules) {
    const struct capture *output = &trial->execution.output;
    const struct numbers given = numbers_in(capture_start(output));
    if (judge_refusal(trial))
        return true;
    if (capture_is_cut(output))
        give_verdict(trial, GRADE_MALFORMED, "%zu bytes are too many for an answer", output->total);
    else if (rules->wants_solution)
        judge_solution(trial, &given);
    else
        judge_count(trial, &given);
    return true;
}
