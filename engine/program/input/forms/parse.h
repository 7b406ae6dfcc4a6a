// One pass over a piece of a file, in whatever form: where it stands, and what it knows of the
// file.
#ifndef GRADOKU_INPUT_FORMS_PARSE_H
#define GRADOKU_INPUT_FORMS_PARSE_H

#include "input/forms/reading.h"
#include "input/reader_options.h"
#include "text/csv.h"

#define NO_FIELD SIZE_MAX

enum { DEEPEST_NESTING = 64 }; // Of JSON and XML.

typedef enum { FORM_UNKNOWN, FORM_LINES, FORM_TABLE, FORM_JSON, FORM_XML } file_form;

typedef enum {
    AS_NAMED,
    BY_CLUES,        // Nothing says which is which, so the one with fewer clues is the puzzle.
    PUZZLE_OPTIONAL, // The partner is called "grid", and may stand alone as it does in our output.
} grid_pairing;

// Which of a record's fields hold its grids.
typedef struct {
    size_t puzzle, partner;
    grid_pairing pairing;
    bool lacks_partner; // An option names it, but the record has no such field.
    int rival_claim;    // For check_for_rival. Zero if a name or an option decided.
} grid_fields;

// Where a table has a column for each cell, the 81 count as one field. There may be two such runs.
enum { MOST_CELL_RUNS = 2 };
typedef struct {
    size_t count, fields[MOST_CELL_RUNS];
    size_t row_width; // Before they are joined.
} cell_runs;

// Nothing in it changes once the file's first record has been found, unless it is provisional.
typedef struct {
    file_form form;
    bool has_record;
    bool is_provisional; // The input paused before there was enough to go by.
    char **names;        // Of the kept fields.
    size_t name_count, name_capacity;

    // Of a table.
    char delimiter;
    grid_fields columns;
    cell_runs runs;
    size_t variant_column, header_width;
    uint64_t header_line, first_row_line;
    char *header; // Its text, or null.

    // Of JSON.
    char *puzzle_key, *partner_key; // Those of the first record, or null. A table has the second.
    bool lists_records;             // At the top level, as JSON Lines does.
    bool starts_with_one_line;      // The first record does not span lines.

    struct xml_reader *xml; // XML is parsed only in sequence, so this alone may change.
} file_shape;

// The open elements of a JSON document. Bit n is about the one at depth n + 1.
typedef struct {
    unsigned depth;
    unsigned skipped_depth; // That of the element whose contents are not wanted, or zero.
    uint64_t is_object, lists_records;
} nesting;

// How the latest grids were spaced. A file tends to keep its spacing, and that helps to tell an
// empty row of a grid from a gap between two grids.
typedef struct {
    uint64_t end; // The line after the last grid, or zero.
    uint64_t gap; // The lines between it and the one before, if `has_gap`.
    bool has_gap;
    bool unruled; // The last grid was nine lines with none between them.
} grid_spacing;

// A field of a row, a member of an object, or a grid in a line.
typedef struct {
    span name, text;
    reading reading;
    // Of a column being sampled: the rows, as bits, in which it has each likeness.
    uint16_t sample_rows[LIKE_PUZZLE + 1];
} field;

// One pass over some text. A form's reader leaves `next` at the first record that it cannot
// finish without more, and is given that text again with the next block.
typedef struct {
    const reader_options *options;
    file_shape *shape;
    nesting open;
    record_block *block;
    const char *next, *end;
    uint64_t line; // Of `next`.
    bool final, failed;
    grid_spacing grids;
    // From inside_text.h. Null in the parse that it makes itself, which so cannot recurse.
    void (*look_inside)(span text, likeness wanted, reading *result);

    // Room to work in.
    csv_row row;
    field *fields;
    size_t field_count, field_capacity;
    buffer scratch;
    char joined_cells[MOST_CELL_RUNS][2 * CELLS];
} parse;

// Whether the head of a file is that of a certain kind of document.
typedef enum { NOT_RECOGNISED, RECOGNISED, NEEDS_MORE_TEXT } recognition;

void parse_free(parse *text);

field *add_field(parse *text, span name, span content);
void add_name(file_shape *shape, span name);

// Ends the file with a message about a line, or about the whole file if `line` is zero.
void parse_fail(parse *text, uint64_t line, const char *format, ...) PRINTF_LIKE(3);
void fail_long_line(parse *text);

// The number of the line at `place`, which is not before `next`; and moving there.
uint64_t line_at(const parse *text, const char *place);
void move_to(parse *text, const char *place);

// Moves past a line that starts at `next`.
static inline void pass_line(parse *text, span line) {
    text->next = after_line_end(span_end(line), text->end);
    text->line++;
}

#endif
