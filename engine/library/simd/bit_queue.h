// One loop over the bits of many words, in no particular sequence.
//
// Two nested loops would do the same, but the CPU guesses wrongly where each short inner loop ends,
// and that costs more than the work in it.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { BIT_QUEUE_ROOM = 1024 };

// It holds fewer than BIT_QUEUE_ROOM words at a time. Each has an owner, to tell it by.
typedef struct {
    size_t head, tail;
    struct queued_word {
        uint64_t bits;
        size_t owner;
    } * words;
} bit_queue;

#define DECLARE_BIT_QUEUE(name)                                                                    \
    struct queued_word name##_words[BIT_QUEUE_ROOM];                                               \
    bit_queue name = {.words = name##_words}

static inline void queue_bits(bit_queue *queue, size_t owner, uint64_t bits) {
    queue->words[queue->tail % BIT_QUEUE_ROOM] = (struct queued_word){bits, owner};
    queue->tail += bits != 0;
}

// Returns false if there is none.
static inline bool take_bit(bit_queue *queue, size_t *owner, size_t *bit) {
    if (queue->head == queue->tail)
        return false;
    struct queued_word word = queue->words[queue->head++ % BIT_QUEUE_ROOM];
    *owner = word.owner;
    *bit = (size_t)__builtin_ctzll(word.bits);
    queue_bits(queue, word.owner, word.bits & (word.bits - 1));
    return true;
}
