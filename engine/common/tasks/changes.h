// The ways of making other puzzles from those that are given.
#pragma once

#include "idioms.h"

typedef struct {
    // The last two make any number of puzzles from one.
    enum { UNCHANGED, DISGUISED, MINIMISED, WITH_CLUES, EASED, NEIGHBOURS, ALL_MINIMALS } kind;
    int amount; // The clues to add, or the grade to ease to.
    uint64_t seed;
    const gradoku_order *order;
} change;

static inline bool makes_many(const change *how) {
    return how->kind >= NEIGHBOURS;
}

// For the other kinds. The puzzles are numbered from `first`. A puzzle that is not ok keeps its
// status, and one for which there is no result becomes all zero bytes.
static inline gradoku_error change_in_place(const change *how, gradoku_engine *engine,
                                            uint64_t first, gradoku_grid *puzzles, size_t count) {
    switch (how->kind) {
    case DISGUISED:
        return gradoku_disguise(engine, how->seed, first, puzzles, count, puzzles);
    case MINIMISED:
        return gradoku_minimise(engine, how->seed, first, puzzles, count, puzzles, NULL);
    case WITH_CLUES:
        return gradoku_add_clues(engine, how->seed, first, how->amount, puzzles, count, puzzles);
    case EASED:
        return gradoku_ease(engine, how->seed, first, how->order, (gradoku_grade)how->amount,
                            puzzles, count, puzzles);
    default:
        return GRADOKU_SUCCESS;
    }
}
