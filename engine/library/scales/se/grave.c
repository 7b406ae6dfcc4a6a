// The bivalue universal grave (BUG).
//
// A board on which every open cell has two candidates, and every digit two places in each unit,
// is a grave, and has an even number of solutions. So if some extra candidates are all that keep a
// board from being a grave, one of those extras is true. A cell with more than two is crowded.
#include "scales/se/techniques.h"

typedef struct {
    victim_set extras;
    cell_set cells; // That have extras.
    unsigned digits;
} grave;

static unsigned extras_in(const grave *bug, int cell) {
    unsigned digits = 0;
    UNROLLED(digit, DIGITS)
        digits |= (unsigned)has_cell(bug->extras.cells[digit], cell) << digit;
    return digits;
}

// A digit with three or more places in a unit has an extra there, in one of the crowded cells.
// Where it has several of those, Sukaku Explainer takes them all, if no other digit is in excess.
static bool find_extras(const se_puzzle *s, cell_set crowded, grave *bug) {
    unsigned in_excess = 0;
    cell_set all_suspects = 0;
    for (int digit = 0; digit < DIGITS; digit++) {
        for (int unit = 0; unit < CLASSIC_UNITS; unit++) {
            if (count_bits(s->marks.spots[digit][unit]) <= 2)
                continue;
            cell_set suspects = s->board.places[digit] & cells_of(s, unit) & crowded;
            if (!suspects)
                return false;
            in_excess |= 1U << digit;
            all_suspects |= suspects;
            if (count_cells(suspects) == 1) {
                bug->extras.cells[digit] |= suspects;
                bug->cells |= suspects;
                bug->digits |= 1U << digit;
            }
        }
    }
    if (s->is_sukaku && count_bits(in_excess) == 1) {
        bug->extras.cells[lowest_bit(in_excess)] = bug->cells = all_suspects;
        bug->digits = in_excess;
    }
    return bug->cells == crowded;
}

static bool is_grave(const se_puzzle *s, const grave *bug) {
    FOR_EACH_CELL(cell, bug->cells)
        if (count_bits(s->marks.digits[cell] & ~extras_in(bug, cell)) != 2)
            return false;
    for (int digit = 0; digit < DIGITS; digit++) {
        cell_set rest = s->board.places[digit] & ~bug->extras.cells[digit];
        for (int unit = 0; unit < CLASSIC_UNITS; unit++) {
            int places = count_cells(rest & cells_of(s, unit));
            if (places != 0 && places != 2)
                return false;
        }
    }
    return true;
}

// Type 4: two cells are the only places in their unit of a digit that is not an extra.
static bool keep_shared_digit(se_puzzle *s, const grave *bug) {
    int first = first_cell(bug->cells);
    if (count_cells(bug->cells) != 2 || !(bug->cells & peers_of(s, first)))
        return false;
    unsigned shared = ALL_NINE & ~bug->digits;
    FOR_EACH_CELL(cell, bug->cells)
        shared &= s->marks.digits[cell];
    if (count_bits(shared) != 1)
        return false;
    victim_set victims = {0};
    FOR_EACH_CELL(cell, bug->cells)
        doom(&victims, ALL_NINE & ~(shared | extras_in(bug, cell)), only_cell(cell));
    return gk_se_remove_all(s, &victims);
}

// Type 3: the cells lie in one unit, and act as one cell that holds the extras.
static int use_naked_set(se_puzzle *s, const grave *bug) {
    enum { SIZES = 5 };
    // Sudoku Explainer goes by unit and then by size, and Sukaku Explainer the other way.
    for (int turn = 0; turn < 3 * SIZES; turn++) {
        int unit =
            s->addresses[first_cell(bug->cells)].units[s->is_sukaku ? turn % 3 : turn / SIZES];
        int others = 1 + (s->is_sukaku ? turn / 3 : turn % SIZES);
        victim_set victims;
        if (!(bug->cells & ~cells_of(s, unit)) &&
            gk_se_merged_naked_set(s, unit, bug->cells, bug->digits, others, &victims)) {
            gk_se_remove_all(s, &victims);
            return SE_GRAVE + 1 + others;
        }
    }
    return SE_NOTHING;
}

int gk_se_grave(se_puzzle *s, scratch *room, int size) {
    (void)room, (void)size;
    cell_set crowded = s->board.open & ~find_small_cells(s).two, seeing_all = ALL_CELLS;
    FOR_EACH_CELL(cell, crowded)
        seeing_all &= peers_of(s, cell);
    grave bug = {0};
    if (!seeing_all || !find_extras(s, crowded, &bug) || !is_grave(s, &bug))
        return SE_NOTHING;
    if (count_cells(bug.cells) == 1) { // Type 1.
        victim_set victims = {0};
        doom(&victims, ALL_NINE & ~bug.digits, bug.cells);
        return gk_se_remove_all(s, &victims) ? SE_GRAVE : SE_NOTHING;
    }
    bool one_digit = count_bits(bug.digits) == 1; // Type 2.
    if ((one_digit && gk_se_remove(s, lowest_bit(bug.digits), seeing_all)) ||
        keep_shared_digit(s, &bug))
        return SE_GRAVE + 1;
    return one_digit ? SE_NOTHING : use_naked_set(s, &bug);
}
