// Singles and locked candidates. Most rounds are theirs, so they are inline, and the loop of rounds
// keeps the board in registers for as long as they fire.
#pragma once

#include "passes/packed/board.h"

SPECIALISED outcome place(bands *rivals, bands *truths, const bands *placed) {
    if (!nonzero_words(in_any_band(placed)))
        return IDLE;
    by_units taken = in_units(placed);
    UNROLLED(band, 3) {
        words32 left = keep_words(words_apart(placed->of[band], placed->of[band]),
                                  rivals->of[band] & ~taken.columns);
        rivals->of[band] = BITWISE(X & ~(Y | Z), left, taken.rows.of[band], taken.boxes.of[band]);
        truths->of[band] ^= placed->of[band];
    }
    return FIRED;
}

// A truth is a hidden single if one of its units has no rival of its digit.
SPECIALISED outcome hidden_singles(bands *rivals, bands *truths) {
    by_units contested = in_units(rivals);
    bands placed;
    UNROLLED(band, 3)
        placed.of[band] = BITWISE(X & ~(Y & Z), truths->of[band], contested.rows.of[band],
                                  contested.boxes.of[band] & contested.columns);
    return place(rivals, truths, &placed);
}

SPECIALISED outcome naked_singles(bands *rivals, bands *truths) {
    bands placed;
    UNROLLED(band, 3)
        placed.of[band] =
            keep_words(words_apart(rivals->of[band], rivals->of[band]), truths->of[band]);
    return place(rivals, truths, &placed);
}

// A triad lies flat, and three cells of a column in one box stand upright. If one of those is the
// only one in its box that has a digit, the rest of its line loses the digit.
SPECIALISED outcome pointing(bands *rivals, const bands *truths) {
    bands all = either(rivals, truths), upright, victims;
    UNROLLED(band, 3) {
        words32 held = merged(all.of[band], DOWN);
        upright.of[band] = held & ~in_siblings(held, IN_TRIAD);
    }
    UNROLLED(band, 3) {
        words32 held = merged(all.of[band], IN_TRIAD), flat = held & ~in_siblings(held, DOWN);
        victims.of[band] = ANY_OF_THREE(in_siblings(flat, ACROSS), upright.of[(band + 1) % 3],
                                        upright.of[(band + 2) % 3]);
    }
    return take_out(rivals, &victims);
}

// If it is the only one in its line, the rest of its box does.
SPECIALISED outcome claiming(bands *rivals, const bands *truths) {
    bands all = either(rivals, truths), in_column, victims;
    UNROLLED(band, 3)
        in_column.of[band] = merged(all.of[band], DOWN);
    UNROLLED(band, 3) {
        words32 held = merged(all.of[band], IN_TRIAD), flat = held & ~in_siblings(held, ACROSS);
        words32 upright = BITWISE(X & ~(Y | Z), in_column.of[band], in_column.of[(band + 1) % 3],
                                  in_column.of[(band + 2) % 3]);
        victims.of[band] = in_siblings(flat, DOWN) | in_siblings(upright, IN_TRIAD);
    }
    return take_out(rivals, &victims);
}
