// Deals the items of a call out to its team, a block at a time.
#ifndef GRADOKU_PYTHON_BLOCKS_H
#define GRADOKU_PYTHON_BLOCKS_H

#include "native/team.h"

// Does the items from `begin` to `end`. `block` is memory that goes with them from step to step.
typedef void block_step(team *call, void *block, size_t begin, size_t end, worker *self);

typedef struct {
    size_t count, smallest_block, largest_block;
    // The first step runs on many blocks at once, and the second on one at a time, in their
    // sequence; and so on by turns. Any may be null.
    block_step *steps[4];
    size_t block_size; // These two are as in a pipeline_plan.
    void (*release)(void *block);
} block_task;

void run_blocks(team *call, const block_task *task);

#endif
