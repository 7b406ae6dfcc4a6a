#include "columns/info.h"

#include "grid/names.h"
#include "rating/effort.h"
#include "scales/se/ratings.h"

static_assert(GRADOKU_COLUMN_COUNT <= 64, "a set of columns must fit a column_set");

#define OF(name) ONLY_COLUMN(name)
#define SEARCHED (OF(STATUS) | OF(SOLUTION) | OF(SOLUTIONS))
#define RATED                                                                                      \
    (OF(STATUS) | OF(CLUES) | OF(GRADE) | OF(HARDEST) | OF(TALLIES) | OF(ROUNDS) | OF(EFFORT) |    \
     OF(LEFT) | OF(STALLED) | OF(CELL_ROUND) | OF(CELL_PASS) | OF(CELL_GRADE))
#define FIRST_STEPS (OF(SE_EP) | OF(SE_ED))

enum {
    SIZE_OF_NUMBER = sizeof(int64_t),
    SIZE_OF_NAME = sizeof(int64_t),
    SIZE_OF_PASS = sizeof(int64_t),
    SIZE_OF_PASSES = sizeof(int64_t),
    SIZE_OF_GRID = sizeof(gradoku_grid),
    SIZE_OF_LETTERS = GRADOKU_NAME_ROOM,
    SIZE_OF_TALLIES = sizeof(gradoku_tallies),
    SIZE_OF_CELL_BYTES = CELLS * sizeof(uint8_t),
    SIZE_OF_CELL_WORDS = CELLS * sizeof(uint16_t),
};

const gradoku_column_info gk_columns[GRADOKU_COLUMN_COUNT] = {
#define COLUMN(number, name_, type_, scale, work_, needs, meaning_, ...)                           \
    [GRADOKU_COLUMN_##number] = {.name = #name_,                                                   \
                                 .meaning = meaning_,                                              \
                                 .type = GRADOKU_TYPE_##type_,                                     \
                                 .size = SIZE_OF_##type_,                                          \
                                 .work = GRADOKU_WORK_##work_,                                     \
                                 __VA_ARGS__},
#include "scales/columns.inc"
};

const column_set gk_column_needs[GRADOKU_COLUMN_COUNT] = {
#define COLUMN(number, name, type, scale, work, needs, ...) [GRADOKU_COLUMN_##number] = needs,
#include "scales/columns.inc"
};

enum {
#define COLUMN(number, ...) ROW_OF_##number,
#include "scales/columns.inc"
    ROW_COUNT
};
static_assert((int)ROW_COUNT == (int)GRADOKU_COLUMN_COUNT, "every column needs exactly one row");

const gradoku_column_info *gradoku_describe_column(gradoku_column column) {
    return (size_t)column < GRADOKU_COLUMN_COUNT ? &gk_columns[column] : NULL;
}
