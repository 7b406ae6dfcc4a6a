#include "jobs/full_grids.h"

#include "text/figures.h"

// The first sixteen cells nearly always tell.
static bool has_blank(const gradoku_grid *grid) {
    return any_byte((byte_vector)(load_bytes(grid->cells) == '.')) ||
           memchr(grid->cells, '.', GRADOKU_CELLS);
}

void count_full_grids(full_grid_count *count, const record_block *input, const rows *filtered) {
    uint64_t full = 0, kept = 0, with_blanks = 0;
    for (size_t i = 0; i < input->count; i++) {
        if (input->has_malformed && input->records[i].fault.kind != FAULT_NONE)
            continue;
        if (has_blank(&input->puzzles[i])) {
            with_blanks++;
        } else {
            full++;
            kept += filtered->source != input || filtered->kept[i];
        }
    }
    count->full += full;
    count->full_and_kept += kept;
    count->with_blanks += with_blanks;
}

void warn_of_full_grids(const full_grid_count *count, uint64_t records, const char *side_option) {
    uint64_t full = count->full;
    if (full == 0 || (count->with_blanks > 0 && (count->full_and_kept == 0 || side_option)))
        return;
    if (side_option)
        say("warning: a file of %s has only full grids, which may be solutions and not puzzles",
            side_option);
    else if (count->with_blanks == 0)
        say("warning: only full grids were found, which may be solutions. If the puzzles are in "
            "another "
            "field, or inside its text, name it with --column. To check grids, use 'gradoku "
            "verify'.");
    else
        say("warning: %s of the %s records %s. rate --where 'clues < 81' drops such rows; if the "
            "puzzles are in another field, name it with --column.",
            grouped(full).text, grouped(records).text,
            full == 1 ? "is a full grid, perhaps a solution" : "are full grids, perhaps solutions");
}
