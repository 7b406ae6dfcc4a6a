// Naked subsets, hidden subsets and fish.
//
// Each is a rule on a 9 x 9 matrix: a unit's cells by digits, or a digit's rows by columns. Call it
// a cut if some rows cover only as many columns, and another row has one of those columns too. The
// rows of a cut are a naked subset, the other rows are a hidden subset, and both remove the same.
//
// Most matrices have no cut, and one test shows that for all of them at once. Let a row lead to
// each row whose true column it covers. The rows that can be reached from one are as many as their
// columns. So there is a cut exactly if some path has no way back.
#include "passes/packed/board.h"

// Tries all sets of the open rows: the first five vary within a vector, and any others between
// vectors. The `rows` are the first words, and zeros follow. Returns false if the list is full.
SPECIALISED bool list_cuts(cut_list *list, int matrix, words32 rows, int open) {
    enum { WITHIN = 5 };
    words32 inside = NO_WORDS, outside = NO_WORDS, later[9 - WITHIN];
    UNROLLED(row, 9) {
        words32 columns = look_up_words(rows, EACH_WORD(row));
        words32 has_row = (words32)((WORD_NUMBERS >> row & 1) != 0);
        if (row < WITHIN) {
            ADD_COMMON(inside, columns, has_row);
            ADD_COMMON(outside, columns, ~has_row);
        } else {
            later[row - WITHIN] = columns;
        }
    }
    word_set real_sets = (word_set)first_bytes(open < WITHIN ? 1U << open : 32);
    // Two turns at least, so that the loop seldom ends where the CPU does not expect it.
    for (unsigned set = 0, end = open <= WITHIN + 1 ? 2 : 1U << (open - WITHIN); set < end; set++) {
        words32 covered = inside, others = outside;
        UNROLLED(row, 9 - WITHIN) {
            words32 has_row = EACH_WORD(0 - (set >> row & 1));
            ADD_COMMON(covered, later[row], has_row);
            others = BITWISE(X | (Y & ~Z), others, later[row], has_row);
        }
        words32 sizes = count_in_words(WORD_NUMBERS) + (uint16_t)count_of(set);
        word_set cuts = words_equal(count_in_words(covered), sizes) &
                        words_sharing(covered, others) & (set << WITHIN >> open ? 0 : real_sets);
        words32 found = covered | (uint16_t)(matrix << MATRIX_AT);
        store_bytes(list->of + list->count, (bytes64)compress_words(cuts, found));
        list->count += count_of(cuts);
        if (list->count > MOST_CUTS)
            return false;
    }
    list->open[matrix] = (uint8_t)open;
    return true;
}

static inline int size_of(cut some) {
    return count_of(some & NINE_BITS);
}

static inline int size_of_rest(const cut_list *list, cut some) {
    return list->open[some >> MATRIX_AT] - size_of(some);
}

// --- Subsets. A word is a unit. ---

SPECIALISED words32 at_position(const bands *board, uint16_t position) {
    words32 unit = WORD_NUMBERS, nth = unit % 9;
    words32 in_box = nth / 3 * 27 + nth % 3 * 3 + (uint16_t)(position / 3 * 9 + position % 3);
    words32 cells = ((nth * 9 + position) & (words32)(unit / 9 == 0)) |
                    ((nth + (uint16_t)(position * 9)) & (words32)(unit / 9 == 1)) |
                    (in_box & (words32)(unit / 9 == 2));
    return at_slots(board, in_band(SLOT_OF(cells)));
}

// Each cell takes in what the earlier ones that it leads to have reached. If that has no later
// cell's truth, it is all that the cell can reach. Those sets have each digit exactly once if every
// path has a way back, and not otherwise.
SPECIALISED word_set units_with_cuts(const words32 cells[9], const words32 truths[9]) {
    words32 reach[9], earlier = NO_WORDS, once = NO_WORDS, twice = NO_WORDS;
    UNROLLED(from, 9)
        reach[from] = cells[from];
    UNROLLED(via, 9) {
        UNROLLED(from, 9)
            if (from > via)
                reach[from] = choose_words(words_sharing(reach[from], truths[via]),
                                           reach[from] | reach[via], reach[from]);
        earlier |= truths[via];
        words32 whole = keep_words(words_apart(reach[via], earlier ^ NINE_BITS), reach[via]);
        ADD_COMMON(twice, once, whole);
        once |= whole;
    }
    return words_sharing(~once | twice, EACH_WORD(NINE_BITS)) & WHOLE_BAND;
}

// By size, up to that of a whole matrix.
static const pass_set naked_of_size[10] = {[2] = (pass_set)1 << GRADOKU_NAKED_PAIR,
                                           (pass_set)1 << GRADOKU_NAKED_TRIPLE,
                                           (pass_set)1 << GRADOKU_NAKED_QUAD};
static const pass_set hidden_of_size[10] = {[2] = (pass_set)1 << GRADOKU_HIDDEN_PAIR,
                                            (pass_set)1 << GRADOKU_HIDDEN_TRIPLE,
                                            (pass_set)1 << GRADOKU_HIDDEN_QUAD};
static const pass_set fish_of_size[10] = {[2] = (pass_set)1 << GRADOKU_X_WING,
                                          (pass_set)1 << GRADOKU_SWORDFISH,
                                          (pass_set)1 << GRADOKU_JELLYFISH};

// Marks the passes that no cut serves as idle.
SPECIALISED void note_idle(packed_board *board, const cut_list *list, const pass_set *by_columns,
                           const pass_set *by_rest) {
    pass_set idle = 0;
    UNROLLED(size, 5)
        idle |= by_columns[size] | by_rest[size];
    for (const cut *each = list->of; each < list->of + list->count; each++)
        idle &= ~(by_columns[size_of(*each)] | by_rest[size_of_rest(list, *each)]);
    board->idle |= idle;
}

static bool find_unit_cuts(packed_board *board) {
    cut_search *search = &board->cuts;
    if (lacks(board, UNIT_TRUTHS))
        UNROLLED(position, 9)
            search->unit_truths[position] = at_position(&board->solution, (uint16_t)position);
    bands all = either(&board->rivals, &board->solution);
    words32 cells[9];
    UNROLLED(position, 9)
        cells[position] = at_position(&all, (uint16_t)position);
    search->in_units.count = 0;
    FOR_EACH_BIT(unit, units_with_cuts(cells, search->unit_truths)) {
        words32 slots = search->unit_slots[unit];
        word_set open = nonzero_words(at_slots(&board->truths, slots)) & NINE_BITS;
        if (!list_cuts(&search->in_units, unit, compress_words(open, at_slots(&all, slots)),
                       count_of(open)))
            return false;
    }
    note_idle(board, &search->in_units, naked_of_size, hidden_of_size);
    return true;
}

SPECIALISED outcome apply_subsets(packed_board *board, bool is_hidden) {
    if (!(board->views & UNIT_CUTS) && !find_unit_cuts(board))
        return UNSURE;
    board->views |= UNIT_CUTS;
    const cut_list *list = &board->cuts.in_units;
    bands victims = {0};
    for (const cut *each = list->of; each < list->of + list->count; each++) {
        bool has_size = (is_hidden ? size_of_rest(list, *each) : size_of(*each)) == board->size;
        words32 digits = EACH_WORD(*each & NINE_BITS & -has_size);
        UNROLLED(band, 3)
            victims.of[band] |= keep_words(board->cuts.unit_cells[*each >> MATRIX_AT][band] &
                                               words_apart(board->truths.of[band], digits),
                                           digits);
    }
    return take_out(&board->rivals, &victims);
}

outcome gk_packed_naked_subset(packed_board *board) {
    return apply_subsets(board, false);
}

outcome gk_packed_hidden_subset(packed_board *board) {
    return apply_subsets(board, true);
}

// --- Fish. A bit is a digit, and the word in row a and column b says if a leads to b. ---

SPECIALISED words32 row_everywhere(const bands *board, int row) {
    return look_up_words(board->of[row / 3], in_band(WORD_NUMBERS % 9 + (uint16_t)(row % 3 * 9)));
}

SPECIALISED words32 column_everywhere(words32 band, int column) {
    return look_up_words(band, in_band(WORD_NUMBERS / 9 * 9 + (uint16_t)column));
}

// The rows of the matrices are named by their true columns.
SPECIALISED unsigned digits_with_cuts(const bands *places, const bands row_truths[9]) {
    bands reach = {0};
    UNROLLED(row, 9)
        UNROLLED(band, 3)
            ADD_COMMON(reach.of[band], row_truths[row].of[band], row_everywhere(places, row));
    UNROLLED(via, 9) {
        words32 onward = row_everywhere(&reach, via);
        UNROLLED(band, 3)
            ADD_COMMON(reach.of[band], column_everywhere(reach.of[band], via), onward);
    }
    bands back = turned(&reach);
    words32 one_way = NO_WORDS;
    UNROLLED(band, 3)
        one_way |= reach.of[band] ^ back.of[band];
    unsigned digits = 0;
    if (nonzero_words(one_way))
        UNROLLED(digit, DIGITS)
            digits |= (unsigned)(words_sharing(one_way, EACH_WORD(1 << digit)) != 0) << digit;
    return digits;
}

static bool find_fish_cuts(packed_board *board) {
    cut_search *search = &board->cuts;
    if (lacks(board, FISH_TRUTHS))
        UNROLLED(row, 9)
            UNROLLED(band, 3)
                search->row_truths[row].of[band] =
                    look_up_words(board->solution.of[row / 3],
                                  in_band(WORD_NUMBERS / 9 + (uint16_t)(row % 3 * 9 + band * 3)));
    bands places = either(&board->rivals, &board->solution);
    search->of_digits.count = 0;
    FOR_EACH_BIT(digit, digits_with_cuts(&places, search->row_truths)) {
        cell_set cells = cells_with(&places, 1U << digit),
                 open = cells_with(&board->truths, 1U << digit);
        words32 rows = NO_WORDS;
        int count = 0;
        UNROLLED(row, 9) {
            bool is_open = open >> 9 * row & NINE_BITS;
            rows = choose_words((word_set)is_open << count, EACH_WORD(cells >> 9 * row & NINE_BITS),
                                rows);
            count += is_open;
        }
        if (!list_cuts(&search->of_digits, digit, rows, count))
            return false;
    }
    note_idle(board, &search->of_digits, fish_of_size, fish_of_size);
    return true;
}

outcome gk_packed_fish(packed_board *board) {
    if (!(board->views & FISH_CUTS) && !find_fish_cuts(board))
        return UNSURE;
    board->views |= FISH_CUTS;
    const cut_list *list = &board->cuts.of_digits;
    bands victims = {0};
    for (const cut *each = list->of; each < list->of + list->count; each++) {
        bool has_size = size_of_rest(list, *each) == board->size || size_of(*each) == board->size;
        word_set covered = (word_set)(*each & NINE_BITS & -has_size) * IN_EACH_ROW;
        UNROLLED(band, 3) {
            words32 truths = board->truths.of[band] & (uint16_t)(1U << (*each >> MATRIX_AT));
            words32 outside = merged(merged(keep_words(~covered, truths), IN_TRIAD), ACROSS);
            victims.of[band] |= keep_words(covered, outside);
        }
    }
    return take_out(&board->rivals, &victims);
}

void gk_prepare_cuts(cut_search *search, const gk_geometry *geometry) {
    for (int unit = 0; unit < CLASSIC_UNITS; unit++) {
        for (int position = 0; position < 9; position++)
            search->unit_slots[unit][position] =
                (uint16_t)SLOT_OF(geometry->unit_cells[unit][position]);
        UNROLLED(band, 3)
            search->unit_cells[unit][band] = band_of(geometry->unit_sets[unit], band);
    }
}
