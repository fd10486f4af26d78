#include "view/answers/pictures_svg.h"

#include "view/answers/pictures.h"
#include "view/escape.h"

#include <string.h>

enum { GAP = 16, CAPTION_HEIGHT = 20, PAGE_WIDTH = 1000, CHARACTER_WIDTH = 7 };

#define EMPTY_COLOUR "#f8f9fa"
#define LINE_COLOUR "#212529"

/* One cell, and where it is drawn. */
struct tile {
    struct point point;
    struct position at;
    const struct cell_form *form;
    struct pixel origin, centre;
};

/* False if the picture has no cell at this board_index. */
static bool find_tile(const struct picture *picture, uint32_t index, struct tile *tile) {
    const struct lattice *lattice = lattice_of(picture->box.lattice);
    tile->point =
        (struct point){(int32_t)(index / picture->columns), (int32_t)(index % picture->columns)};
    tile->at = position_of(picture->box, tile->point);
    if (!picture_region(picture, tile->at))
        return false;
    tile->form = box_form(picture->box, tile->at);
    tile->origin = (struct pixel){
        tile->point.column * lattice->step.x + tile->at.layer * lattice->layer_shift.x,
        tile->point.row * lattice->step.y + tile->at.layer * lattice->layer_shift.y};
    tile->centre = (struct pixel){tile->origin.x + tile->form->centre.x,
                                  tile->origin.y + tile->form->centre.y};
    return true;
}

/* The lower right corner of a box around the cells, each of which is as wide as twice its centre.
 */
static struct pixel measure(const struct picture *picture) {
    struct pixel size = {0, 0};
    struct tile tile;
    for (uint32_t index = 0; index < picture->rows * picture->columns; index++) {
        if (!find_tile(picture, index, &tile))
            continue;
        int32_t height = lattice_of(picture->box.lattice)->step.y;
        for (uint32_t k = 0; k < tile.form->corner_count; k++)
            height = tile.form->corners[k].y > height ? tile.form->corners[k].y : height;
        const struct pixel far = {tile.centre.x + tile.form->centre.x, tile.origin.y + height};
        size = (struct pixel){far.x > size.x ? far.x : size.x, far.y > size.y ? far.y : size.y};
    }
    return size;
}

static void write_corner(FILE *out, const char *before, const struct tile *tile, uint32_t number) {
    const struct pixel corner = tile->form->corners[number % tile->form->corner_count];
    fprintf(out, "%s%d,%d", before, tile->origin.x + corner.x, tile->origin.y + corner.y);
}

static void fill_tile(FILE *out, const struct tile *tile, const char *colour) {
    const struct cell_form *form = tile->form;
    if (form->corner_count == 0) {
        fprintf(out, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" stroke=\"" LINE_COLOUR "\"",
                tile->centre.x, tile->centre.y, form->centre.x - 1);
    } else if (form->corner_count == 4) {
        fprintf(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"", tile->origin.x,
                tile->origin.y, form->corners[2].x, form->corners[2].y);
    } else {
        for (uint32_t k = 0; k < form->corner_count; k++)
            write_corner(out, k ? " " : "<polygon points=\"", tile, k);
        fputs("\" stroke=\"#0002\"", out);
    }
    fprintf(out, " fill=\"%s\"/>", colour);
}

/* More than one character is set smaller, and squeezed if it is still too wide. */
static void label_tile(FILE *out, const struct tile *tile, const char *text) {
    const size_t length = plain_width(text), room = 2 * (size_t)tile->form->centre.x - 4;
    fprintf(out, "<text x=\"%d\" y=\"%d\"%s", tile->centre.x, tile->centre.y + 5,
            length > 1 ? " font-size=\"12\"" : "");
    if (length * CHARACTER_WIDTH > room)
        fprintf(out, " textLength=\"%zu\" lengthAdjust=\"spacingAndGlyphs\"", room);
    putc('>', out);
    put_xml(out, text);
    fputs("</text>\n", out);
}

/* A line wherever two neighbours differ, drawn from the one with the greater region. */
static void draw_borders(FILE *out, const struct picture *picture) {
    struct tile tile;
    fputs("<path stroke=\"" LINE_COLOUR "\" stroke-width=\"2\" stroke-linecap=\"round\" d=\"", out);
    for (uint32_t index = 0; index < picture->rows * picture->columns; index++)
        for (uint32_t side = find_tile(picture, index, &tile) ? tile.form->corner_count : 0;
             side-- > 0;)
            if (picture_region(picture, tile.at) >
                picture_region(picture, position_plus(tile.at, tile.form->neighbours[side]))) {
                write_corner(out, "M", &tile, side);
                write_corner(out, "L", &tile, side + 1);
            }
    fputs("\"/>\n", out);
}

static void draw_packing(FILE *out, const struct picture *picture, const struct puzzle *puzzle) {
    bool numbered[UINT8_MAX + 1];
    char text[CELL_TEXT];
    struct tile tile;
    find_numbered(picture, numbered);
    for (uint32_t index = 0; index < picture->rows * picture->columns; index++) {
        if (!find_tile(picture, index, &tile))
            continue;
        const bool is_piece = picture_copy(picture, tile.point);
        fill_tile(out, &tile, is_piece ? web_colour(picture, tile.point) : EMPTY_COLOUR);
        if (is_piece)
            label_tile(out, &tile, cell_text(picture, numbered, tile.point, text));
        for (size_t k = 0; !is_piece && k < puzzle->labels.count; k++)
            if (reading_order(&puzzle->labels.at[k].cell, &tile.point) == 0)
                label_tile(out, &tile, puzzle->labels.at[k].text);
    }
    draw_borders(out, picture);
}

/* How the boards are laid out. */
struct sheet {
    size_t step_x, step_y, across, top;
};

static struct sheet begin_sheet(FILE *out, const struct picture *picture, size_t count,
                                size_t top) {
    const struct pixel size = measure(picture);
    /* Layers are one cell apart, so boards with layers must be further. */
    const size_t gap = picture->box.layers > 1 ? 5 * GAP : GAP;
    struct sheet sheet = {
        .step_x = (size_t)size.x + gap, .step_y = (size_t)size.y + gap + top, .top = top};
    sheet.across = 1 + PAGE_WIDTH / sheet.step_x;
    count += count == 0;
    const size_t width = (count < sheet.across ? count : sheet.across) * sheet.step_x - gap + GAP;
    const size_t height = (count + sheet.across - 1) / sheet.across * sheet.step_y - gap + GAP;
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%zu\" height=\"%zu\" viewBox=\"0 0 "
            "%zu %zu\" font-family=\"sans-serif\" font-size=\"14\" text-anchor=\"middle\">\n"
            "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
            width, height, width, height);
    return sheet;
}

static void begin_board(FILE *out, struct sheet sheet, size_t number) {
    fprintf(out, "<g transform=\"translate(%zu %zu)\">\n",
            number % sheet.across * sheet.step_x + GAP / 2,
            number / sheet.across * sheet.step_y + GAP / 2 + sheet.top);
}

void write_svg_packings(FILE *out, const struct model *model, const uint32_t *words, size_t count) {
    struct picture picture;
    picture_of_board(&model->board, &picture);
    const struct sheet sheet = begin_sheet(out, &picture, count, 0);
    for (size_t k = 0; k < count; k++, words += 1 + *words) {
        struct packing packing;
        model_packing(model, words + 1, *words, &packing);
        model_draw(model, &packing, &picture);
        begin_board(out, sheet, k);
        draw_packing(out, &picture, model->puzzle);
        fputs("</g>\n", out);
    }
    fputs("</svg>\n", out);
}

/* A decimal divided by 10 to the power `places`, since counts may be too large for a double. */
static double scaled(const char *decimal, size_t places) {
    const size_t length = strlen(decimal);
    double value = 0;
    for (size_t k = 1; k <= places; k++)
        value = (value + (k <= length ? decimal[length - k] - '0' : 0)) / 10;
    return value;
}

/* Writes a share for each cell by its board_index, and returns the greatest. */
static double find_shares(const struct model *model, const char *const *decimals, uint32_t group,
                          float shares[2 * MAX_BOARD_CELLS]) {
    const char *total = decimals ? decimals[dlx_option_count(model->matrix)] : "0";
    const double whole = scaled(total, strlen(total));
    float most = 0;
    memset(shares, 0, sizeof *shares * model->board.rows * model->board.columns);
    for (uint32_t option = model->first_option[group];
         decimals && whole > 0 && option < model->first_option[group + 1]; option++) {
        const double own = scaled(decimals[option], strlen(total)) / whole;
        for (uint32_t k = 0; k < model_option_size(model, option); k++) {
            float *share = &shares[board_index(&model->board, model_option_cell(model, option, k))];
            *share += (float)own;
            most = *share > most ? *share : most;
        }
    }
    return most;
}

void write_svg_heat_maps(FILE *out, const struct model *model, const char *const *decimals) {
    struct picture picture;
    picture_with_hints(&model->board, model->puzzle, &picture);
    const struct sheet sheet = begin_sheet(out, &picture, model->group_count, CAPTION_HEIGHT);
    for (uint32_t group = 0; group < model->group_count; group++) {
        float shares[2 * MAX_BOARD_CELLS];
        const double most = find_shares(model, decimals, group, shares);
        begin_board(out, sheet, group);
        fprintf(out, "<text y=\"-6\" text-anchor=\"start\">%s%s</text>\n",
                dlx_item_name(model->matrix, group),
                sheet.step_x > 150 ? ", in % of packings" : ", %");
        struct tile tile;
        for (uint32_t index = 0; index < picture.rows * picture.columns; index++) {
            if (!find_tile(&picture, index, &tile))
                continue;
            /* From white to orange, which is the piece's most frequent cell. */
            const double heat = most > 0 ? shares[index] / most : 0;
            char colour[32], text[16];
            snprintf(colour, sizeof colour, "#ff%02x%02x", 255 - (unsigned)(135 * heat),
                     255 - (unsigned)(235 * heat));
            snprintf(text, sizeof text, "%u", (unsigned)(100 * shares[index] + 0.5F));
            fill_tile(out, &tile, board_has(&model->board, tile.point) ? colour : "#ced4da");
            if (shares[index] > 0)
                label_tile(out, &tile, strcmp(text, "0") == 0 ? "<1" : text);
        }
        draw_borders(out, &picture);
        fputs("</g>\n", out);
    }
    fputs("</svg>\n", out);
}
