/* fillit: packs pieces into the smallest square. */
#include "cli/fillit/fillit.h"

#include "pack/read/pieces.h"

#include "cli/fillit/page.h"
#include "pack/read/board.h"

#include <stdlib.h>
#include <string.h>

static bool takes_any_shape(const struct options *options) {
    return has(options, OPTION_ANY_SHAPE) || options->value[OPTION_GRID] != LATTICE_SQUARE;
}

static struct reading_rules reading_rules(const struct options *options, enum dialect dialect) {
    const bool bounded = has(options, OPTION_PIECES);
    return (struct reading_rules){
        .dialect = dialect,
        .min_pieces = bounded ? (uint32_t)options->value[OPTION_PIECES] : 1,
        .max_pieces = bounded ? (uint32_t)options->second_value[OPTION_PIECES] : 26,
        .any_shape = takes_any_shape(options),
        .lattice = (enum lattice_id)options->value[OPTION_GRID],
        .moves = {has(options, OPTION_ROTATE), has(options, OPTION_FLIP)},
        .leftovers = has_any(options, "leftovers most")};
}

static bool is_standard_input(const char *path) {
    return path && strcmp(path, "-") == 0;
}

static struct box box_option(const struct options *options) {
    return (struct box){.layers = options->board_layers ? (uint32_t)options->board_layers : 1,
                        .rows = (uint32_t)options->value[OPTION_BOARD],
                        .columns = (uint32_t)options->second_value[OPTION_BOARD],
                        .lattice = (enum lattice_id)options->value[OPTION_GRID]};
}

static void check_usage(struct options *options, const struct reading_rules *rules) {
    const uint64_t generated = options->value[OPTION_GENERATE];
    if (has(options, OPTION_NO_ORDER) && has(options, OPTION_MODEL) &&
        options->value[OPTION_MODEL] == MODEL_SHAPES)
        refuse_options(options, "--no-order is for --model=pieces");
    if (options->board_layers && !lattice_of(rules->lattice)->solid_motions)
        refuse_options(options, "--board: this --grid has no layers");
    if (!options->error.length && has(options, OPTION_BOARD) &&
        !box_is_allowed(box_around_sides(box_option(options))))
        refuse_options(options, is_staggered(rules->lattice)
                                    ? "--board: the parallelogram is drawn over 64 characters wide"
                                    : "--board: " BOX_LIMITS);
    if (generated && (generated < rules->min_pieces || generated > rules->max_pieces))
        refuse_options(options, "--generate asks for a number of pieces that --pieces (1:26 by "
                                "default) does not allow");
    if (is_standard_input(options->file) + is_standard_input(options->text[OPTION_VERIFY]) +
            is_standard_input(options->text[OPTION_BOARD_FILE]) >
        1)
        refuse_options(options, "only one file can be standard input");
}

/* The exercise wants its one word on standard output, and the 42 school nothing beside it. */
static bool accept_usage(struct fillit *fillit, const struct reading_rules *rules) {
    struct options *options = &fillit->run.options;
    check_usage(options, rules);
    const bool is_42 = fillit->dialect == DIALECT_42;
    const uint32_t files = !has(options, OPTION_GENERATE);
    if (options->file_count != files && !is_42)
        refuse_options(options, !files          ? "--generate takes no file"
                                : options->file ? "more than one file"
                                                : "no file given");
    if (options->file_count == files && !options->error.length)
        return true;
    puts(is_42 ? "usage: fillit source_file" : "ERROR");
    if (options->error.length)
        refuse_usage(&fillit->run);
    return false;
}

/* Reads the pieces or, if there are no rules for them, the board. */
static bool load(struct fillit *fillit, const char *path, const struct reading_rules *rules) {
    struct input input;
    struct fault fault;
    dlx_status status = input_read(&input, path, MAX_FILE_BYTES, &fault);
    if (status == DLX_OK)
        status = rules ? puzzle_read(input_span(&input), rules, &fillit->puzzle, &fault)
                       : board_read(input_span(&input), takes_any_shape(&fillit->run.options),
                                    &fillit->puzzle, &fillit->board, &fault);
    const bool is_42 = fillit->dialect == DIALECT_42;
    if (status == DLX_BAD_INPUT)
        puts(is_42 ? "error" : "ERROR");
    if (status != DLX_OK && !(status == DLX_BAD_INPUT && is_42))
        refuse_input(&fillit->run, &input, status, &fault);
    if (rules)
        fillit->file = input.name;
    input_free(&input);
    return status == DLX_OK;
}

static void leave_cells(struct fillit *fillit) {
    struct options *options = &fillit->run.options;
    struct argument_cursor cursor = {0};
    struct fault fault;
    for (const char *cells;
         !options->error.length && (cells = next_value(options, OPTION_LEAVE, &cursor));)
        if (board_leave(&fillit->board, &fillit->puzzle, dlx_span_of(cells), &fault) != DLX_OK)
            say(&options->error, "--leave: %s", fault.message);
}

/* Some bad usage shows only once the files have been read. */
static enum exit_status check_puzzle(struct fillit *fillit) {
    struct run *run = &fillit->run;
    struct options *options = &run->options;
    const struct puzzle *puzzle = &fillit->puzzle;
    if (!fillit->board.rows && puzzle->solid)
        refuse_options(options,
                       "pieces with layers need a box: give --board=LxRxC or --board-file");
    else if (!fillit->board.rows && puzzle->fills)
        refuse_options(options,
                       "a range of copies needs a board to fill: give --board or --board-file");
    else if (puzzle->has_copies && has(options, OPTION_NO_ORDER))
        refuse_options(options, "--no-order cannot go with copies or --leftovers");
    const struct kind *unmirrored =
        has_any(options, "unique=mirror") ? puzzle_unmirrored_kind(puzzle) : NULL;
    if (unmirrored && !options->error.length)
        say(&options->error,
            "--unique=mirror needs pieces that are their own mirror image as a set, but "
            "the mirror image of piece %c is not among them%s",
            puzzle->pieces[unmirrored->first_piece].name, unmirrored->most > 1 ? " as often" : "");
    leave_cells(fillit);
    if (options->error.length) {
        puts(fillit->dialect == DIALECT_42 ? "error" : "ERROR");
        return refuse_usage(run);
    }
    if (puzzle->doubtful_line)
        complain(run,
                 "%.1600s:%u:1: warning: this indent is ignored, because the file draws empty "
                 "cells with '.'",
                 fillit->file, puzzle->doubtful_line);
    if (puzzle->has_copies && options->value[OPTION_MODEL] == MODEL_PIECES &&
        !has(options, OPTION_MOST))
        complain(run, "warning: --model=pieces has no effect with copies or --leftovers");
    return EXIT_DONE;
}

static enum exit_status load_puzzle(struct fillit *fillit, const struct reading_rules *rules) {
    const struct options *options = &fillit->run.options;
    if (!load(fillit, options->file, rules) ||
        (has(options, OPTION_BOARD_FILE) && !load(fillit, options->text[OPTION_BOARD_FILE], NULL)))
        return EXIT_FAILED;
    if (has(options, OPTION_BOARD))
        fillit->board = board_of_sides(box_option(options));
    if (options->board_layers && !puzzle_make_solid(&fillit->puzzle))
        return conclude(&fillit->run, DLX_NO_MEMORY);
    return check_puzzle(fillit);
}

static enum exit_status work(struct fillit *fillit) {
    struct run *run = &fillit->run;
    struct options *options = &run->options;
    fillit->dialect = choose_dialect(options);
    const struct reading_rules rules = reading_rules(options, fillit->dialect);
    if (!accept_usage(fillit, &rules))
        return EXIT_USAGE;
    if (has(options, OPTION_GENERATE))
        return open_output(run) ? generate(run) : EXIT_FAILED;
    const enum exit_status loaded = load_puzzle(fillit, &rules);
    if (loaded != EXIT_DONE)
        return loaded;
    const enum exit_status requested = make_request(fillit);
    if (requested != EXIT_DONE)
        return requested;
    if (!open_output(run))
        return EXIT_FAILED;
    if (wants_certificate(options))
        return certify(fillit);
    if (has(options, OPTION_DUMP))
        return dump_matrix(fillit);
    if (has(options, OPTION_EXPLAIN))
        return explain(fillit);
    if (has(options, OPTION_VERIFY))
        return verify(fillit);
    if (format_of(options) == FORMAT_HTML)
        return write_fillit_page(fillit);
    return conclude_packing(fillit, write_answers(fillit));
}

int main(int argc, char **argv) {
    struct fillit fillit = {0};
    const bool has_work = run_begin(&fillit.run, &fillit_program, argc, argv);
    const enum exit_status status = has_work ? work(&fillit) : EXIT_DONE;
    attempt_close(&fillit.attempt);
    puzzle_free(&fillit.puzzle);
    free_assumptions(&fillit.rows);
    free(fillit.assumptions.at);
    return run_end(&fillit.run, status);
}
