#include "columns/info.h"

#include "grid/names.h"
#include "rating/effort.h"
#include "scales/se/ratings.h"

static_assert(GRADOKU_COLUMN_COUNT <= 64, "a set of columns must fit a column_set");

#define OF(name) ONLY_COLUMN(name)
#define SEARCHED (OF(STATUS) | OF(SOLUTION) | OF(SOLUTIONS))
#define RATED                                                                                      \
    (OF(STATUS) | OF(CLUES) | OF(GRADE) | OF(HARDEST) | OF(TALLIES) | OF(ROUNDS) | OF(EFFORT) |    \
     OF(LEFT) | OF(STALLED))
#define FIRST_STEPS (OF(SE_EP) | OF(SE_ED))

#define SIZE_OF(type)                                                                              \
    ((type) == GRADOKU_TYPE_GRID      ? sizeof(gradoku_grid)                                       \
     : (type) == GRADOKU_TYPE_TALLIES ? sizeof(gradoku_tallies)                                    \
                                      : sizeof(int64_t))

const gradoku_column_info gk_columns[GRADOKU_COLUMN_COUNT] = {
#define COLUMN(number, name_, type_, scale, work_, needs, meaning_, ...)                           \
    [GRADOKU_COLUMN_##number] = {.name = #name_,                                                   \
                                 .meaning = meaning_,                                              \
                                 .type = GRADOKU_TYPE_##type_,                                     \
                                 .size = SIZE_OF(GRADOKU_TYPE_##type_),                            \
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
