/* hand QUESTION [MOVE]...: answers, in JSON, the questions of a student who plays Algorithm X on
 * the problem on standard input. A move is take=OPTION, or leave=ITEM for "no further option".
 *
 *   position   the options that are left, each item's state, and whether this is a dead end
 *   complete   a solution that holds the moves, or null
 *   tree       the first moves of the library's own search
 *   grid       the grid that the file's comments describe, or null */
#include "cli/common/input.h"
#include "dlx/dlx.h"
#include "view/answers/grid.h"
#include "view/json.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TREE_MOVES = 400 };

struct column {
    uint32_t uses, options_left;
    bool left_alone;
};

struct game {
    struct input input;
    dlx_matrix *matrix;
    dlx_solver *solver;
    struct column *columns;
};

static dlx_status take(struct game *game, uint32_t option) {
    if (!dlx_is_open(game->solver, option))
        return DLX_BAD_ARGUMENT;
    for (uint32_t k = 0; k < dlx_option_size(game->matrix, option); k++)
        game->columns[dlx_option_item(game->matrix, option, k)].uses++;
    return dlx_force(game->solver, option);
}

static dlx_status leave(struct game *game, uint32_t item) {
    if (item >= dlx_item_count(game->matrix))
        return DLX_BAD_ARGUMENT;
    game->columns[item].left_alone = true;
    dlx_status status = DLX_OK;
    for (uint32_t option = 0; option < dlx_option_count(game->matrix); option++)
        for (uint32_t k = 0; status == DLX_OK && k < dlx_option_size(game->matrix, option); k++)
            if (dlx_option_item(game->matrix, option, k) == item &&
                dlx_is_open(game->solver, option))
                status = dlx_forbid(game->solver, option);
    return status;
}

static dlx_status make_move(struct game *game, const char *move) {
    const char *equals = strchr(move, '=');
    const uint32_t number = equals ? (uint32_t)strtoul(equals + 1, NULL, 10) : DLX_NONE;
    return strncmp(move, "take=", 5) == 0 ? take(game, number) : leave(game, number);
}

static void write_open_options(struct game *game, struct json *json) {
    json_list(json, "open");
    for (uint32_t option = 0; option < dlx_option_count(game->matrix); option++) {
        if (!dlx_is_open(game->solver, option))
            continue;
        json_number(json, NULL, option);
        for (uint32_t k = 0; k < dlx_option_size(game->matrix, option); k++)
            game->columns[dlx_option_item(game->matrix, option, k)].options_left++;
    }
    json_end(json);
}

/* `fewest` is the item that still needs options and has the fewest to spare. With none the moves
 * are a solution, and if it has too few they are a dead end. */
static dlx_status write_position(struct game *game) {
    int64_t fewest = -1, least_spare = INT64_MAX;
    struct json json = {.out = stdout};
    json_object(&json, NULL);
    write_open_options(game, &json);
    json_list(&json, "columns");
    for (uint32_t item = 0; item < dlx_item_count(game->matrix); item++) {
        const struct column *column = &game->columns[item];
        const uint32_t min = dlx_item_min(game->matrix, item);
        const uint32_t needs = column->uses < min ? min - column->uses : 0;
        const bool covered = column->left_alone || column->uses >= dlx_item_max(game->matrix, item);
        json_object(&json, NULL);
        json_number(&json, "rows", column->options_left);
        json_number(&json, "uses", column->uses);
        json_number(&json, "needs", needs);
        json_bool(&json, "covered", covered);
        json_end(&json);
        const int64_t spare = (int64_t)column->options_left - needs;
        if (needs && spare < least_spare) {
            fewest = item;
            least_spare = spare;
        }
    }
    json_end(&json);
    json_number(&json, "fewest", fewest);
    json_string(&json, "verdict", fewest < 0 ? "solution" : least_spare < 0 ? "stuck" : "open");
    json_finish(&json);
    return DLX_OK;
}

static dlx_status write_completion(struct game *game) {
    const dlx_status status = dlx_solve(game->solver);
    if (status != DLX_OK) {
        puts("null");
        return status;
    }
    uint32_t size;
    const uint32_t *options = dlx_solution(game->solver, &size);
    struct json json = {.out = stdout};
    json_numbers(&json, NULL, options, size);
    json_finish(&json);
    return DLX_OK;
}

struct tree {
    struct json json;
    uint32_t moves;
};

static void write_verdict(struct json *json, const char *verdict) {
    json_object(json, NULL);
    json_string(json, "verdict", verdict);
    json_end(json);
}

static bool write_step(void *user, const dlx_event *event) {
    struct tree *tree = user;
    const bool is_move = event->kind == DLX_EVENT_TAKE || event->kind == DLX_EVENT_SKIP;
    if (tree->moves > TREE_MOVES || (is_move && ++tree->moves > TREE_MOVES))
        return false;
    if (is_move) {
        json_object(&tree->json, NULL);
        json_number(&tree->json, "depth", event->depth);
        json_number(&tree->json, "item", event->item);
        if (event->kind == DLX_EVENT_TAKE)
            json_number(&tree->json, "option", event->option);
        json_end(&tree->json);
    } else if (event->kind == DLX_EVENT_SOLUTION || event->kind == DLX_EVENT_STUCK) {
        write_verdict(&tree->json, event->kind == DLX_EVENT_STUCK ? "stuck" : "solution");
    }
    return true;
}

/* The search plays by the student's rules: it remembers nothing and learns nothing. */
static dlx_status write_tree(struct game *game) {
    struct tree tree = {.json.out = stdout};
    dlx_set(game->solver, DLX_SET_MEMO, 0);
    dlx_set(game->solver, DLX_SET_LEARNING, 0);
    dlx_observe(game->solver, write_step, &tree);
    json_object(&tree.json, NULL);
    json_list(&tree.json, "steps");
    write_verdict(&tree.json, "open");
    dlx_start(game->solver);
    dlx_status status;
    while ((status = dlx_next(game->solver)) == DLX_OK)
        continue;
    dlx_observe(game->solver, NULL, NULL);
    json_end(&tree.json);
    json_bool(&tree.json, "cut", tree.moves > TREE_MOVES);
    json_finish(&tree.json);
    return status == DLX_STOPPED ? DLX_OK : status;
}

/* A fault is reported as dlx would report it, under the name that the page gives the file. */
static dlx_status write_grid_of(const struct game *game) {
    struct grid *grid;
    struct fault fault;
    const dlx_status status = grid_read(input_span(&game->input), game->matrix, &grid, &fault);
    if (status == DLX_BAD_INPUT)
        fprintf(stderr, "hand: matrix.txt:%u:%u: %s\n", fault.line, fault.column, fault.message);
    if (grid)
        write_json_grid(stdout, grid);
    else
        fputs("null", stdout);
    putchar('\n');
    grid_free(grid);
    return status;
}

static dlx_status answer(struct game *game, const char *question) {
    if (strcmp(question, "position") == 0)
        return write_position(game);
    if (strcmp(question, "complete") == 0)
        return write_completion(game);
    return strcmp(question, "tree") == 0 ? write_tree(game) : write_grid_of(game);
}

static dlx_status open_game(struct game *game) {
    struct fault fault;
    dlx_status status = input_read(&game->input, "-", DLX_MAX_TEXT_BYTES, &fault);
    if (status == DLX_OK)
        status = dlx_read(game->input.bytes.at, game->input.bytes.count, DLX_FORMAT_AUTO, NULL,
                          NULL, &game->matrix);
    if (status != DLX_OK)
        return status;
    game->solver = dlx_solver_new(game->matrix);
    game->columns = calloc(dlx_item_count(game->matrix) + 1, sizeof *game->columns);
    return game->solver && game->columns ? DLX_OK : DLX_NO_MEMORY;
}

int main(int argc, char **argv) {
    struct game game = {0};
    dlx_status status = argc > 1 ? open_game(&game) : DLX_BAD_ARGUMENT;
    for (int k = 2; status == DLX_OK && k < argc; k++)
        status = make_move(&game, argv[k]);
    if (status == DLX_OK)
        status = answer(&game, argv[1]);
    input_free(&game.input);
    free(game.columns);
    dlx_solver_free(game.solver);
    dlx_matrix_free(game.matrix);
    if (status == DLX_OK || status == DLX_NO_SOLUTION)
        return EXIT_SUCCESS;
    fprintf(stderr, "hand: %s\n", dlx_status_text(status));
    return EXIT_FAILURE;
}
