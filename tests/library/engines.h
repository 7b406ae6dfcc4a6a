// An engine for each variant and instruction set under test. They live through a whole group, so
// anything that one call leaves behind meets the next.
#pragma once

#include "grid/grid.h"
#include "support/lines.h"

enum { MAX_ISAS = 4 };

// The instruction sets to test: all that this CPU and this build have, or only the one named in
// $GRADOKU_TEST_ISA. Returns how many.
int tested_isas(gradoku_isa isas[MAX_ISAS]);

void open_engines(void);
void close_engines(void);

// The first engine after null, and null after the last.
gradoku_engine *engine_after(gradoku_variant variant, const gradoku_engine *engine);

#define FOR_EACH_ENGINE(engine, variant)                                                           \
    for (gradoku_engine *engine = engine_after(variant, NULL); engine;                             \
         engine = engine_after(variant, engine))

// The next engine, going round and round. They take turns on what would be slow for all to do.
gradoku_engine *take_turn(gradoku_variant variant, const gradoku_engine *last);

typedef struct {
    size_t gap;  // Every nth row is tried,
    int highest; // unless it has no EP, or its ER in tenths is higher than this.
    int misses_in_1000;
} se_demand;

// After a header, the lines are a puzzle with its ER, EP and ED. Each of the three may differ in
// that share of the rows tried, rounded up.
void assert_se_agrees_in(const text_lines *lines, char separator, se_demand demand);

// Rates on every engine, and checks the ratings and the solutions.
void assert_rated(gradoku_variant variant, const gradoku_order *order, const gradoku_grid *puzzles,
                  size_t count, const gradoku_rating *expected);

// Solves on every engine, and checks the outcomes and the solutions. The expected counts may
// run past the limit.
void assert_solved(gradoku_variant variant, uint64_t limit, const gradoku_grid *puzzles,
                   size_t count, const gradoku_outcome *expected);

// Applies the engine's fast form of one pass to a board that still holds the solution.
bool apply_pass(gradoku_engine *engine, gradoku_pass pass, gk_board *board,
                const gradoku_grid *solution);
