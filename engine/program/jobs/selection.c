#include "jobs/selection.h"

#include "process/exit.h"

#include <stdio.h>

selection chosen;

static const char *const list_options[LIST_COUNT] = {
    [LIST_IN] = "--in", [LIST_NOT_IN] = "--not-in"};

static void bind_condition(void) {
    where *condition = chosen.query.condition;
    buffer error = {0};
    if (condition && !where_bind(condition, &chosen.layout->schema, &error))
        fail_usage("--where: %s", buffer_string(&error));
    if (condition && condition->absent_pass != GRADOKU_NONE)
        say("warning: --where names %s, which the order lacks; --order %s has it",
            gradoku_pass_name(condition->absent_pass), order_with(condition->absent_pass));
    query_need(&chosen.query, 0);
}

void open_selection(const table_kind *kind) {
    common.table.kind = kind;
    common.table.asked[GRADOKU_COLUMN_SE_BOUND] = common.table.asked[GRADOKU_COLUMN_SE];
    common.input.keep_fields = common.table.keep || common.table.sourced_shard;
    chosen.layout = table_new(&common.table);
    chosen.engines = (engine_pool){common.table.variant, .isa = common.table.isa};
    chosen.query = (query){{&chosen.layout->schema, .engines = &chosen.engines},
                           .is_unique = common.unique,
                           common.same_by};
    if (common.same_by != SAME_FORM && kind != &generated_table && !common.unique &&
        common.lists[LIST_IN].count + common.lists[LIST_NOT_IN].count == 0)
        fail_usage("--same-by needs --unique, --in or --not-in, and says what those compare");
    buffer error = {0};
    if (common.where && !(chosen.query.condition = where_parse(common.where, &error)))
        fail_usage("--where: %s", buffer_string(&error));
    if (!common.table.keep)
        bind_condition();
}

void open_selection_to_write(const table_kind *kind) {
    if (common.table.bare && (common.table.only || common.table.added))
        say("warning: --format line writes only the puzzles, whatever columns are asked for");
    open_selection(kind);
    const char *format = common.table.jsonl ? "jsonl" : "csv";
    chosen.out = output_open(common.output, common.table.bare ? "text" : format);
    read_lists();
}

void complete_selection(const reader *input, column_set needed) {
    if (common.table.keep) {
        table_add_kept(chosen.layout, input);
        bind_condition();
    }
    chosen.sort = keys_named(&chosen.layout->schema, common.sort, "sort");
    needed |= chosen.sort.columns | (chosen.out ? chosen.layout->written : 0);
    query_need(&chosen.query, needed);
    if (!chosen.out)
        return;
    chosen.format = format_new(chosen.layout, output_is_terminal(chosen.out));
    scoped_buffer header = format_header(chosen.format);
    output_write(chosen.out, buffer_span(&header));
}

// The file of a list that is being read.
static struct listed_file {
    listed_set *puzzles;
    uint64_t malformed, left_empty; // The second are those that gradoku wrote with no puzzle.
} listed;

static void find_forms(batch *block) {
    gradoku_engine *engine = engine_for(&chosen.engines, block->worker);
    gradoku_grid *puzzles = block->input.puzzles;
    check_library(put_likenesses(common.same_by, engine, puzzles, NULL, block->input.count));
    check_library(gradoku_canonical(engine, puzzles, block->input.count, puzzles));
}

static void remember_forms(batch *block) {
    for (size_t i = 0; i < block->input.count; i++) {
        fault problem = block->input.records[i].fault;
        listed.malformed += problem.kind != FAULT_NONE;
        listed.left_empty += problem.kind == FAULT_EMPTY && problem.detail;
        if (problem.kind == FAULT_NONE)
            listed_add(listed.puzzles, &block->input.puzzles[i]);
    }
}

// A puzzle that is missing from a list would get through the filter unnoticed.
static void read_list(int list, char *path) {
    reader_options input = {&path, 1, .variant = common.table.variant,
                            .side_option = list_options[list]};
    listed = (struct listed_file){.puzzles = &chosen.query.lists[list].puzzles};
    chosen.query.lists[list].is_used = true;
    scan_result scanned =
        scan_records((scan_plan){.work = find_forms, .finish = remember_forms, .input = &input});
    if (listed.malformed > 0 && listed.malformed == scanned.counts.rows)
        fail("%s: every record is malformed, so %s has nothing to compare", display_name(path),
             list_options[list]);
    if (listed.malformed > listed.left_empty || scanned.unread > 0)
        fail("%s: %s needs a list that can be read whole. Mend it, or use the output of 'gradoku "
             "solve --format line' on it, which has only what can be read.",
             display_name(path), list_options[list]);
}

// One at a time, since the files need not have the same columns.
void read_lists(void) {
    for (int list = 0; list < LIST_COUNT; list++)
        for (size_t i = 0; i < common.lists[list].count; i++)
            read_list(list, (char *)common.lists[list].at[i]);
}

void hold_for_sorting(batch *block) {
    buffer_append(&chosen.sorted.held, buffer_span(&block->text));
}

void print_dropped(void) {
    const query *done = &chosen.query;
    if (done->condition)
        fprintf(stderr, "--where dropped %s.\n", grouped(done->unmatched).text);
    if (done->bounded > 0)
        fprintf(stderr, "Of those, %s had only a lower bound for se.\n",
                grouped(done->bounded).text);
    for (int list = 0; list < LIST_COUNT; list++) {
        size_t against = done->lists[list].puzzles.forms.count, files = common.lists[list].count;
        if (files > 0)
            fprintf(stderr, "%s dropped %s, against %s from %zu file%s.\n", list_options[list],
                    grouped(done->lists[list].dropped).text, so_many(against, "puzzle").text, files,
                    plural(files));
    }
    if (done->is_unique)
        fprintf(stderr, "--unique dropped %s.\n", grouped(done->repeats).text);
}
