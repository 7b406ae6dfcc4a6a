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

// A filled row has this besides its truth, so it covers too many columns to be part of a cut.
enum { FILLED = 1 << 15 };

// Tries all 512 sets of rows: the first five rows vary within a vector, and the others between
// vectors. Returns false if the list is full.
SPECIALISED bool list_cuts(cut_list *list, int matrix, const uint16_t *rows, int step) {
    words32 within = NO_WORDS, between[16] = {NO_WORDS};
    int open = 0;
    UNROLLED(row, 9) {
        uint16_t columns = rows[row * step];
        open += columns < FILLED;
        if (row < 5)
            within |=
                keep_words(words_sharing(WORD_NUMBERS, EACH_WORD(1 << row)), EACH_WORD(columns));
        else
            UNROLLED(lower, 1 << (row - 5))
                between[lower + (1 << (row - 5))] = between[lower] | columns;
    }
    words32 not_within = look_up_words(within, WORD_NUMBERS ^ 31) & NINE_BITS;
    uint16_t found[512 + 32];
    int count = 0;
    UNROLLED(set, 16) {
        words32 covered = within | between[set];
        words32 others = BITWISE(X | (Y & Z), not_within, between[15 - set], EACH_WORD(NINE_BITS));
        words32 sizes = count_in_words(WORD_NUMBERS) + (uint16_t)count_of((unsigned)set);
        word_set cuts =
            words_equal(count_in_words(covered), sizes) & words_sharing(covered, others);
        store_bytes(found + count, (bytes64)compress_words(cuts, covered));
        count += count_of(cuts);
    }
    if (list->count + count > MOST_CUTS)
        return false;
    for (int i = 0; i < count; i++)
        list->of[list->count++] =
            (cut){(uint8_t)matrix, (uint8_t)(open - count_of(found[i])), found[i]};
    return true;
}

// The candidates of the open cells, and the digits of the others.
SPECIALISED bands marked_filled(const packed_board *board) {
    bands all = either(&board->rivals, &board->solution);
    UNROLLED(band, 3)
        all.of[band] = choose_words(words_apart(board->truths.of[band], board->truths.of[band]),
                                    all.of[band] | FILLED, all.of[band]);
    return all;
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
        idle &= ~(by_columns[count_of(each->columns)] | by_rest[each->rest]);
    board->idle |= idle;
}

static bool find_unit_cuts(packed_board *board) {
    cut_search *search = &board->cuts;
    if (lacks(board, UNIT_TRUTHS))
        UNROLLED(position, 9)
            search->unit_truths[position] = at_position(&board->solution, (uint16_t)position);
    bands all = marked_filled(board);
    words32 cells[9];
    UNROLLED(position, 9)
        cells[position] = at_position(&all, (uint16_t)position);
    search->in_units.count = 0;
    FOR_EACH_BIT(unit, units_with_cuts(cells, search->unit_truths))
        if (!list_cuts(&search->in_units, unit, (const uint16_t *)opaque(cells) + unit, 32))
            return false;
    note_idle(board, &search->in_units, naked_of_size, hidden_of_size);
    return true;
}

SPECIALISED outcome apply_subsets(packed_board *board, bool is_hidden) {
    if (lacks(board, UNIT_CUTS) && !find_unit_cuts(board))
        return UNSURE;
    const cut_list *list = &board->cuts.in_units;
    bands victims = {0};
    for (const cut *each = list->of; each < list->of + list->count; each++) {
        bool has_size = (is_hidden ? each->rest : count_of(each->columns)) == board->size;
        words32 digits = EACH_WORD(each->columns & -has_size);
        UNROLLED(band, 3)
            victims.of[band] |= keep_words(band_of(board->geometry->unit_sets[each->matrix], band) &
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
        cell_set cells = cells_with(&places, 1U << digit);
        cell_set open = cells_with(&board->truths, 1U << digit);
        uint16_t rows[9];
        UNROLLED(row, 9)
            rows[row] = (uint16_t)((cells >> 9 * row & NINE_BITS) |
                                   (open >> 9 * row & NINE_BITS ? 0 : FILLED));
        if (!list_cuts(&search->of_digits, digit, rows, 1))
            return false;
    }
    note_idle(board, &search->of_digits, fish_of_size, fish_of_size);
    return true;
}

outcome gk_packed_fish(packed_board *board) {
    if (lacks(board, FISH_CUTS) && !find_fish_cuts(board))
        return UNSURE;
    const cut_list *list = &board->cuts.of_digits;
    bands victims = {0};
    for (const cut *each = list->of; each < list->of + list->count; each++) {
        bool has_size = each->rest == board->size || count_of(each->columns) == board->size;
        word_set covered = (word_set)(each->columns & -has_size) * IN_EACH_ROW;
        UNROLLED(band, 3) {
            words32 truths = board->truths.of[band] & (uint16_t)(1U << each->matrix);
            words32 outside = merged(merged(keep_words(~covered, truths), IN_TRIAD), ACROSS);
            victims.of[band] |= keep_words(covered, outside);
        }
    }
    return take_out(&board->rivals, &victims);
}
