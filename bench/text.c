// Parsing and CSV writing, which are built once for all instruction sets. An item is a puzzle.
#include "pipeline/pace.h"
#include "process/exit.h"
#include "suites.h"
#include "tables/format.h"
#include "tables/kinds.h"

enum { AS_LINES, AS_CSV };

static buffer text_of(const workload *load, int form) {
    buffer text = {0};
    if (form == AS_CSV)
        buffer_printf(&text, "id,puzzle\n");
    for (size_t i = 0; i < load->count; i++) {
        if (form == AS_CSV)
            buffer_printf(&text, "%zu,", i);
        buffer_printf(&text, "%.*s\n", GRADOKU_CELLS, load->puzzles[i].cells);
    }
    return text;
}

static size_t count_records(span text, record_block *block) {
    char *name = "corpus";
    reader *input =
        reader_open(&(reader_options){.inputs = &name, .input_count = 1, .bytes = text});
    size_t count = 0;
    while (reader_next(input, block))
        count += block->count;
    reader_close(input);
    return count;
}

static void time_parsing(bench_state *state, const void *context, int form) {
    const workload *load = context;
    buffer text = text_of(load, form);
    record_block block = {0};
    while (bench_running(state))
        if (count_records(buffer_span(&text), &block) != load->count)
            fail("the parser lost records");
    bench_set_items(state, load->count);
    block_free(&block);
    buffer_free(&text);
}

static void time_writing(bench_state *state, const void *context, int only_solves) {
    const workload *load = context;
    table_options options = {.kind = only_solves ? &solved_table : &rated_table};
    check_library(gradoku_order_parse("standard", &options.order, NULL));
    static table *layouts[2];
    static row_format *formats[2];
    if (!layouts[only_solves]) {
        layouts[only_solves] = table_new(&options);
        formats[only_solves] = format_new(layouts[only_solves], false);
    }
    const table *layout = layouts[only_solves];
    worker self = {0};
    rows block = {0};
    engine_pool engines = {0};
    fill_plan plan = {&layout->schema, &engines, .needed = layout->written};
    rows_adopt(&block, &plan, load->puzzles,
               load->count < CACHED_BLOCK ? load->count : CACHED_BLOCK);
    rows_fill(&block, plan.needed, &self);
    buffer text = {0};
    while (bench_running(state)) {
        text.size = 0;
        format_rows(formats[only_solves], &block, &text, &self);
    }
    bench_set_items(state, block.count);
    buffer_free(&text);
    rows_free(&block);
    engine_pool_free(&engines);
}

void add_text_benchmarks(const workload *load) {
    bench_add("parse/lines", time_parsing, load, AS_LINES);
    bench_add("parse/csv", time_parsing, load, AS_CSV);
    bench_add("write/ratings", time_writing, load, false);
    bench_add("write/solutions", time_writing, load, true);
}
