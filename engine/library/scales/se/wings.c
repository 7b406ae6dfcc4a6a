// Wings: the XY-wing and the XYZ-wing, and Sukaku Explainer's large ones.
#include "scales/se/techniques.h"

// A pivot sees two pincers, of two candidates each, that share one digit. One of the three has it.
// The first such wing in reading order is applied.
int gk_se_small_wing(se_puzzle *s, scratch *room, int pivot_size) {
    (void)room;
    small_cells small = find_small_cells(s);
    FOR_EACH_CELL(pivot, pivot_size == 2 ? small.two : small.three) {
        unsigned digits = s->marks.digits[pivot];
        for (cell_set pincers = small.two & peers_of(s, pivot); pincers; pincers &= pincers - 1) {
            int first = first_cell(pincers);
            unsigned own = s->marks.digits[first];
            if (count_bits(own & digits) != pivot_size - 1)
                continue;
            // Pincers that see each other would form a naked triplet with the pivot.
            FOR_EACH_CELL(second, pincers & ~peers_of(s, first) & ~only_cell(first)) {
                unsigned other = s->marks.digits[second];
                if ((pivot_size == 2 ? own ^ other : own | other) == digits &&
                    gk_se_remove(s, lowest_bit(own & other),
                                 peers_of(s, first) & peers_of(s, second) &
                                     (pivot_size == 2 ? ALL_CELLS : peers_of(s, pivot))))
                    return pivot_size == 2 ? SE_XY_WING : SE_XYZ_WING;
            }
        }
    }
    return SE_NOTHING;
}

// The body of a large wing is some cells of a unit, with one digit more than it has cells. The tip
// is a cell with two of those digits. A digit of the tip is restricted if the tip sees all its
// places in the body. Then the tip or the body has the tip's other digit.
typedef struct {
    int unit, size;
    unsigned spots, digits;
    cell_set seeing[DIGITS]; // The places of each digit that see all its places in the body.
} wing_body;

typedef struct {
    int rank; // The lower, the better.
    cell_set body;
    victim_set victims;
} large_wing;

enum { RANKS_OF_A_RATING = 1 << 20 };

static int rate_large_wing(int size, int widest) {
    if (size == 4)
        return SUKAKU_WING_OF_4 + (widest == 3);
    if (size == 5)
        return SUKAKU_WING_OF_5 + (widest == 3 ? 2 : widest < 5);
    return size == 6 ? SUKAKU_WING_OF_6 : SUKAKU_WING_OF_7;
}

static void offer_wing(const se_puzzle *s, const wing_body *body, int tip, large_wing *best) {
    large_wing wing = {0};
    unsigned pair = s->marks.digits[tip], restricted = 0, removed = 0;
    FOR_EACH_BIT(digit, pair)
        restricted |= (unsigned)has_cell(body->seeing[digit], tip) << digit;
    // With both restricted, the tip takes one digit from the body, which must use all the others.
    int removals = 0, widest = 0, total = 0;
    FOR_EACH_BIT(digit, restricted == pair ? body->digits : pair ^ restricted) {
        cell_set lost = body->seeing[digit] & (pair >> digit & 1 ? peers_of(s, tip) : ALL_CELLS);
        wing.victims.cells[digit] = lost;
        removals += count_cells(lost);
        removed |= (unsigned)(lost != 0) << digit;
    }
    if (!removed)
        return;
    FOR_EACH_BIT(position, body->spots) {
        int cell = cell_at(s, body->unit, position), width = count_bits(s->marks.digits[cell]);
        wing.body |= only_cell(cell);
        widest = width > widest ? width : widest;
        total += width;
    }
    bool is_plain = at_most_one(removed) && removed & pair;
    int total_as_text = total < 10 ? 10 * total : total; // So 9 beats 8, and 8 beats 12.
    int rank = then_by(then_by(then_by(CELLS - removals, is_plain, 2), DIGITS - widest, DIGITS),
                       99 - total_as_text, 100);
    wing.rank = then_by(rate_large_wing(body->size, widest), rank, RANKS_OF_A_RATING);
    cell_set differing = wing.body ^ best->body;
    if (wing.rank != best->rank ? wing.rank < best->rank
                                : (wing.body & differing & -differing) != 0)
        *best = wing;
}

static void offer_tips(const se_puzzle *s, wing_body *body, cell_set tips, large_wing *best) {
    FOR_EACH_BIT(digit, ALL_NINE & ~body->digits)
        tips &= ~s->board.places[digit];
    if (!tips)
        return;
    cell_set restricting = 0;
    FOR_EACH_BIT(digit, body->digits) {
        body->seeing[digit] =
            s->board.places[digit] &
            seeing_spots(s, body->unit, s->marks.spots[digit][body->unit] & body->spots);
        restricting |= body->seeing[digit];
    }
    FOR_EACH_CELL(tip, tips & restricting)
        offer_wing(s, body, tip, best);
}

int gk_se_large_wing(se_puzzle *s, scratch *room, int size) {
    (void)room;
    cell_set *examined = s->examined[FOR_LARGE_WINGS + size - 4];
    cell_set pairs = find_small_cells(s).two, changed = changed_since(s, examined);
    large_wing best = {.rank = INT_MAX};
    for (int unit = 0; unit < CLASSIC_UNITS; unit++) {
        // A tip in the body's unit would form a naked set with it, and those have found nothing.
        cell_set tips =
            pairs & ~cells_of(s, unit) & (changed & cells_of(s, unit) ? ALL_CELLS : changed);
        if (!tips || open_cells_in(s, unit) < size)
            continue;
        // Each usable cell in turn is added to all the sets so far that can take it.
        struct {
            uint16_t spots, digits;
        } sets[1 << 9];
        size_t count = 1;
        sets[0].spots = sets[0].digits = 0;
        for (int position = 0; position < 9; position++) {
            uint16_t digits = s->marks.digits[cell_at(s, unit, position)];
            for (size_t i = 0, known = digits ? count : 0; i < known; i++) {
                sets[count].spots = (uint16_t)(sets[i].spots | 1U << position);
                sets[count].digits = sets[i].digits | digits;
                count += count_bits(sets[count].digits) <= size;
            }
        }
        for (size_t i = 0; i < count; i++) {
            if (count_bits(sets[i].spots) != size - 1 || count_bits(sets[i].digits) != size)
                continue;
            wing_body body;
            body.unit = unit;
            body.size = size;
            body.spots = sets[i].spots;
            body.digits = sets[i].digits;
            offer_tips(s, &body, tips, &best);
        }
    }
    if (gk_se_remove_all(s, &best.victims))
        return best.rank / RANKS_OF_A_RATING;
    note_examined(s, examined);
    return SE_NOTHING;
}
