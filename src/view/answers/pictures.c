#include "view/answers/pictures.h"

#include <string.h>

/* Light enough for black letters, which tell the pieces apart where colour cannot. By CIEDE2000 any
 * two are over 13 apart, and those of the pentominoes' names 18. */
static const struct ink {
    uint8_t terminal;
    const char *web;
} inks[SHADE_COUNT] = {{117, "#87d7ff"}, {215, "#ffaf5f"}, {114, "#87d787"}, {218, "#ffafd7"},
                       {228, "#ffff87"}, {147, "#afafff"}, {209, "#ff875f"}, {102, "#878787"},
                       {32, "#0087d7"},  {142, "#afaf00"}, {37, "#00afaf"},  {176, "#d787d7"},
                       {252, "#d0d0d0"}, {136, "#af8700"}, {159, "#afffff"}, {70, "#5faf00"},
                       {137, "#af875f"}, {144, "#afaf87"}, {103, "#8787af"}, {50, "#00ffd7"},
                       {166, "#d75f00"}, {224, "#ffd7d7"}, {230, "#ffffd7"}, {138, "#af8787"},
                       {220, "#ffd700"}, {197, "#ff005f"}};

const char *web_colour(const struct picture *picture, struct point at) {
    return inks[picture->shades[at.row][at.column] % SHADE_COUNT].web;
}

void write_picture(FILE *out, const struct picture *picture, bool coloured) {
    for (uint32_t row = 0; row < picture->rows; row++) {
        for (uint32_t column = 0; column < picture->columns; column++) {
            const char cell = picture->cells[row][column];
            if (coloured && is_piece_cell(cell))
                fprintf(out, "\033[38;5;16;48;5;%um%c\033[0m",
                        inks[picture->shades[row][column] % SHADE_COUNT].terminal, cell);
            else
                putc(cell, out);
        }
        putc('\n', out);
    }
}

bool copies_touch(const struct picture *picture) {
    for (struct point at = {0, 0}; at.row < (int32_t)picture->rows; at.row++)
        for (at.column = 0; at.column < (int32_t)picture->columns; at.column++) {
            struct point near[MAX_NEIGHBOURS];
            const uint32_t copy = picture_copy(picture, at);
            for (uint32_t k = copy > 1 ? box_neighbours(picture->box, at, near) : 0; k-- > 0;)
                if (picture->cells[near[k].row][near[k].column] ==
                        picture->cells[at.row][at.column] &&
                    picture_copy(picture, near[k]) != copy)
                    return true;
        }
    return false;
}

void find_numbered(const struct picture *picture, bool numbered[UINT8_MAX + 1]) {
    memset(numbered, 0, UINT8_MAX + 1);
    for (struct point at = {0, 0}; picture->box.layers > 1 && at.row < (int32_t)picture->rows;
         at.row++)
        for (at.column = 0; at.column < (int32_t)picture->columns; at.column++)
            numbered[(uint8_t)picture->cells[at.row][at.column]] |= picture_copy(picture, at) > 1;
}

/* There is room for three characters, so the numbers start again after 99. */
const char *cell_text(const struct picture *picture, const bool *numbered, struct point at,
                      char text[CELL_TEXT]) {
    const char name = picture->cells[at.row][at.column];
    snprintf(text, CELL_TEXT, "%c%u", name, picture_copy(picture, at) % 100);
    if (!numbered[(uint8_t)name])
        text[1] = '\0';
    return text;
}

enum { OUTLINE_WIDTH = 4 * MAX_WIDTH + 2 };

/* Spaces in `text` leave what is there. */
static void overlay(char *line, const char *text) {
    for (; *text; line++, text++)
        *line = (char)(*text == ' ' ? *line : *text);
}

static void write_trimmed(FILE *out, const char line[OUTLINE_WIDTH]) {
    int length = OUTLINE_WIDTH;
    while (length > 0 && line[length - 1] == ' ')
        length--;
    fprintf(out, "%.*s\n", length, line);
}

/* A row of cells takes three lines, and shares the last with the next row. */
void write_outline(FILE *out, const struct picture *picture) {
    char lines[3][OUTLINE_WIDTH], text[CELL_TEXT];
    bool numbered[UINT8_MAX + 1];
    find_numbered(picture, numbered);
    memset(lines, ' ', sizeof lines);
    for (struct point point = {0, 0}; point.row < (int32_t)picture->rows; point.row++) {
        for (point.column = 0; point.column < (int32_t)picture->columns; point.column++) {
            const struct position at = position_of(picture->box, point);
            const uint32_t region = picture_region(picture, at),
                           left =
                               (uint32_t)point.column * lattice_of(picture->box.lattice)->text_step;
            if (!region)
                continue;
            const struct cell_form *form = box_form(picture->box, at);
            for (uint32_t side = 0; form->strokes[side].lines[0]; side++)
                if (picture_region(picture, position_plus(at, form->neighbours[side])) != region)
                    for (uint32_t k = 0; k < 3; k++)
                        overlay(lines[k] + left, form->strokes[side].lines[k]);
            cell_text(picture, numbered, point, text);
            overlay(lines[1] + left + (text[1] ? 1 : 2), text);
        }
        write_trimmed(out, lines[0]);
        write_trimmed(out, lines[1]);
        memcpy(lines[0], lines[2], OUTLINE_WIDTH);
        memset(lines[1], ' ', OUTLINE_WIDTH);
        memset(lines[2], ' ', OUTLINE_WIDTH);
    }
    write_trimmed(out, lines[0]);
}

void write_json_rows(FILE *out, const struct picture *picture) {
    struct json json = {.out = out};
    json_list(&json, NULL);
    for (uint32_t row = 0; row < picture->rows; row++)
        json_string(&json, NULL, picture->cells[row]);
    json_end(&json);
}

static void write_json_piece(struct json *json, char name, bool is_hint, const struct point *cells,
                             uint32_t size) {
    json_object(json, NULL);
    json_string(json, "letter", (const char[]){name, '\0'});
    if (is_hint)
        json_bool(json, "hint", true);
    json_list(json, "cells");
    for (uint32_t k = 0; k < size; k++)
        json_pair(json, NULL, cells[k].row, cells[k].column);
    json_end(json);
    json_end(json);
}

void write_json_hint(struct json *json, const struct hint *hint) {
    write_json_piece(json, hint->name, true, hint->cells, hint->size);
}

/* In units of a square's side. These fractions are exact, so neighbours share their corners. */
static void write_json_pixel(struct json *json, const char *name, struct pixel pixel) {
    const double unit = square_lattice.step.x;
    fprintf(json_value(json, name), "[%g,%g]", pixel.x / unit, pixel.y / unit);
}

static void write_json_cell(struct json *json, struct box box) {
    json_object(json, "cell");
    write_json_pixel(json, "step", lattice_of(box.lattice)->step);
    json_list(json, "corners");
    for (int32_t column = 0; column < 2; column++) {
        const struct cell_form *form = box_form(box, (struct position){0, 0, column});
        if (!form || !form->corner_count)
            continue;
        json_list(json, NULL);
        for (uint32_t k = 0; k < form->corner_count; k++)
            write_json_pixel(json, NULL, form->corners[k]);
        json_end(json);
    }
    json_end(json);
    json_end(json);
}

void write_json_looks(struct json *json, const struct model *model) {
    const struct puzzle *puzzle = model->puzzle;
    if (!box_is_square(model->board.box))
        write_json_cell(json, model->board.box);
    if (!puzzle->labels.count)
        return;
    json_list(json, "labels");
    for (size_t k = 0; k < puzzle->labels.count; k++) {
        json_list(json, NULL);
        json_number(json, NULL, puzzle->labels.at[k].cell.row);
        json_number(json, NULL, puzzle->labels.at[k].cell.column);
        json_string(json, NULL, puzzle->labels.at[k].text);
        json_end(json);
    }
    json_end(json);
}

void write_json_packing(struct json *json, const struct model *model,
                        const struct packing *packing) {
    const struct puzzle *puzzle = model->puzzle;
    struct picture picture;
    model_draw(model, packing, &picture);
    json_object(json, NULL);
    write_json_rows(json_value(json, "board"), &picture);
    json_list(json, "pieces");
    for (size_t hint = 0; hint < puzzle->hints.count; hint++)
        write_json_hint(json, &puzzle->hints.at[hint]);
    struct point cells[MAX_BOARD_CELLS];
    for (uint32_t entry = 0; entry < packing->count; entry++)
        write_json_piece(json, puzzle->pieces[packing->pieces[entry]].name, false, cells,
                         model_option_cells(model, model_option_of(model, packing, entry), cells));
    json_end(json);
    write_json_looks(json, model);
    json_end(json);
}
