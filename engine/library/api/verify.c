// Whether a filled grid is right, and if not, where it first goes wrong.
#include "grid/grid.h"
#include "grid/names.h"
#include "work/engine.h"

enum { ALL_DIGITS = 0x1ff };

// Without a branch, so that compilers vectorise it.
static bool keeps_clues(const gradoku_grid *puzzle, const gradoku_grid *grid) {
    uint8_t changed = 0;
    for (int cell = 0; cell < CELLS; cell++)
        changed |= ((uint8_t)(puzzle->cells[cell] - '1') < DIGITS) &
                   (puzzle->cells[cell] != grid->cells[cell]);
    return !changed;
}

// A digit's bit stands twice in a word: in the lowest field of nine bits, which gathers a row or a
// box, and in one of three more fields, which gather the columns of a stack.
#define MARK(place, digit) ((1ULL | 1ULL << 9 * ((place) + 1)) << (digit))
#define MARKS(place)                                                                               \
    {                                                                                              \
        ['1'] = MARK(place, 0), MARK(place, 1), MARK(place, 2), MARK(place, 3), MARK(place, 4),    \
        MARK(place, 5), MARK(place, 6), MARK(place, 7), MARK(place, 8)                             \
    }

// For the cell that is `place` further along the row.
static inline uint64_t mark_of(const gradoku_grid *grid, int cell, int place) {
    static const uint64_t marks[3][256] = {MARKS(0), MARKS(1), MARKS(2)};
    return marks[place][(unsigned char)grid->cells[cell + place]];
}

// Nearly every grid is correct, so this asks only that, and quickly.
static bool has_every_digit_in_every_unit(const gk_geometry *geometry, const gradoku_grid *grid) {
    uint64_t everywhere = ALL_DIGITS, stacks[3] = {0};
    for (int band = 0; band < 3; band++) {
        uint64_t rows[3] = {0};
#pragma GCC unroll 3
        for (int stack = 0; stack < 3; stack++) {
            uint64_t box = 0;
#pragma GCC unroll 3
            for (int row = 0; row < 3; row++) {
                int cell = band * 27 + row * 9 + stack * 3;
                uint64_t three =
                    mark_of(grid, cell, 0) | mark_of(grid, cell, 1) | mark_of(grid, cell, 2);
                rows[row] |= three;
                box |= three;
            }
            everywhere &= box;
            stacks[stack] |= box;
        }
        everywhere &= rows[0] & rows[1] & rows[2];
    }
    uint64_t columns = stacks[0] & stacks[1] & stacks[2];
    everywhere &= columns >> 9 & columns >> 18 & columns >> 27;
    for (int unit = DIAGONAL; unit < geometry->unit_count; unit++) {
        uint64_t seen = 0;
        for (int position = 0; position < 9; position++)
            seen |= mark_of(grid, geometry->unit_cells[unit][position], 0);
        everywhere &= seen;
    }
    return everywhere == ALL_DIGITS;
}

static bool find_changed_clue(const gradoku_grid *puzzle, const gradoku_grid *grid,
                              gk_words *detail) {
    for (int cell = 0; cell < CELLS; cell++) {
        int clue = digit_at(puzzle, cell), entry = digit_at(grid, cell);
        if (clue != BLANK && entry != BLANK && entry != clue) {
            gk_say(detail, "the clue %d at %s has become %d", clue + 1, CELL(cell), entry + 1);
            return true;
        }
    }
    return false;
}

static bool find_broken_unit(const gk_geometry *geometry, const gradoku_grid *grid,
                             gk_words *detail) {
    for (int unit = 0; unit < geometry->unit_count; unit++) {
        const uint8_t *found[DIGITS] = {0};
        for (int position = 0; position < 9; position++) {
            const uint8_t *cell = &geometry->unit_cells[unit][position];
            int digit = digit_at(grid, *cell);
            if (digit == BLANK)
                continue;
            if (found[digit]) {
                gk_say(detail, "%s has %d at both %s and %s", UNIT(unit), digit + 1,
                       CELL(*found[digit]), CELL(*cell));
                return true;
            }
            found[digit] = cell;
        }
    }
    return false;
}

// `puzzle` may be null. Unless the grid is correct, the reason is added to `detail`.
static gradoku_verdict judge_grid(const gk_geometry *geometry, const gradoku_grid *puzzle,
                                  const gradoku_grid *grid, gk_words *detail) {
    if (has_every_digit_in_every_unit(geometry, grid) && (!puzzle || keeps_clues(puzzle, grid)))
        return GRADOKU_VERDICT_CORRECT;
    if ((puzzle && find_changed_clue(puzzle, grid, detail)) ||
        find_broken_unit(geometry, grid, detail))
        return GRADOKU_VERDICT_WRONG;
    int first = 0, blanks = CELLS - gk_count_clues(grid);
    while (digit_at(grid, first) != BLANK)
        first++;
    if (blanks == 1)
        gk_say(detail, "%s is blank", CELL(first));
    else
        gk_say(detail, "%d cells are blank; the first is %s", blanks, CELL(first));
    return GRADOKU_VERDICT_INCOMPLETE;
}

gradoku_error gradoku_verify(const gradoku_engine *engine, const gradoku_grid *puzzles,
                             const gradoku_grid *grids, size_t count, uint8_t *verdicts) {
    if (!engine || (count > 0 && (!grids || !verdicts)))
        return GRADOKU_ERROR_ARGUMENT;
    for (size_t i = 0; i < count; i++)
        verdicts[i] = (uint8_t)judge_grid(&engine->geometry, puzzles ? &puzzles[i] : NULL,
                                          &grids[i], &(gk_words){(char[1]){0}, 1, 0});
    return GRADOKU_SUCCESS;
}

gradoku_error gradoku_verdict_detail(const gradoku_engine *engine, const gradoku_grid *puzzle,
                                     const gradoku_grid *grid, char *text, size_t room) {
    if (!engine || !grid || !text || room == 0)
        return GRADOKU_ERROR_ARGUMENT;
    *text = '\0';
    judge_grid(&engine->geometry, puzzle, grid, &(gk_words){text, room, 0});
    return GRADOKU_SUCCESS;
}
