// Empty rectangles, by the argument of passes/digitwise/empty_rectangle.c.
#include "passes/packed/board.h"

// With the strong link in a column.
SPECIALISED bands find_victims(const bands *rivals, const bands *places) {
    words32 strong = once_in_units(rivals).columns;
    bands linked, crossings, victims = {0};
    UNROLLED(band, 3) {
        words32 beside = in_siblings(places->of[band], IN_TRIAD);
        crossings.of[band] = BITWISE(X & Y & ~Z, beside, in_siblings(places->of[band], DOWN),
                                     in_siblings(beside, DOWN));
        linked.of[band] = places->of[band] & strong;
    }
    // Each row meets each of the six in other bands.
    UNROLLED(other, 3) {
        UNROLLED(steps, 3) {
            words32 far_ends = stepped(linked.of[other], DOWN, steps);
            words32 crossing = stepped(crossings.of[other], DOWN, steps);
            UNROLLED(band, 3)
                if (band != other)
                    ADD_COMMON(victims.of[band], crossing,
                               in_siblings(merged(linked.of[band] & far_ends, IN_TRIAD), ACROSS));
        }
    }
    return victims;
}

outcome gk_packed_empty_rectangle(packed_board *board) {
    bands places = either(&board->rivals, &board->truths);
    bands turned_rivals = turned(&board->rivals), turned_places = turned(&places);
    bands by_columns = find_victims(&board->rivals, &places);
    bands by_rows = find_victims(&turned_rivals, &turned_places);
    by_rows = turned(&by_rows);
    bands victims = either(&by_columns, &by_rows);
    return take_out(&board->rivals, &victims);
}
