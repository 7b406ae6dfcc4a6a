// Sue de Coq. The pattern uses up its digits, so each is true in one of its cells. The core's
// rivals that are not true in the core are therefore shared out between the two wings; and a wing
// is the homes of its share, with those of their rivals in turn. Within a unit, a truth names its
// cell.
#include "passes/solo/position.h"

// A set of digits for each of the first eight.
typedef uint16_t by_digit __attribute__((vector_size(16), may_alias));

typedef struct {
    _Alignas(by_digit) uint16_t at_home[UNIT_SLOTS][16]; // Candidates, or zero if it is filled.
    uint16_t in_cell[CELLS];
    position *at;
    bool removed;
} sue_search;

typedef struct {
    digit_set digits, truths;
    int units[2];
} core;

// The digits of the least wing that has the homes of these.
static inline digit_set wing_of(const uint16_t at_home[DIGITS], digit_set homes,
                                digit_set in_core) {
    digit_set digits = 0;
    for (digit_set done = in_core; homes; homes = digits & ~done) {
        done |= homes & -homes;
        digits |= at_home[__builtin_ctz(homes)];
    }
    return digits;
}

// A wing may also take in any further cells that keep clear of the other's share of the core.
static void remove_beside(sue_search *search, const core *some, int unit, digit_set own,
                          digit_set barred) {
    const uint16_t *at_home = search->at_home[unit];
    digit_set open = 0;
    UNROLLED(digit, DIGITS)
        open |= at_home[digit];
    FOR_EACH_BIT(z, open & ~barred) {
        digit_set wing = own | wing_of(at_home, 1U << z & ~some->truths, some->truths);
        FOR_EACH_BIT(truth, wing & barred ? 0 : open & ~(wing | some->truths)) {
            if (at_home[truth] >> z & 1) {
                remove_rival(search->at->board,
                             candidate_at(search->at->graph.home[truth][unit], z));
                search->removed = true;
            }
        }
    }
}

// Given the digits of the two wings so far, gives the next stray digit to each in turn.
static void share_out(sue_search *search, const core *some, digit_set first, digit_set second) {
    digit_set strays = some->digits & ~some->truths, undecided = strays & ~(first | second);
    if (first & second & some->digits || !(strays & ~first) || !(strays & ~second))
        return;
    if (undecided) {
        digit_set next = undecided & -undecided;
        share_out(search, some,
                  first | wing_of(search->at_home[some->units[0]], next, some->truths), second);
        share_out(search, some, first,
                  second | wing_of(search->at_home[some->units[1]], next, some->truths));
        return;
    }
    remove_beside(search, some, some->units[0], first, second & some->digits);
    remove_beside(search, some, some->units[1], second, first & some->digits);
}

// Each stray's home in one unit must be clear of some other's home in the other, within the core's
// digits. Few cores pass this, though it lets off the ninth digit, and it takes no branch.
static inline bool may_be_shared(const sue_search *search, const core *some) {
    const by_digit own = {1, 2, 4, 8, 16, 32, 64, 128};
    uint16_t strays = (uint16_t)(some->digits & ~some->truths), digits = (uint16_t)some->digits;
    const uint16_t *at_home[] = {search->at_home[some->units[0]], search->at_home[some->units[1]]};
    by_digit is_no_stray = (by_digit)((own & strays) == 0), fits = is_no_stray, homes[2];
    uint16_t last_homes[2];
    UNROLLED(side, 2) {
        homes[side] = (*(const by_digit *)at_home[side] & digits) | is_no_stray;
        last_homes[side] = strays >> 8 ? at_home[side][8] : UINT16_MAX;
    }
    UNROLLED(other, DIGITS)
        fits |=
            (by_digit)((homes[0] & (uint16_t)(other < 8 ? homes[1][other % 8] : last_homes[1])) ==
                       0) |
            (by_digit)((homes[1] & (uint16_t)(other < 8 ? homes[0][other % 8] : last_homes[0])) ==
                       0);
    return !any_cell((cell_vector)~fits);
}

bool gk_sue_de_coq(position *at) {
    const gk_geometry *geometry = at->geometry;
    const candidate_graph *graph = graph_at(at);
    sue_search search = {.at = at};
    uint16_t truth_in[CELLS] = {0};
    for (int i = 0; i < graph->rival_count; i++)
        search.in_cell[graph->rivals[i].cell] |= (uint16_t)(1U << graph->rivals[i].digit);
    for (int i = 0; i < graph->truth_count; i++) {
        gk_candidate truth = graph->truths[i];
        search.in_cell[truth.cell] |= truth_in[truth.cell] = (uint16_t)(1U << truth.digit);
        UNROLLED(which, DIAGONAL_UNITS_EACH)
            search.at_home[geometry->cell_units[truth.cell][which]][truth.digit] =
                search.in_cell[truth.cell];
    }
    core cores[4 * MAX_TRIADS + 1], *end = cores;
    for (const gk_triad *triad = geometry->triads; triad < geometry->triads + geometry->triad_count;
         triad++) {
        UNROLLED(left_out, 4) {
            core some = {.units = {triad->line, triad->box}};
            UNROLLED(i, 3) {
                some.digits |= i == left_out ? 0 : search.in_cell[triad->members[i]];
                some.truths |= i == left_out ? 0 : truth_in[triad->members[i]];
            }
            *end = some;
            end += (__builtin_popcount(some.truths) == 2 + (left_out == 3)) &
                   (__builtin_popcount(some.digits ^ some.truths) >= 2);
        }
    }
    core *hopeful = cores;
    for (const core *some = cores; some < end; some++) {
        *hopeful = *some;
        hopeful += may_be_shared(&search, some);
    }
    for (const core *some = cores; some < hopeful; some++)
        share_out(&search, some, 0, 0);
    return search.removed;
}
