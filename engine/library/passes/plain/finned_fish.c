// A finned fish would be a fish but for a few candidates, its fins. Either a fin is true or the
// fish is, so a cell loses the digit if the fish would take it and the cell sees every fin.
#include "passes/plain/finder.h"

// Parallel lines, from the unit `first`: bit n stands for the nth.
typedef struct {
    int first;
    unsigned chosen;
    cell_set cells;
} lines;

// There are most ways to choose when the size is 4 or 5.
enum { MOST_CHOICES = 126 };

static int list_choices(const gk_finder *finder, int first, lines choices[MOST_CHOICES]) {
    int count = 0;
    for (unsigned chosen = 0; chosen < 1U << 9; chosen++) {
        if (__builtin_popcount(chosen) != finder->size)
            continue;
        choices[count] = (lines){first, chosen, 0};
        FOR_EACH_BIT(line, chosen)
            choices[count].cells |= finder->geometry->unit_sets[first + line];
        count++;
    }
    return count;
}

// The fewest of these cells that any of the lines has.
static int fewest_in_a_line(const gk_finder *finder, const lines *some, cell_set cells) {
    int fewest = 9;
    FOR_EACH_BIT(line, some->chosen) {
        int count = count_cells(cells & finder->geometry->unit_sets[some->first + line]);
        fewest = count < fewest ? count : fewest;
    }
    return fewest;
}

#define FISH_AND ": in {lines0}, {digit0} fits only in {lines1}, and in the "

static void try_fish(gk_finder *finder, int digit, const lines *base, const lines *cover) {
    cell_set places = candidates_of(finder->board, digit);
    cell_set fins = places & base->cells & ~cover->cells;
    cell_set victims = seeing_all(finder->geometry, fins, places & cover->cells & ~base->cells);
    if (!fins || !victims)
        return;
    cell_set body = places & base->cells & cover->cells;
    static const char *const names[2][3] = {
        {"Finned X-wing", "Finned swordfish", "Finned jellyfish"},
        {"Sashimi X-wing", "Sashimi swordfish", "Sashimi jellyfish"}};
    bool is_sashimi = fewest_in_a_line(finder, base, body) < 2;
    gk_step step = {
        .type = is_sashimi ? "sashimi" : "finned",
        .reason = {names[is_sashimi][finder->size - 2],
                   is_one_cell(fins) ? FISH_AND "fin {others}. Either the"
                                     : FISH_AND "fins {others}. Either a",
                   " fin is {digit0}, or the fish uses up the {digit0}s of those {across}s"}};
    add_cells(&step, body);
    add_second_part(&step, fins);
    ADD(step, digit, digit);
    add_lines(&step, base->first, base->chosen);
    add_lines(&step, cover->first, cover->chosen);
    step.removals[digit] = victims;
    gk_report_step(finder, &step);
}

void gk_plain_finned_fish(gk_finder *finder) {
    lines choices[2][MOST_CHOICES];
    int count = list_choices(finder, FIRST_ROW, choices[0]);
    list_choices(finder, FIRST_COLUMN, choices[1]);
    for (int digit = 0; digit < DIGITS; digit++) {
        for (int kind = 0; kind < 2; kind++) {
            for (const lines *base = choices[kind]; base < choices[kind] + count; base++) {
                if (fewest_in_a_line(finder, base, candidates_of(finder->board, digit)) == 0)
                    continue;
                for (int cover = 0; cover < count; cover++)
                    try_fish(finder, digit, base, &choices[!kind][cover]);
            }
        }
    }
}
