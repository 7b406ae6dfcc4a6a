// Puzzles held in memory, each with its only solution.
#ifndef GRADOKU_ORDERS_CORPUS_H
#define GRADOKU_ORDERS_CORPUS_H

#include "gradoku.h"
#include "idioms.h"

typedef struct {
    gradoku_grid *puzzles, *solutions;
    size_t count;
} corpus;

// At most `count` puzzles, from `first` on. They are not copied.
corpus corpus_slice(corpus whole, size_t first, size_t count);

void corpus_shuffle(corpus whole, gk_random *random);

// Keeps an even sample of the puzzles offered. Set `size` and `random`, and zero the rest.
typedef struct {
    uint64_t size;
    gk_random random;
    uint64_t offered;
    corpus kept;
    size_t capacity;
} sampler;

void sampler_offer(sampler *sample, const gradoku_grid *puzzle, const gradoku_grid *solution);
void sampler_free(sampler *sample);

#endif
