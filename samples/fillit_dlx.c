/* A whole fillit on dancing links: cc -o fillit_dlx fillit_dlx.c && ./fillit_dlx eight.txt
 *
 * It packs tetrominoes, unturned, into the smallest square, and prints the first such packing: A as
 * early in reading order as it can be, then B, and so on. Read algorithm_x.c first. What is new
 * here is the reduction, which turns the puzzle into a matrix:
 *
 *   a row            for each placement of each piece
 *   a piece column   for each piece. It is required: exactly one chosen row has a 1 in it
 *   a cell column    for each cell. It is optional: at most one chosen row has a 1 in it
 *   order columns    optional too. They keep two pieces of one shape from swapping places
 *
 * This is quick for up to about ten pieces. The tutorial shows what fillit adds to reach 26. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- 1. Read the pieces ---- */

enum { MAX_PIECES = 26, CELLS = 4, NONE = -1 };

/* The four cells come in reading order, moved as far up and left as they go. */
struct piece {
    int row[CELLS], column[CELLS], height, width;
};

static struct piece pieces[MAX_PIECES];
static int piece_count;

/* Four cells hang together if they share at least three edges. */
static bool is_connected(const struct piece *piece) {
    int edges = 0;
    for (int a = 0; a < CELLS; a++)
        for (int b = 0; b < a; b++)
            edges +=
                abs(piece->row[a] - piece->row[b]) + abs(piece->column[a] - piece->column[b]) == 1;
    return edges >= CELLS - 1;
}

/* Reads four lines of four '#' and '.'. */
static bool read_piece(FILE *file, struct piece *piece) {
    int found = 0, top = CELLS, left = CELLS;
    for (int row = 0; row < CELLS; row++) {
        char line[8];
        if (fscanf(file, " %7s", line) != 1 || strlen(line) != CELLS || strspn(line, "#.") != CELLS)
            return false;
        for (int column = 0; column < CELLS; column++) {
            if (line[column] == '.')
                continue;
            if (found == CELLS)
                return false;
            piece->row[found] = row;
            piece->column[found++] = column;
            top = row < top ? row : top;
            left = column < left ? column : left;
        }
    }
    for (int k = 0; k < found; k++) {
        const int row = piece->row[k] -= top, column = piece->column[k] -= left;
        piece->height = row < piece->height ? piece->height : row + 1;
        piece->width = column < piece->width ? piece->width : column + 1;
    }
    return found == CELLS && is_connected(piece);
}

static bool read_pieces(FILE *file) {
    for (char next; fscanf(file, " %c", &next) == 1; piece_count++) {
        ungetc(next, file);
        if (piece_count == MAX_PIECES || !read_piece(file, &pieces[piece_count]))
            return false;
    }
    return piece_count > 0;
}

/* ---- 2. Build the matrix ---- */

/* A 1 of the matrix, or the head of a column, as in algorithm_x.c. */
struct node {
    struct node *left, *right, *up, *down, *head;
    int top_row, left_column; /* of a row's first 1: where the row puts its piece */
};

/* The heads come first in `nodes`: the pieces', the cells', and then those of the order columns. */
static struct node root, *nodes, *unused;

/* Puts x at the end of the circular row that starts with `first`. */
static void link_across(struct node *x, struct node *first) {
    x->left = first->left;
    x->right = first;
    x->left->right = x->right->left = x;
}

/* Adds a 1 at the foot of a column, and to the row that starts with `first`: the new 1 itself, if
 * that is `unused`. */
static void add_one(struct node *first, struct node *head) {
    struct node *x = unused++;
    *x = (struct node){.left = x, .right = x, .up = head->up, .down = head, .head = head};
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): build_matrix links every head first.
    x->up->down = x->down->up = x;
    link_across(x, first);
}

/* The last piece before this one that has the same shape, or NONE. */
static int twin_before(int piece) {
    int twin = piece - 1;
    while (twin != NONE && memcmp(&pieces[twin], &pieces[piece], sizeof *pieces) != 0)
        twin--;
    return twin;
}

/* Each piece owns an order column for each cell. Placed at cell j, it takes its own column j, and
 * its earlier twin's columns from j on. So the two clash unless the twin lies before it. With k
 * pieces of one shape, that spares the search from meeting each dead end k! times. */
static void add_order_ones(struct node *first, int piece, int at, int area) {
    struct node *order_heads = nodes + piece_count + area;
    const int twin = twin_before(piece);
    add_one(first, &order_heads[piece * area + at]);
    for (int later = at; twin != NONE && later < area; later++)
        add_one(first, &order_heads[twin * area + later]);
}

static void add_placement(int piece, int top_row, int left_column, int side) {
    struct node *first = unused, *cell_heads = nodes + piece_count;
    add_one(first, &nodes[piece]);
    first->top_row = top_row;
    first->left_column = left_column;
    const int at = top_row * side + left_column;
    for (int k = 0; k < CELLS; k++)
        add_one(first, &cell_heads[at + pieces[piece].row[k] * side + pieces[piece].column[k]]);
    add_order_ones(first, piece, at, side * side);
}

static bool build_matrix(int side) {
    const int area = side * side, columns = piece_count + area + piece_count * area;
    const int most_ones = piece_count * area * (1 + CELLS + 1 + area);
    nodes = calloc((size_t)columns + (size_t)most_ones, sizeof *nodes);
    if (!nodes)
        return false;
    unused = nodes + columns;

    /* Only the required columns join the root's ring, so the search never has to cover the others.
     * That is all it takes to make a column optional. */
    root.left = root.right = &root;
    for (struct node *head = nodes; head < unused; head++) {
        head->left = head->right = head->up = head->down = head->head = head;
        if (head < nodes + piece_count)
            link_across(head, &root);
    }

    /* A piece's rows go in reading order, which is the order in which the search tries them. */
    for (int piece = 0; piece < piece_count; piece++)
        for (int row = 0; row + pieces[piece].height <= side; row++)
            for (int column = 0; column + pieces[piece].width <= side; column++)
                add_placement(piece, row, column, side);
    return true;
}

/* ---- 3. Search ---- */

static const struct node *chosen[MAX_PIECES]; /* each piece's row */

static void cover(struct node *column) {
    column->left->right = column->right;
    column->right->left = column->left;
    for (struct node *row = column->down; row != column; row = row->down)
        for (struct node *x = row->right; x != row; x = x->right) {
            x->up->down = x->down;
            x->down->up = x->up;
        }
}

static void uncover(struct node *column) {
    for (struct node *row = column->up; row != column; row = row->up)
        for (struct node *x = row->left; x != row; x = x->left)
            x->down->up = x->up->down = x;
    column->right->left = column->left->right = column;
}

/* Algorithm X, which stops at its first solution. It always takes the first column, the earliest
 * piece not yet placed, so the first solution is also the first packing. */
static bool search(int piece) {
    if (root.right == &root)
        return true;
    for (const struct node *other = root.right; other != &root; other = other->right)
        if (other->down == other)
            return false; /* a piece has nowhere left to go */

    struct node *column = root.right;
    cover(column);
    for (struct node *row = column->down; row != column; row = row->down) {
        chosen[piece] = row;
        for (struct node *x = row->right; x != row; x = x->right)
            cover(x->head);
        if (search(piece + 1))
            return true;
        for (struct node *x = row->left; x != row; x = x->left)
            uncover(x->head);
    }
    uncover(column);
    return false;
}

/* ---- 4. Turn the chosen rows back into a board ---- */

static char letter_at(int row, int column) {
    for (int piece = 0; piece < piece_count; piece++)
        for (int k = 0; k < CELLS; k++)
            if (chosen[piece]->top_row + pieces[piece].row[k] == row &&
                chosen[piece]->left_column + pieces[piece].column[k] == column)
                return (char)('A' + piece);
    return '.';
}

static void print_board(int side) {
    for (int row = 0; row < side; row++) {
        for (int column = 0; column < side; column++)
            putchar(letter_at(row, column));
        putchar('\n');
    }
}

int main(int argc, char **argv) {
    FILE *file = argc == 2 ? fopen(argv[1], "r") : NULL;
    const bool is_valid = file && read_pieces(file);
    if (file)
        fclose(file);
    if (!is_valid) {
        puts("ERROR");
        return EXIT_FAILURE;
    }

    int side = 2;
    while (side * side < piece_count * CELLS)
        side++;
    for (; build_matrix(side); side++) {
        const bool fits = search(0);
        if (fits)
            print_board(side);
        free(nodes);
        if (fits)
            return EXIT_SUCCESS;
    }
    fputs("fillit_dlx: out of memory\n", stderr);
    return EXIT_FAILURE;
}
