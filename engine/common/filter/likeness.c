#include "filter/likeness.h"

#include "base/buffer.h"

const char *likeness_name(int kind) {
    return (const char *const[]){"form", "expanded", "solution", NULL}[kind];
}

gradoku_error put_likenesses(sameness kind, gradoku_engine *engine, gradoku_grid *puzzles,
                             const uint8_t *selected, size_t count) {
    if (kind == SAME_FORM)
        return GRADOKU_SUCCESS;
    gradoku_grid *fuller = allocate_zeroed(count + 1, sizeof *fuller);
    gradoku_array array = {kind == SAME_EXPANDED ? GRADOKU_COLUMN_STALLED : GRADOKU_COLUMN_SOLUTION,
                           .values = fuller};
    gradoku_error error = gradoku_fill(engine, "singles", puzzles, selected, count, &array, 1);
    for (size_t i = 0; i < count && !error; i++)
        if (fuller[i].cells[0])
            puzzles[i] = fuller[i];
    free(fuller);
    return error;
}
