#include "table/statistics.h"

#include <inttypes.h>

static const struct {
    const char *name;
    value_kind keys;
} breakdowns[BY_COUNT] = {
    [BY_STATUS] = {"status", VALUE_STATUS}, [BY_GRADE] = {"grade", VALUE_GRADE},
    [BY_HARDEST] = {"hardest", VALUE_PASS}, [BY_USED] = {"used", VALUE_PASS},
    [BY_CLUES] = {"clues", VALUE_NUMBER},   [BY_ROUNDS] = {"rounds", VALUE_NUMBER},
};

static void add(key_total *total, uint64_t puzzles, uint64_t rounds) {
    total->puzzles += puzzles;
    total->rounds += rounds;
}

void statistics_add_rating(statistics *counts, const gradoku_rating *rating) {
    add(&counts->totals[BY_STATUS][rating->status], 1, rating->rounds);
    if (rating->status != GRADOKU_OK)
        return;
    add(&counts->totals[BY_GRADE][rating->grade], 1, rating->rounds);
    add(&counts->totals[BY_HARDEST][rank_of_pass(rating->hardest)], 1, rating->rounds);
    add(&counts->totals[BY_CLUES][rating->clues], 1, rating->rounds);
    add(&counts->totals[BY_ROUNDS][rating->rounds], 1, rating->rounds);
    key_total *used = &counts->totals[BY_USED][rank_of_pass(0)];
    for (int pass = 0; pass <= rating->hardest && pass < GRADOKU_PASS_COUNT; pass++) {
        uint64_t fired = rating->tallies[pass] > 0;
        add(&used[pass], fired, fired * rating->rounds);
    }
}

void statistics_add_rows(statistics *counts, const rows *block) {
    for (size_t row = 0; row < block->count; row++)
        statistics_add_rating(counts, &block->ratings[row]);
}

void statistics_merge(statistics *counts, const statistics *more) {
    for (breakdown by = 0; by < BY_COUNT; by++)
        for (int key = 0; key < MAX_KEYS; key++)
            add(&counts->totals[by][key], more->totals[by][key].puzzles,
                more->totals[by][key].rounds);
}

static void format_key(breakdown by, int key, key_total total, uint64_t whole, buffer *text) {
    if (breakdowns[by].keys == VALUE_NUMBER)
        buffer_printf(text, "%s,%d", breakdowns[by].name, key);
    else
        buffer_printf(text, "%s,%s", breakdowns[by].name, value_name(breakdowns[by].keys, key));
    buffer_printf(text, ",%" PRIu64 ",%.6f,", total.puzzles, (double)total.puzzles / (double)whole);
    if (by != BY_STATUS || key == GRADOKU_OK)
        buffer_printf(text, "%.3f", (double)total.rounds / (double)total.puzzles);
    buffer_put(text, '\n');
}

void statistics_format(const statistics *counts, bool with_header, buffer *text) {
    if (with_header)
        buffer_printf(text, "table,key,puzzles,share,mean_rounds\n");
    uint64_t all = 0, ok = counts->totals[BY_STATUS][GRADOKU_OK].puzzles;
    for (int status = 0; status <= GRADOKU_MALFORMED; status++)
        all += counts->totals[BY_STATUS][status].puzzles;
    for (breakdown by = 0; by < BY_COUNT; by++)
        for (int key = 0; key < MAX_KEYS; key++)
            if (counts->totals[by][key].puzzles > 0)
                format_key(by, key, counts->totals[by][key], by == BY_STATUS ? all : ok, text);
}
