#include "explain/verdict.h"

#include "steps/wording.h"

enum { ALL_DIGITS = 0x1ff };

const char *verdict_name(verdict result) {
    static const char *const names[VERDICT_COUNT] = {"correct", "incomplete", "wrong", "malformed"};
    return names[result];
}

static bool keeps_clues(const gradoku_grid *puzzle, const gradoku_grid *grid) {
    byte_vector changed = {0};
    // Six vectors, 13 cells apart, end at the last cell.
    for (size_t at = 0; at + sizeof changed <= CELLS; at += 13) {
        byte_vector clues = load_bytes(puzzle->cells + at);
        changed |= (byte_vector)(clues != '.') & (clues ^ load_bytes(grid->cells + at));
    }
    return !any_byte(changed);
}

// Nearly every grid is correct, so this asks only that, and quickly.
static bool has_every_digit_in_every_unit(const gk_geometry *geometry, const gradoku_grid *grid) {
    static const uint16_t bits[256] = {['1'] = 1, 2, 4, 8, 16, 32, 64, 128, 256};
    unsigned seen[MAX_UNITS] = {0};
#pragma GCC unroll 81
    for (int cell = 0; cell < CELLS; cell++) {
        unsigned bit = bits[(unsigned char)grid->cells[cell]];
        seen[FIRST_ROW + row_of(cell)] |= bit;
        seen[FIRST_COLUMN + column_of(cell)] |= bit;
        seen[FIRST_BOX + box_of(cell)] |= bit;
        seen[DIAGONAL] |= row_of(cell) == column_of(cell) ? bit : 0;
        seen[ANTIDIAGONAL] |= row_of(cell) + column_of(cell) == 8 ? bit : 0;
    }
    unsigned everywhere = geometry->diagonal ? seen[DIAGONAL] & seen[ANTIDIAGONAL] : ALL_DIGITS;
    for (int unit = 0; unit < CLASSIC_UNITS; unit++)
        everywhere &= seen[unit];
    return everywhere == ALL_DIGITS;
}

static bool find_changed_clue(const gradoku_grid *puzzle, const gradoku_grid *grid,
                              buffer *detail) {
    for (int cell = 0; cell < CELLS; cell++) {
        char clue = puzzle->cells[cell], entry = grid->cells[cell];
        if (clue != '.' && entry != '.' && entry != clue) {
            buffer_printf(detail, "the clue %c at %s has become %c", clue, gk_cell_name(cell).text,
                          entry);
            return true;
        }
    }
    return false;
}

static bool find_broken_unit(const gk_geometry *geometry, const gradoku_grid *grid,
                             buffer *detail) {
    for (int unit = 0; unit < geometry->unit_count; unit++) {
        const uint8_t *found[DIGITS] = {0};
        for (int position = 0; position < 9; position++) {
            const uint8_t *cell = &geometry->unit_cells[unit][position];
            int digit = digit_at(grid, *cell);
            if (digit == BLANK)
                continue;
            if (found[digit]) {
                buffer_printf(detail, "%s has %d at both %s and %s", gk_unit_name(unit).text,
                              digit + 1, gk_cell_name(*found[digit]).text,
                              gk_cell_name(*cell).text);
                return true;
            }
            found[digit] = cell;
        }
    }
    return false;
}

verdict judge_grid(const gk_geometry *geometry, const gradoku_grid *puzzle,
                   const gradoku_grid *grid, buffer *detail) {
    if (has_every_digit_in_every_unit(geometry, grid) && (!puzzle || keeps_clues(puzzle, grid)))
        return VERDICT_CORRECT;
    if ((puzzle && find_changed_clue(puzzle, grid, detail)) ||
        find_broken_unit(geometry, grid, detail))
        return VERDICT_WRONG;
    int first = 0, blanks = CELLS - gk_count_clues(grid);
    while (grid->cells[first] != '.')
        first++;
    if (blanks == 1)
        buffer_printf(detail, "%s is blank", gk_cell_name(first).text);
    else
        buffer_printf(detail, "%d cells are blank; the first is %s", blanks,
                      gk_cell_name(first).text);
    return VERDICT_INCOMPLETE;
}
