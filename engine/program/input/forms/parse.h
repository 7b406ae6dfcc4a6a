// One pass over a piece of a file, in whatever form: where it stands, what it knows of the file,
// and which of the text is accounted for.
#pragma once

#include "grids/grid_lines.h"
#include "input/forms/choice.h"
#include "input/forms/ledger.h"
#include "text/csv.h"
#include "text/json_syntax.h"

// Where a table has a column for each cell, the 81 count as one field. There may be two such runs.
enum { MOST_CELL_RUNS = 2 };
typedef struct {
    size_t count, fields[MOST_CELL_RUNS];
    size_t row_width; // Before they are joined.
} cell_runs;

// Nothing in it changes once the file's first record has been found, unless it is provisional.
typedef struct {
    input_form form; // FORM_ANY until it is known.
    bool has_record;
    bool is_provisional;            // The input paused before there was enough to go by.
    LIST_OF(char *) names;          // Of the kept fields.
    char *puzzle_key, *partner_key; // The names of the first record's grids, or null.

    // Of a table.
    char delimiter;
    choice columns;
    cell_runs runs;
    size_t variant_column, header_width;
    uint64_t header_line, first_row_line;
    char *header; // Its text, or null.

    // Of JSON.
    bool lists_records;        // At the top level, as JSON Lines does.
    bool starts_with_one_line; // The first record does not span lines.
    bool has_looked_ahead;     // For the `puzzle_key`.

    struct xml_reader *xml; // XML is parsed only in sequence, so this alone may change.
} file_shape;

// An open array or object of a JSON document.
typedef struct {
    bool is_object, lists_records;
    bool in_column;     // It is a column that is being passed over, or is inside one.
    bool in_given;      // It is what --column names, or is inside that.
    size_t shared_size; // Of `shared`, before it was opened.
} open_value;

typedef struct {
    unsigned depth;
    open_value inner, outer[DEEPEST_NESTING]; // At the top level, `inner` stands for none.
    size_t column_length; // Of the list of grids in the latest object, if it had one.
    buffer shared;        // Their plain members, which --keep adds to each record.
} nesting;

// What one block leaves for the next. It starts zeroed.
typedef struct {
    nesting open;
    grid_spacing grids;
    stretch unclaimed;
} carry;

// A form's reader leaves `next` at the first record that it cannot finish without more text, and is
// given that text again with the next block.
typedef struct {
    const reader_options *options;
    file_shape *shape;
    carry *state;
    record_block *block;
    const char *next, *end;
    const char *accounted; // The text before this has been claimed, or shown to the ledger.
    uint64_t line;         // Of `next`.
    bool final, failed;

    // Room to work in.
    field_list fields;
    csv_row row;
    json_members members;
    buffer scratch;
    char joined_cells[MOST_CELL_RUNS][2 * CELLS];
} parse;

void parse_free(parse *text);

// Shows the ledger all that has been passed over, up to `next`.
void show_to_ledger(parse *text);

// Says that the text from `next` to `end` is a record, or is otherwise dealt with. This is the only
// way to keep text from the ledger, so whatever a form's reader overlooks is looked at there.
static inline void claim(parse *text, const char *end) {
    if (text->next - text->accounted > 2 || text->state->unclaimed.cells > 0) { // Past a line end.
        show_to_ledger(text);
        ledger_close(&text->state->unclaimed, text->block);
    }
    text->accounted = end;
}

// Adds a remark about the line at `next`.
remark *add_remark(parse *text, fault problem, span subject);

// Ends the file with a message about a line, or about the whole file if `line` is zero.
void parse_fail(parse *text, uint64_t line, const char *format, ...) PRINTF_LIKE(3);
void fail_long_line(parse *text);

// The number of the line at `place`, which is not before `next`; and moving there.
uint64_t line_at(const parse *text, const char *place);
void move_to(parse *text, const char *place);

// Moves past a line that starts at `next`.
static inline void pass_line(parse *text, span line) {
    text->next = after_line_end(span_end(line), text->end);
    text->line += span_end(line) < text->end;
}
