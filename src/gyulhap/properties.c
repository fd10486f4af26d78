/* The words of the game. */
#include "gyulhap/tiles.h"

const struct property *property_at(uint32_t index) {
    static const struct property properties[PROPERTY_COUNT] = {
        {"colour",
         "colour",
         6,
         {{{"Red", "R"}, "R"},
          {{"Blue", "B"}, "B"},
          {{"Yellow", "Y"}, "Y"},
          {{"Purple", "P"}, "P"},
          {{"Green", "G"}, "G"},
          {{"Orange", "O"}, "O"}}},
        {"shape",
         "shape",
         6,
         {{{"Circle", "C"}, "C"},
          {{"Square", "Sq"}, "Q"},
          {{"Triangle", "T"}, "T"},
          {{"Sun", "S"}, "S"},
          {{"Moon", "M"}, "M"},
          {{"Star", "St"}, "X"}}},
        {"background",
         "ground",
         3,
         {{{"Black", "Bk", "B"}, "B"}, {{"Grey", "Gy", "G", "Gray"}, "G"}, {{"White", "W"}, "W"}}},
    };
    return &properties[index];
}
