// Takes any bytes as a --where expression. One that is accepted must hold for just the rows for
// which its negation does not.
#include "filter/where.h"
#include "tables/kinds.h"
#include "tables/table.h"

#include <stdlib.h>

static const char table_text[] =
    "id,puzzle,label\n"
    "1,....46..1.......3.......58.9..51...7.8.7.9.....2......17..589...3...47...4.......,hard\n"
    "2.5,4....8.3..1........396...5...4.....86..1.......29..7.6....49...8...7.....5....2..,a b\n"
    "x,11..............................................................................., \n"
    "4,,x_wing\n";

static rows *sample_rows(void) {
    static reader *input;
    static record_block records;
    static engine_pool engines;
    static fill_plan plan;
    static rows block;
    if (input)
        return &block;
    input = reader_open(&(reader_options){.bytes = span_of(table_text), .keep_fields = true});
    reader_next(input, &records);
    gradoku_order order;
    gradoku_order_parse("hidden_single,naked_single,pointing,w_wing", &order, NULL);
    table *layout = table_new(&(table_options){
        &rated_table, .order = order, .added = "solution,required", .source = true, .keep = true});
    table_add_kept(layout, input);
    plan = (fill_plan){&layout->schema, .engines = &engines};
    rows_adopt_records(&block, &plan, &records);

    if (block.count != 4)
        abort();
    return &block;
}

static where *compile(const char *text, const schema *table) {
    buffer error = {0};
    where *filter = where_parse(text, &error);
    if (filter && !where_bind(filter, table, &error)) {
        where_free(filter);
        filter = NULL;
    }
    if (!filter != (error.size > 0))
        abort();
    buffer_free(&error);
    return filter;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    rows *block = sample_rows();
    char *text = copy_string((span){(const char *)data, size});
    buffer negated = {0};
    buffer_printf(&negated, "not (%s)", text);
    where *filter = compile(text, block->plan->table),
          *opposite = compile(negated.data, block->plan->table);
    rows_fill(block, filter ? filter->columns : 0, &(worker){0});
    for (size_t row = 0; filter && opposite && row < block->count; row++)
        if (where_holds(filter, block, row) == where_holds(opposite, block, row))
            abort();
    where_free(filter);
    where_free(opposite);
    buffer_free(&negated);
    free(text);
    return 0;
}
