// A nested test is costly, and a board has some 170 rivals. But the hidden singles that follow
// remove most of those anyway. So their rounds are played here, and a rival is tested only if a
// single depends on it.
#include "passes/solo/verdicts.h"

// The open cells of a board.
typedef struct {
    cell_set truths[DIGITS], rivals[DIGITS];
} outlook;

static void fill_cells(const gk_geometry *geometry, outlook *board, cell_set cells) {
    for (int digit = 0; digit < DIGITS; digit++) {
        board->rivals[digit] &= ~cells;
        FOR_EACH_CELL(cell, board->truths[digit] & cells)
            board->rivals[digit] &= ~geometry->peers[cell];
        board->truths[digit] &= ~cells;
    }
}

static inline cell_set untested(const verdicts *known, const outlook *board, int digit) {
    return board->rivals[digit] & ~(known->refuted[digit] | known->survivors[digit]);
}

// A test ranks higher if fewer are needed with it, and then if it is worth more.
typedef struct {
    gk_candidate rival;
    int rank;
} choice;

static inline void offer(choice *best, const verdicts *known, int digit, cell_set rivals,
                         int needed) {
    FOR_EACH_CELL(cell, rivals) {
        int rank = (DIGITS - needed) << 16 | known->worth[digit][cell];
        if (rank > best->rank)
            *best = (choice){candidate_at(cell, digit), rank};
    }
}

// Finds the cells that are known to be hidden singles of a digit. Returns a test towards another,
// in the unit that needs the fewest; or a rank of zero if every other is known not to be one.
static choice next_single(const verdicts *known, const gk_geometry *geometry, const outlook *board,
                          int digit, cell_set *singles) {
    choice best = {0};
    cell_set unknown = untested(known, board, digit);
    uint32_t hopeless = units_of(geometry, board->rivals[digit] & known->survivors[digit]);
    uint32_t contested = units_of(geometry, unknown) | hopeless;
    FOR_EACH_CELL(cell, board->truths[digit] & ~*singles) {
        if (geometry->unit_bits[cell] & ~contested) {
            *singles |= only_cell(cell);
            continue;
        }
        FOR_EACH_BIT(unit, geometry->unit_bits[cell] & ~hopeless) {
            cell_set rivals = unknown & geometry->unit_sets[unit];
            offer(&best, known, digit, rivals, count_cells(rivals));
        }
    }
    return best;
}

// The cheapest cells go first, as their tests settle others on the way.
static cell_set find_singles(verdicts *known, const gk_geometry *geometry, const outlook *board) {
    cell_set singles = 0, examined[DIGITS];
    choice of_digit[DIGITS] = {0};
    for (bool is_first = true;; is_first = false) {
        choice best = {0};
        for (int digit = 0; digit < DIGITS; digit++) {
            if (is_first || examined[digit] != untested(known, board, digit))
                of_digit[digit] = next_single(known, geometry, board, digit, &singles);
            examined[digit] = untested(known, board, digit);
            best = of_digit[digit].rank > best.rank ? of_digit[digit] : best;
        }
        if (!best.rank)
            return singles;
        known->test(known, best.rival);
    }
}

void gk_refute_enough(verdicts *known, const gk_geometry *geometry, const gk_board *board,
                      const cell_set truths[DIGITS], latitude allowed) {
    outlook left;
    UNROLLED(digit, DIGITS) {
        left.truths[digit] = truths[digit] & board->open;
        left.rivals[digit] = board->places[digit] & ~truths[digit];
    }
    for (cell_set singles;
         allowed == SAME_SINGLES && (singles = find_singles(known, geometry, &left));)
        fill_cells(geometry, &left, singles);
    for (;;) {
        choice next = {0};
        for (int digit = 0; digit < DIGITS; digit++)
            offer(&next, known, digit, untested(known, &left, digit), 0);
        if (!next.rank)
            return;
        known->test(known, next.rival);
    }
}
