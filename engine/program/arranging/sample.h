// --sample and --per. Each row draws a random ticket, and the lowest tickets of each group win, so
// every choice of rows is as likely as any other. What is held is the records, not their rows: only
// the final winners need a rating.
#pragma once

#include "arranging/keys.h"
#include "input/records.h"

typedef struct sample sample;

// Of `size` rows for each key of `per`.
sample *sample_new(uint64_t size, key_columns per, uint64_t seed);

// Offers the kept rows of a block of records. For one block at a time, in their sequence.
void sample_offer(sample *self, const rows *block);

typedef struct {
    uint64_t offered, chosen;
    size_t groups, short_groups; // A short one had fewer rows than the sample's size.
} sample_counts;

// After the last offer.
sample_counts sample_close(sample *self);

// Then this replaces a block's records with the next that were chosen, up to `most` of them and in
// input order. False with the last.
bool sample_take(sample *self, record_block *block, size_t most);
