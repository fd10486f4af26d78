#include "view/trace/tree.h"

#include "view/escape.h"

#include <inttypes.h>

/* In pixels. */
enum { MARGIN = 12, TOP = 66, ROW = 26, LETTER = 7, ELBOW = 10, LEAST_WIDTH = 620 };

enum { LONGEST_NAME = 40 };

/* Cuts a long text between characters. */
static void set_text(char copy[NODE_TEXT_BYTES], const char *text, size_t most) {
    size_t length = strnlen(text, most);
    while (length && (text[length] & 0xC0) == 0x80)
        length--;
    snprintf(copy, NODE_TEXT_BYTES, "%.*s%s", (int)length, text, text[length] ? "..." : "");
}

bool tree_add_heading(struct tree *tree, const char *text) {
    struct tree_node heading = {NODE_HEADING, .parent = DLX_NONE};
    set_text(heading.text, text, NODE_TEXT_BYTES - sizeof "...");
    return ARRAY_PUSH(tree->nodes, heading);
}

static bool add_node(struct tree *tree, uint32_t parent, uint32_t depth, const char *move) {
    struct tree_node node = {NODE_OPEN, parent, .depth = depth};
    set_text(node.move, move, LONGEST_NAME);
    if (!ARRAY_PUSH(tree->nodes, node))
        return false;
    tree->current = tree->nodes.count;
    tree->visited++;
    return true;
}

/* Goes back up to a depth. */
static struct tree_node *node_at(struct tree *tree, uint32_t depth) {
    while (tree->nodes.at[tree->current - 1].depth > depth)
        tree->current = tree->nodes.at[tree->current - 1].parent + 1;
    return &tree->nodes.at[tree->current - 1];
}

static void describe(struct tree_node *node, const struct subject *subject,
                     const dlx_event *event) {
    const bool is_stuck = event->kind == DLX_EVENT_STUCK;
    struct phrase text;
    phrase_clear(&text);
    node->kind = NODE_DEAD_END;
    if (event->kind == DLX_EVENT_CHOOSE || is_stuck) {
        node->kind = is_stuck ? NODE_DEAD_END : NODE_CHOICE;
        say(&text, "%s%s", dlx_item_label(subject->matrix, event->item),
            !is_stuck        ? ""
            : event->options ? ": too few rows"
                             : ": no rows");
    } else if (event->kind == DLX_EVENT_SOLUTION) {
        node->kind = NODE_SOLUTION;
        say(&text, "%s", subject->solution_noun);
    } else if (event->kind == DLX_EVENT_MEMO) {
        node->kind = event->solutions ? NODE_REMEMBERED : NODE_DEAD_END;
        say(&text, event->solutions ? "counted before" : "failed before");
    } else {
        say(&text, event->kind == DLX_EVENT_WEIGHT ? "too little room" : "wrong remainder");
    }
    set_text(node->text, text.text, LONGEST_NAME);
}

bool tree_add_step(struct tree *tree, const struct subject *subject, const dlx_event *event,
                   uint32_t depth_limit) {
    const bool is_move = event->kind == DLX_EVENT_TAKE || event->kind == DLX_EVENT_SKIP;
    const bool is_solution = event->kind == DLX_EVENT_SOLUTION;
    tree->solutions += is_solution;
    /* A search looks at its root once. It starts a new tree, unless it goes on from a move that
     * nothing has followed yet, as dlx_first does after a forced one. */
    if (!tree->current || (!is_move && event->depth == 0)) {
        const bool goes_on = tree->current && tree->nodes.at[tree->current - 1].kind == NODE_OPEN &&
                             tree->current == tree->nodes.count;
        if (!goes_on && !add_node(tree, DLX_NONE, 0, ""))
            return false;
        tree->start = tree->nodes.at[tree->current - 1].depth;
    }
    struct tree_node *node = node_at(tree, tree->start + event->depth);
    if (node->kind == NODE_FOLDED ||
        (event->kind == DLX_EVENT_CHOOSE && event->depth > depth_limit)) {
        node->kind = NODE_FOLDED;
        node->nodes_below += is_move;
        node->solutions_below += is_solution;
        tree->visited += is_move;
    } else if (is_move) {
        struct phrase label;
        return add_node(tree, (uint32_t)tree->current - 1, node->depth + 1,
                        event->kind == DLX_EVENT_TAKE ? label_of(subject, event->option, &label)
                                                      : "(no row)");
    } else {
        describe(node, subject, event);
    }
    return true;
}

static uint32_t height_of(const struct tree_node *node) {
    return (node->top + node->bottom) / 2;
}

static uint32_t width_of(const char *text) {
    return LETTER * (uint32_t)plain_width(text) + 10;
}

/* Each leaf has a line, and any other node lies midway between its first and last child. Returns
 * the height of it all. */
static uint32_t set_heights(struct tree *tree) {
    struct tree_node *nodes = tree->nodes.at;
    uint32_t y = TOP;
    for (size_t k = 0; k < tree->nodes.count; k++)
        if (nodes[k].parent != DLX_NONE)
            nodes[nodes[k].parent].top = 1; /* no leaf */
    for (size_t k = 0; k < tree->nodes.count; k++)
        if (!nodes[k].top) {
            nodes[k].top = nodes[k].bottom = y;
            y += ROW;
        }
    for (size_t k = tree->nodes.count; k-- > 0;)
        if (nodes[k].parent != DLX_NONE) {
            struct tree_node *parent = &nodes[nodes[k].parent];
            parent->top = height_of(&nodes[k]);
            parent->bottom = parent->bottom ? parent->bottom : parent->top;
        }
    return y;
}

/* The nodes of one depth stand in a column, each after its move. */
struct level {
    uint32_t move_width, node_width, x;
};

static uint32_t larger(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

/* Returns the width of it all. */
static uint32_t set_levels(struct tree *tree, struct level levels[MAX_TREE_NODES + 1]) {
    for (size_t k = 0; k < tree->nodes.count; k++) {
        struct tree_node *node = &tree->nodes.at[k];
        struct level *level = &levels[node->depth];
        if (node->kind == NODE_FOLDED)
            snprintf(node->text, sizeof node->text,
                     "%" PRIu64 " more node%s, %" PRIu64 " solution%s", node->nodes_below,
                     plural(node->nodes_below), node->solutions_below,
                     plural(node->solutions_below));
        level->move_width = larger(level->move_width, width_of(node->move));
        if (node->kind == NODE_CHOICE)
            level->node_width = larger(level->node_width, width_of(node->text));
    }
    levels[0].x = MARGIN;
    for (uint32_t depth = 1; depth <= MAX_TREE_NODES; depth++)
        levels[depth].x =
            levels[depth - 1].x + levels[depth - 1].node_width + ELBOW + levels[depth].move_width;
    uint32_t width = LEAST_WIDTH;
    for (size_t k = 0; k < tree->nodes.count; k++)
        width = larger(width, levels[tree->nodes.at[k].depth].x + width_of(tree->nodes.at[k].text) +
                                  MARGIN);
    return width;
}

static void put_text(FILE *out, uint32_t x, uint32_t y, const char *text) {
    fprintf(out, "<text x=\"%u\" y=\"%u\">", x, y);
    put_xml(out, text);
    fputs("</text>\n", out);
}

static void draw_node(FILE *out, const struct tree *tree, const struct tree_node *node,
                      const struct level *levels) {
    static const char *const classes[] = {"open",     "choice",     "solution",
                                          "dead-end", "remembered", "folded"};
    static const char *const fills[] = {"#fff",    "#dbecf7", "#ffd45e",
                                        "#f8dcd0", "#d3f0e6", "#e9ecef"};
    const uint32_t x = levels[node->depth].x, y = height_of(node);
    if (node->parent != DLX_NONE) {
        const struct tree_node *parent = &tree->nodes.at[node->parent];
        const uint32_t elbow = x - levels[node->depth].move_width;
        fprintf(out, "<path d=\"M%u %uH%uV%uH%u\" fill=\"none\" stroke=\"#868e96\"/>\n",
                levels[parent->depth].x + width_of(parent->text), height_of(parent), elbow, y, x);
        put_text(out, elbow + 5, y - 4, node->move);
    }
    if (node->kind != NODE_HEADING && node->kind != NODE_OPEN)
        fprintf(out,
                "<rect class=\"%s\" x=\"%u\" y=\"%u\" width=\"%u\" height=\"18\" rx=\"4\" "
                "fill=\"%s\" stroke=\"#868e96\"/>\n",
                classes[node->kind], x, y - 9, width_of(node->text), fills[node->kind]);
    put_text(out, node->kind == NODE_HEADING ? x : x + 5, y + 4, node->text);
}

void tree_draw(struct tree *tree, bool is_cut, FILE *out) {
    struct level levels[MAX_TREE_NODES + 1] = {{0}};
    const uint32_t width = set_levels(tree, levels), height = set_heights(tree);
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%u\" height=\"%u\" viewBox=\"0 0 %u "
            "%u\" font-family=\"monospace\" font-size=\"11\" fill=\"#212529\">\n"
            "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n"
            "<text x=\"%d\" y=\"24\" font-size=\"14\">%" PRIu64 " node%s, %" PRIu64
            " solution%s reached%s</text>\n",
            width, height, width, height, MARGIN, tree->visited, plural(tree->visited),
            tree->solutions, plural(tree->solutions), is_cut ? "; the search would go on" : "");
    put_text(out, MARGIN, 42,
             "A blue box is the column chosen, a line a row tried, and a red box a dead end.");
    for (size_t k = 0; k < tree->nodes.count; k++)
        draw_node(out, tree, &tree->nodes.at[k], levels);
    fputs("</svg>\n", out);
}
