#include "grids/judge.h"

#include "idioms.h"

// Lengths that tell an attempt at a puzzle from other text.
enum { SHORTEST_PART = 20, HALF_A_GRID = 40, LONGEST_ID = 64 };
enum { WIDE_CELLS = WIDE_SIDE * WIDE_SIDE };

typedef struct {
    size_t cells, digits, clues, dots;
    size_t rules;      // Blanks that people also draw lines with.
    const char *stray; // The first byte that is no cell, or null.
} census;

static census take_census(span word) {
    census counts = {0};
    for (const char *at = word.data; at < span_end(word); at++) {
        counts.cells += is_cell(*at);
        counts.digits += is_digit(*at);
        counts.clues += is_clue(*at);
        counts.dots += *at == '.';
        counts.rules += *at == '-' || *at == '*' || *at == '_';
    }
    if (counts.cells < word.size)
        for (counts.stray = word.data; is_cell(*counts.stray);)
            counts.stray++;
    return counts;
}

bool has_clash(const char cells[CELLS]) {
    unsigned rows[SIDE] = {0}, columns[SIDE] = {0}, boxes[SIDE] = {0}, twice = 0;
    for (int row = 0; row < SIDE; row++) {
        for (int column = 0; column < SIDE; column++) {
            unsigned clue = (unsigned)is_clue(*cells) << (*cells & 15);
            unsigned *box = &boxes[row / 3 * 3 + column / 3];
            twice |= (rows[row] | columns[column] | *box) & clue;
            rows[row] |= clue, columns[column] |= clue, *box |= clue;
            cells++;
        }
    }
    return twice;
}

// As in 4.30021E+78. Some spreadsheets give the exponent three digits.
static bool is_rounded_number(span word) {
    if (word.size < 5 || word.size > HALF_A_GRID)
        return false;
    const char *sign = span_end(word) - 3;
    sign -= *sign == '0';
    bool has_exponent = *sign == '+' || (word.data[1] == '.' && is_among(*sign, "eE"));
    double value;
    return has_exponent && span_to_number(word, &value) && value > 1e40;
}

// Some programs number the digits from 0 to 8, and have a blank of another kind.
static bool counts_from_zero(span word, const census *counts) {
    size_t zeros = counts->digits - counts->clues;
    return word.size == CELLS && zeros > 0 && zeros <= SIDE && counts->digits + zeros < CELLS &&
           !memchr(word.data, '9', CELLS);
}

// Any letter or sign will do as a blank, if it is the only one and the clues then obey the rules.
static bool has_own_blank(span word, const census *counts) {
    size_t blanks = 0;
    for (size_t i = 0; i < CELLS; i++)
        blanks += word.data[i] == *counts->stray;
    return blanks >= SIDE && blanks + counts->clues == CELLS && counts->clues >= FEWEST_CLUES &&
           !is_among(*counts->stray, ",;\t|\1") && !has_clash(word.data);
}

static fault fault_of_count(size_t cells) {
    if (cells == CANDIDATES)
        return (fault){FAULT_PENCIL_MARKS, CANDIDATES};
    return (fault){cells == WIDE_CELLS ? FAULT_SIXTEEN : FAULT_CELL_COUNT, (uint32_t)cells};
}

static fault find_fault(span word, const census *counts) {
    if (word.size == 0)
        return (fault){FAULT_EMPTY, 0};
    if (counts->digits == word.size && word.size < CELLS && word.size > LONGEST_ID &&
        *word.data != '0')
        return (fault){FAULT_LOST_ZEROS, (uint32_t)word.size};
    if (!counts->stray && word.size == CELLS)
        return (fault){counts_from_zero(word, counts) ? FAULT_FROM_ZERO : FAULT_NONE, 0};
    if (!counts->stray || word.size == WIDE_CELLS)
        return fault_of_count(word.size);
    if (counts->cells < FEWEST_CLUES)
        return (fault){FAULT_OTHER_TEXT, 0};
    if (word.size == CELLS && has_own_blank(word, counts))
        return (fault){FAULT_NONE, 0};
    uint32_t cell = (uint32_t)(counts->stray - word.data);
    return *counts->stray == LONG_VALUE
               ? (fault){FAULT_LONG_VALUE, cell + 1}
               : (fault){FAULT_STRAY_LETTER, 256 * cell + (unsigned char)*counts->stray};
}

static likeness likeness_of_faulty(span word, const census *counts) {
    bool is_decoration = counts->clues == 0 && (counts->rules > 0 || word.size <= LONGEST_ID);
    bool is_real_number =
        counts->dots == 1 && word.size < HALF_A_GRID && span_to_number(word, NULL);
    if (is_decoration || is_real_number)
        return LIKE_NOTHING;
    if (word.size < SHORTEST_PART) {
        bool is_dotted = counts->dots > 3 && counts->clues > 1 && !counts->stray;
        return word.size > SIDE && is_dotted ? LIKE_PART : LIKE_NOTHING;
    }
    bool has_its_size =
        (word.size >= CELLS - 2 && word.size <= CELLS + 2) || word.size == WIDE_CELLS;
    if (has_its_size && counts->cells >= FEWEST_CLUES)
        return LIKE_BROKEN;
    if (10 * counts->cells < 9 * word.size)
        return LIKE_NOTHING;
    return word.size <= LONGEST_ID && counts->cells < counts->digits + 5 ? LIKE_PART : LIKE_BROKEN;
}

void judge(span cells, reading *result) {
    result->fault = (fault){FAULT_NONE, 0};
    if (cells.size != CELLS || !read_cells(cells.data, &result->grid)) {
        census counts = take_census(cells);
        bool is_rounded = is_rounded_number(cells);
        result->fault = is_rounded ? (fault){FAULT_ROUNDED, 0} : find_fault(cells, &counts);
        if (result->fault.kind != FAULT_NONE) {
            result->likeness = is_rounded ? LIKE_BROKEN : likeness_of_faulty(cells, &counts);
            return;
        }
        for (size_t i = 0; i < CELLS; i++)
            result->grid.cells[i] = is_clue(cells.data[i]) ? cells.data[i] : '.';
    }
    result->likeness = memchr(result->grid.cells, '.', CELLS) ? LIKE_PUZZLE : LIKE_FULL;
}

void judge_values(span cells, reading *result) {
    judge(cells, result);
    if (result->fault.kind == FAULT_LOST_ZEROS)
        result->fault.kind = FAULT_CELL_COUNT;
    if (result->fault.kind != FAULT_NONE && cells.size < HALF_A_GRID)
        result->likeness = LIKE_NOTHING;
}
