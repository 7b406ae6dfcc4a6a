// What chains of every kind share: each removal is told with a shortest chain.
#pragma once

#include "passes/plain/finder.h"

typedef struct {
    int (*find)(void *context, gk_candidate victim); // The length of a shortest chain, or zero.
    void (*report)(void *context);                   // The one that was found last.
    void *context;
} chain_source;

void gk_report_chains(gk_finder *finder, const chain_source *source);
