// The packed passes, which play one classic puzzle to its end with its board in three registers.
// No queue and no transposition comes between one round and the next.
//
// They use the solution, and the terms of passes/solo/position.h. A board is then just its rivals,
// and the truths that are not yet placed.
#pragma once

#include "passes/catalogue.h"
#include "passes/packed/cuts.h"
#include "passes/packed/seats.h"
#include "passes/solo/verdicts.h"

// What a board can have worked out, when a pass first needs it.
typedef enum {
    // These last for a round.
    UNIT_CUTS = 1 << 0,
    FISH_CUTS = 1 << 1,
    SURVEY = 1 << 2,
    DIGIT_LINKS = 1 << 3,
    PAIR_LINKS = 1 << 4,
    TURBOT_VICTIMS = 1 << 5,
    X_CHAIN_VICTIMS = 1 << 6,
    FINNED_VICTIMS = 1 << 7,
    TRIAL_GROUPS = 1 << 8,
    UNPACKED = 1 << 9,
    // These last for the puzzle.
    UNIT_TRUTHS = 1 << 10,
    FISH_TRUTHS = 1 << 11,
    SEATS = 1 << 12,
    TRUTH_SETS = 1 << 13,
    LASTING_VIEWS = UNIT_TRUTHS | FISH_TRUTHS | SEATS | TRUTH_SETS,
} view;

typedef struct packed_board {
    bands rivals, truths, solution;
    unsigned views;
    pass_set idle; // Passes that need no try in this round. A pass may add others to them.
    int size;      // From the catalogue, for the pass that is being tried.
    const gk_geometry *geometry;
    latitude allowed;
    int rivals_at_stall; // How many were left when nested trials last found no more.

    cut_search cuts;
    seating seats;
    survey now;
    digit_links digits;
    pair_links pairs;
    listed_set turbot_victims, x_chain_victims, finned_victims[2];
    trial_groups groups;
} packed_board;

// A pass that has FIRED has changed the rivals, and any other has left them alone. If it is UNSURE,
// another of its forms must decide: the board is too large for it, or it is only a screen.
typedef enum { IDLE, FIRED, UNSURE } outcome;

typedef outcome packed_pass(packed_board *board);

#define PASS(number, name, grade, form, tier, packed, ...)                                         \
    packed_pass gk_packed_##packed PER_ISA(gk_packed_##packed);
#include "passes/catalogue.inc"

// Whether a view is yet to be worked out, which the caller then does.
SPECIALISED bool lacks(packed_board *board, view wanted) {
    bool is_missing = !(board->views & wanted);
    board->views |= wanted;
    return is_missing;
}

// Removes the rivals that are among the `victims`, which may also hold truths or absent candidates.
SPECIALISED outcome take_out(bands *rivals, const bands *victims) {
    words32 lost = rivals->of[0] & victims->of[0];
    ADD_COMMON(lost, rivals->of[1], victims->of[1]);
    ADD_COMMON(lost, rivals->of[2], victims->of[2]);
    if (!nonzero_words(lost))
        return IDLE;
    UNROLLED(band, 3)
        rivals->of[band] &= ~victims->of[band];
    return FIRED;
}

SPECIALISED void pack(packed_board *board, const gk_board *from) {
    bands all = {0};
    UNROLLED(digit, DIGITS)
        add_to_cells(&all, 1U << digit, from->places[digit]);
    UNROLLED(band, 3) {
        board->rivals.of[band] = all.of[band] & ~board->solution.of[band];
        board->truths.of[band] = keep_words(band_of(from->open, band), board->solution.of[band]);
    }
}

static inline void unpack(const packed_board *board, gk_board *to) {
    bands all = either(&board->rivals, &board->solution);
    UNROLLED(digit, DIGITS)
        to->places[digit] = cells_with(&all, 1U << digit);
    to->open = cells_with(&board->truths, NINE_BITS);
}

SPECIALISED void begin_puzzle(packed_board *board, const gk_board *from,
                              const gradoku_grid *solution) {
    // The table is indexed by the low five bits of a digit's character.
    words32 bits_of_text = {0, 0, 0, 0, 0, 0, 0, 0, 0,  0,  0,  0,   0,
                            0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128, 256};
    UNROLLED(band, 3) {
        int first = band < 2 ? 0 : CELLS - 64;
        bytes64 text = look_up(load_bytes(solution->cells + first),
                               BYTE_NUMBERS / 2 + (uint8_t)(BAND_CELLS * band - first));
        board->solution.of[band] =
            keep_words(WHOLE_BAND, look_up_words(bits_of_text, (words32)text));
    }
    pack(board, from);
    board->views = 0;
    board->rivals_at_stall = 0;
}
