/* Knuth's Algorithm X on dancing links, as a textbook has it: cc algorithm_x.c && ./a.out <toy.csv
 *
 * It reads a matrix with a row on each line, skipping every character but 0 and 1. It prints each
 * set of rows that has exactly one 1 in every column. */
#include <stdio.h>
#include <stdlib.h>

enum { MAX_COLUMNS = 1000, MAX_NODES = 100000 };

/* A 1 of the matrix, or the head of a column. It is in two circular lists: its column's, up and
 * down, and its row's, left and right. The heads make a row of their own, with `root`. */
struct node {
    struct node *left, *right, *up, *down, *head;
    int row;  /* of a 1, counted from 1 */
    int size; /* of a head: how many 1s are in its list */
};

static struct node root = {.left = &root, .right = &root}, heads[MAX_COLUMNS], nodes[MAX_NODES];
static int chosen[MAX_COLUMNS]; /* the rows of the solution so far */

/* Takes a column out, with every row that has a 1 in it. The column's own list stays whole. */
static void cover(struct node *column) {
    column->left->right = column->right;
    column->right->left = column->left;
    for (struct node *row = column->down; row != column; row = row->down)
        for (struct node *x = row->right; x != row; x = x->right) {
            x->up->down = x->down; /* x's neighbours forget it, but x does not forget them */
            x->down->up = x->up;
            x->head->size--;
        }
}

/* Undoes cover, in exactly the reverse order, so that each x finds its neighbours as it left them.
 */
static void uncover(struct node *column) {
    for (struct node *row = column->up; row != column; row = row->up)
        for (struct node *x = row->left; x != row; x = x->left) {
            x->head->size++;
            x->down->up = x;
            x->up->down = x;
        }
    column->right->left = column;
    column->left->right = column;
}

static void search(int depth) {
    if (root.right == &root) { /* no column is left, so the chosen rows are a solution */
        for (int k = 0; k < depth; k++)
            printf("%s%d", k ? " " : "", chosen[k]);
        printf("\n");
        return;
    }
    /* Any column would do. The one with the fewest rows keeps the tree narrow. */
    struct node *column = root.right;
    for (struct node *other = column->right; other != &root; other = other->right)
        if (other->size < column->size)
            column = other;

    /* Exactly one of its rows is in any solution, so try each. With none, this is a dead end. */
    cover(column);
    for (struct node *row = column->down; row != column; row = row->down) {
        chosen[depth] = row->row;
        for (struct node *x = row->right; x != row; x = x->right)
            cover(x->head);
        search(depth + 1);
        for (struct node *x = row->left; x != row; x = x->left)
            uncover(x->head);
    }
    uncover(column);
}

/* Puts x at the end of the row that starts with `first`, and at the foot of a column. Either of
 * those may be x itself, which then starts a new list. */
static void append(struct node *x, struct node *first, struct node *head) {
    *x = (struct node){x, x, x, x, head, 0, 0};
    x->left = first->left;
    x->right = first;
    x->left->right = x->right->left = x;
    x->up = head->up;
    x->down = head;
    x->up->down = x->down->up = x;
}

int main(void) {
    int row = 1, column = 0, columns = 0, used = 0, row_start = 0;
    for (int c; (c = getchar()) != EOF;) {
        if (c == '\n' && column > 0) {
            row++;
            column = 0;
            row_start = used;
        }
        if (c != '0' && c != '1')
            continue;
        if (column == MAX_COLUMNS || used == MAX_NODES) {
            fprintf(stderr, "algorithm_x: the matrix is too large\n");
            return EXIT_FAILURE;
        }
        struct node *head = &heads[column++];
        if (column > columns) {
            append(head, &root, head);
            columns = column;
        }
        if (c == '1') {
            append(&nodes[used], &nodes[row_start], head);
            nodes[used++].row = row;
            head->size++;
        }
    }
    search(0);
    return EXIT_SUCCESS;
}
