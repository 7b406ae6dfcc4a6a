// What can be said of a puzzle as a whole: its grade, or what is wrong with it.
#ifndef GRADOKU_EXPLAIN_SUMMARY_H
#define GRADOKU_EXPLAIN_SUMMARY_H

#include "explain/walkthrough.h"
#include "rating/job.h"

// The strings of `told` point into `text`, so it cannot be copied.
typedef struct {
    gradoku_summary told;
    char text[512];
} gk_summary;

// `rating` is read only if the start is GRADOKU_OK, and `finished` only if it is unsolvable: that
// is its walkthrough, after the last turn.
void gk_summarise(gk_summary *summary, const gk_start *start, const gk_rating *rating,
                  const gk_walkthrough *finished);

#endif
