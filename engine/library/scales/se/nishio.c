// Nishio: a supposition about one digit ends in a contradiction, by that digit's singles alone.
#include "scales/se/conclusions.h"
#include "scales/se/techniques.h"

// The places of a digit where the wrong supposition ends in a contradiction, so that only those
// need a trace. All are followed at once: bit n of each word supposes that the nth place is false
// if the solution has it, and true if not.
static cell_set refutable_places(const se_puzzle *s, int digit) {
    uint8_t cells[MOST_OPEN];
    uint64_t possible[MOST_OPEN], placed[MOST_OPEN], refuted = 0;
    int count = 0;
    FOR_EACH_CELL(cell, s->board.places[digit]) {
        uint64_t own = UINT64_C(1) << count;
        bool is_true = true_digit(s, cell) == digit;
        possible[count] = is_true ? ~own : UINT64_MAX;
        placed[count] = is_true ? 0 : own;
        cells[count++] = (uint8_t)cell;
    }
    for (uint64_t changed = UINT64_MAX; changed & ~refuted;) {
        struct {
            uint64_t taken, one, two; // The digit is placed; has at least one place; at least two.
        } units[CLASSIC_UNITS] = {0};
        for (int i = 0; i < count; i++) {
            UNROLLED(k, 3) {
                int unit = s->addresses[cells[i]].units[k];
                refuted |= units[unit].taken & placed[i]; // Twice in one unit.
                units[unit].taken |= placed[i];
            }
        }
        for (int i = 0; i < count; i++) {
            const uint8_t *in = s->addresses[cells[i]].units;
            possible[i] &=
                placed[i] | ~(units[in[0]].taken | units[in[1]].taken | units[in[2]].taken);
            UNROLLED(k, 3) {
                units[in[k]].two |= units[in[k]].one & possible[i];
                units[in[k]].one |= possible[i];
            }
        }
        changed = 0;
        for (int i = 0; i < count; i++) {
            const uint8_t *in = s->addresses[cells[i]].units;
            uint64_t alone =
                possible[i] & ~(units[in[0]].two & units[in[1]].two & units[in[2]].two);
            refuted |= ~(units[in[0]].one & units[in[1]].one & units[in[2]].one);
            changed |= alone & ~placed[i];
            placed[i] |= alone;
        }
    }
    cell_set places = 0;
    FOR_EACH_BIT(i, refuted)
        places |= only_cell(cells[i]);
    return places;
}

int gk_se_nishio(se_puzzle *s, scratch *room, int size) {
    (void)size;
    chain_base *base = &room->dynamic.base;
    trace *t = (trace *)room->dynamic.pages[0];
    chain_choice choice = {.best = NO_CHAIN};
    gk_se_set_base(base, s, &s->marks, ONE_DIGIT);
    for (int digit = 0; digit < DIGITS; digit++) {
        cell_set *examined = &s->examined[FOR_NISHIO][digit];
        cell_set places = *examined == s->board.places[digit] ? 0 : refutable_places(s, digit);
        if (!places)
            *examined = s->board.places[digit];
        FOR_EACH_CELL(cell, places) {
            gk_se_suppose(t, base, node_of(cell, digit),
                          digit == true_digit(s, cell) ? IS_FALSE : IS_TRUE);
            gk_se_offer_contradiction(&(chain_reader){base, SE_NISHIO, .choice = &choice}, t,
                                      node_of(cell, digit));
        }
    }
    return apply_choice(s, &choice);
}
