// A finned fish would be a fish but for a few candidates, its fins. Either a fin is true or the
// fish is, so a cell loses the digit if the fish would take it and the cell sees every fin.
#include "passes/plain/finder.h"

enum { FINNED, SASHIMI };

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

static void try_fish(gk_finder *finder, int digit, const lines *base, const lines *cover) {
    cell_set places = candidates_of(finder->board, digit);
    cell_set fins = places & base->cells & ~cover->cells;
    cell_set victims = seeing_all(finder->geometry, fins, places & cover->cells & ~base->cells);
    if (!fins || !victims)
        return;
    cell_set body = places & base->cells & cover->cells;
    gk_step step = {.type = fewest_in_a_line(finder, base, body) < 2 ? SASHIMI : FINNED};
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

void gk_word_finned_fish(gk_words *words, const gk_step *step) {
    int size = step->unit_count / 2, digit = step->digits[0] + 1;
    bool has_one_fin = step->cell_count - step->second_part == 1;
    const char *across = gk_unit_kind(step->units[size]);
    gk_say(words, "%s %s: in %ss ", step->type == SASHIMI ? "Sashimi" : "Finned",
           size == 2 ? "X-wing" : "swordfish", gk_unit_kind(step->units[0]));
    gk_word_numbers(words, step->units, size);
    gk_say(words, ", %d fits only in %ss ", digit, across);
    gk_word_numbers(words, step->units + size, size);
    gk_say(words, ", and in the fin%s ", has_one_fin ? "" : "s");
    gk_word_part(words, step, 1);
    gk_say(words, ". Either %s fin is %d, or the fish uses up the %ds of those %ss",
           has_one_fin ? "the" : "a", digit, digit, across);
}
