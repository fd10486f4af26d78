/* The problem as an integer program in CPLEX LP format. The variable xk is 1 if the k-th option is
 * chosen, and each y is 1 if its item has the colour that it stands for. */
#include "view/columns.h"
#include "view/dump/formats.h"

#include <inttypes.h>

/* Readers limit the length of a line, even of a comment: cbc misreads one of about 1,020 bytes. */
enum { TERMS_PER_LINE = 8, COMMENT_BYTES = 180 };

static struct folded_line comment_line(FILE *out) {
    return (struct folded_line){out, "\n\\   ", .most = COMMENT_BYTES};
}

static void end_comment(FILE *out, const char *text) {
    struct folded_line line = comment_line(out);
    put_folded(&line, text);
    putc('\n', out);
}

struct integer_program {
    FILE *out;
    const dlx_matrix *matrix;
    uint32_t terms; /* in the current sum or list */
    uint32_t colour_variables;
    bool has_constraint, uses_zero;
};

static void begin_term(struct integer_program *program) {
    fputs(program->terms && program->terms % TERMS_PER_LINE == 0 ? "\n   " : " ", program->out);
    program->terms++;
}

static void add_term(struct integer_program *program, char letter, uint32_t number) {
    const bool is_first = !program->terms;
    begin_term(program);
    fprintf(program->out, "%s%c%u", is_first ? "" : "+ ", letter, number);
}

/* The format has no empty sum, so a variable that is fixed at 0 stands for one. */
static void end_sum(struct integer_program *program) {
    if (!program->terms)
        fputs(" zero", program->out);
    program->uses_zero |= !program->terms;
    program->terms = 0;
}

static void write_objective(struct integer_program *program) {
    fputs("Minimize\n cost:", program->out);
    /* Terms of cost 0 too, so that solvers number the variables as we do. */
    for (uint32_t option = 0; option < dlx_option_count(program->matrix); option++) {
        const int64_t cost = dlx_option_cost(program->matrix, option);
        begin_term(program);
        fprintf(program->out, "%s%" PRId64 " x%u",
                cost < 0 ? "- "
                : option ? "+ "
                         : "",
                cost < 0 ? -cost : cost, option + 1);
    }
    end_sum(program);
    fputs("\nSubject To\n", program->out);
}

/* Several uses in one colour count once, through the next colour variable. */
static void write_bound(struct integer_program *program, uint32_t item, struct uses column,
                        const char *relation, uint32_t bound) {
    fprintf(program->out, " %s%u:",
            *relation == '='   ? "item"
            : *relation == '<' ? "max"
                               : "min",
            item + 1);
    while (column.count) {
        const struct uses uses = take_compatible(&column);
        if (uses.count == 1)
            add_term(program, 'x', uses.at[0].option + 1);
        else
            add_term(program, 'y', ++program->colour_variables);
    }
    end_sum(program);
    fprintf(program->out, " %s %u\n", relation, bound);
    program->has_constraint = true;
}

static void tie_colours(const struct integer_program *program, struct uses column,
                        uint32_t variable) {
    while (column.count) {
        const struct uses uses = take_compatible(&column);
        if (uses.count == 1)
            continue;
        fprintf(program->out, " \\ y%u: colour ", ++variable);
        end_comment(program->out, uses.at[0].colour);
        for (uint32_t k = 0; k < uses.count; k++)
            fprintf(program->out, " x%u - y%u <= 0\n", uses.at[k].option + 1, variable);
    }
}

static void write_item(struct integer_program *program, uint32_t item, struct uses column) {
    const uint32_t min = dlx_item_min(program->matrix, item);
    const uint32_t max = dlx_item_max(program->matrix, item);
    if (min == 0 && max >= column.count)
        return;
    fputs(" \\ item ", program->out);
    end_comment(program->out, dlx_item_label(program->matrix, item));
    const uint32_t earlier_colours = program->colour_variables;
    if (min > 0)
        write_bound(program, item, column, min == max ? "=" : ">=", min);
    if (min < max && max < column.count)
        write_bound(program, item, column, "<=", max);
    tie_colours(program, column, earlier_colours);
}

static void fix_options(struct integer_program *program, struct selection options, int value) {
    for (uint32_t k = 0; k < options.count; k++)
        fprintf(program->out, " x%u = %d\n", options.options[k] + 1, value);
}

static void list_variables(struct integer_program *program, char letter, uint32_t count) {
    for (uint32_t number = 1; number <= count; number++) {
        begin_term(program);
        fprintf(program->out, "%c%u", letter, number);
    }
}

static void write_program(FILE *out, const struct subject *subject, const struct columns *columns,
                          struct assumptions assumptions) {
    struct integer_program program = {out, .matrix = subject->matrix};
    fputs("\\ An exact-cover problem. Each variable listed here is 1 if its option is chosen.\n",
          out);
    write_variable_comments(comment_line(out), subject, "\\ x");
    write_objective(&program);
    for (uint32_t item = 0; item < dlx_item_count(program.matrix); item++)
        write_item(&program, item, uses_of_item(columns, item));
    fix_options(&program, assumptions.forced, 1);
    fix_options(&program, assumptions.forbidden, 0);
    const bool has_zero = program.uses_zero || !program.has_constraint;
    fputs(has_zero ? " nothing: zero = 0\nBinary\n zero\n" : "Binary\n", out);
    list_variables(&program, 'x', dlx_option_count(program.matrix));
    list_variables(&program, 'y', program.colour_variables);
    fputs(program.terms ? "\nEnd\n" : "End\n", out);
}

dlx_status write_lp(FILE *out, const struct dump *dump) {
    struct columns columns;
    const bool ready = columns_make(&columns, dump->subject->matrix);
    if (ready)
        write_program(out, dump->subject, &columns, dump->assumptions);
    columns_free(&columns);
    return ready ? DLX_OK : DLX_NO_MEMORY;
}
