#include "passes/plain/finder.h"

void gk_report_step(gk_finder *finder, gk_step *step) {
    bool has_effect = step->places &&
                      has_candidate(finder->result, candidate_at(step->cells[0], step->digits[0]));
    for (int digit = 0; digit < DIGITS; digit++) {
        step->removals[digit] &=
            candidates_of(finder->only_lists ? finder->board : finder->result, digit);
        has_effect |= (step->removals[digit] & candidates_of(finder->result, digit)) != 0;
    }
    if (!has_effect)
        return;
    step->pass = finder->pass;
    finder->fired = true;
    if (!finder->only_lists)
        gk_apply_step(finder->geometry, finder->result, step);
    if (finder->listener)
        finder->listener->hear(finder->listener->context, step);
}
