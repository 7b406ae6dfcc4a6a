#include "cli/excluded.h"

#include "cli/scan.h"
#include "core/canonical.h"
#include "io/exit.h"

typedef struct {
    gradoku_variant variant;
    seen_set seen;
} exclusion;

static void find_forms(void *context, batch *block, worker *self) {
    (void)self;
    gradoku_variant variant = ((const exclusion *)context)->variant;
    gradoku_grid *puzzles = block->input.puzzles;
    for (size_t i = 0; i < block->input.count; i++)
        if (block->input.records[i].fault.kind == FAULT_NONE)
            puzzles[i] = gk_canonical_form(variant, &puzzles[i]);
}

static void remember_forms(void *context, batch *block, worker *self) {
    (void)self;
    for (size_t i = 0; i < block->input.count; i++)
        if (block->input.records[i].fault.kind == FAULT_NONE)
            seen_add(&((exclusion *)context)->seen, &block->input.puzzles[i]);
}

static bool reads_standard_input(const reader_options *input) {
    for (size_t i = 0; i < input->input_count; i++)
        if (strcmp(input->inputs[i], "-") == 0)
            return true;
    return input->input_count == 0;
}

void refuse_shared_stream(const settings *common) {
    for (size_t i = 0; i < common->excluded.count; i++)
        if (strcmp(common->excluded.items[i], "-") == 0 && reads_standard_input(&common->input))
            fail_usage("standard input cannot hold both the puzzles and those of --not-in");
}

seen_set read_excluded(const settings *common) {
    exclusion job = {.variant = common->table.variant};
    // One at a time, since the files need not have the same columns.
    for (size_t i = 0; i < common->excluded.count; i++) {
        char *path = (char *)common->excluded.items[i];
        settings reading = *common;
        reading.input = (reader_options){.inputs = &path, .input_count = 1, .variant = job.variant};
        scan_records(
            &(scan_plan){&reading, .context = &job, .work = find_forms, .sift = remember_forms});
    }
    return job.seen;
}
