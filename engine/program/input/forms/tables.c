// The rows of a table whose delimiter and columns are known.
#include "base/words.h"
#include "grids/reading.h"
#include "input/forms/forms.h"
#include "input/forms/new_record.h"
#include "input/forms/table_columns.h"

// An answer that lacks a row or two is still an answer. Shorter fields are not worth the time.
enum { SHORTEST_RIVAL = CELLS - 2 * SIDE };

static span cell_of(const csv_row *row, size_t column) {
    return column < row->count ? row->fields[column].text : span_of("");
}

// What the puzzle's column holds if the line is taken for a whole row.
static likeness puzzle_in_line(parse *text, span line) {
    reading puzzle;
    split_row(text, line, true);
    read_whole(cell_of(&text->row, text->shape->columns.puzzle), &puzzle);
    return puzzle.likeness;
}

// As under the header of a table drawn with '|' or spaces.
static bool is_rule(span row, char delimiter) {
    size_t dashes = 0;
    for (const char *at = row.data; at < span_end(row);) {
        char letter = take_letter(&at, span_end(row));
        if (!is_among(letter, "-=+|: "))
            return false;
        dashes += letter == '-' || letter == '=';
    }
    return dashes >= 3 && (delimiter == '|' || delimiter == ' ');
}

// Files that were joined end to end repeat their header. "" is how one empty field is written.
static bool holds_no_data(const parse *text, span row) {
    const file_shape *shape = text->shape;
    bool is_empty = text->row.count > 1 || !text->row.fields[0].quoted;
    for (size_t i = 0; i < text->row.count; i++)
        is_empty &= trim_wide(text->row.fields[i].text).size == 0;
    return is_empty || is_fence(row) || is_rule(row, shape->delimiter) ||
           (shape->header && span_equals(trim_wide(row), span_of(shape->header)));
}

// Whether a line that starts so is surely no comment.
static bool starts_data(char first) {
    return is_digit(first) || first == '.' || first == '"' || (first >= 'A' && first <= 'z');
}

// Under a header, a row may start with a comment mark: "#7,..." has that id, and "% off,..." has a
// puzzle. A mark on the puzzle itself does make a comment.
static bool is_comment(parse *text) {
    const file_shape *shape = text->shape;
    if (starts_data(*text->next))
        return false;
    span line = line_starting(text->next, text->end), content = trim_wide(line);
    if (!is_comment_line(content) || !shape->header || shape->columns.puzzle == 0)
        return is_comment_line(content);
    likeness found = puzzle_in_line(text, line);
    if (found > LIKE_FULL || (found == LIKE_FULL && text->options->want_partners))
        return false;
    return text->row.count != shape->header_width || content.size < 2 || *content.data == '/' ||
           content.data[1] == ' ' || (found != LIKE_FULL && !is_digit(content.data[1]));
}

// Two stray quotes on different rows make one field of all between them. If each of those lines is
// a row with a puzzle, the quotes are letters. Splits the row anew, and returns its end.
static const char *undo_stray_quotes(parse *text, span row, uint32_t *swallowed) {
    uint32_t lines = 0, puzzles = 0;
    for (const char *at = row.data; at < span_end(row);) {
        span line = line_starting(at, span_end(row));
        lines += line.size > 0;
        puzzles += puzzle_in_line(text, line) > LIKE_FULL;
        at = after_line_end(span_end(line), span_end(row));
    }
    *swallowed = puzzles > 1 && puzzles < lines ? puzzles - 1 : 0;
    return split_row(text, puzzles == lines ? line_starting(row.data, span_end(row)) : row, true);
}

// With no header and no option, a "table" may be just a list whose first line had a comma.
static bool strays_from_table(parse *text) {
    const file_shape *shape = text->shape;
    if (text->options->column || text->options->form == FORM_TABLE ||
        (shape->header && shape->header_width > 1 && shape->delimiter != ' '))
        return false;
    if (!shape->header && text->row.count == 1)
        return true;
    return find_in_line(text, line_starting(text->next, text->end)) == LIKE_PUZZLE;
}

static void check_for_rival(parse *text) {
    const file_shape *shape = text->shape;
    for (size_t i = 0, kept = 0; i < text->row.count; i++) {
        if (i == shape->columns.puzzle || i == shape->columns.partner)
            continue;
        span name = span_of(kept < shape->names.count ? shape->names.at[kept++] : "");
        span content = text->row.fields[i].text;
        if (content.size < SHORTEST_RIVAL ||
            !is_rival(&shape->columns, text->options, name, content))
            continue;
        if (name.size > 0)
            parse_fail(text, text->line, "'%.*s' too could be the grid; choose with --grid-column",
                       SPAN_ARGUMENTS(name));
        else
            parse_fail(text, text->line,
                       "field %zu too could be the grid; choose with --grid-column", i + 1);
    }
}

// To save time, the only fields made are the grids, and those that could hide another puzzle.
static void take_row(parse *text, const reading *puzzle) {
    const choice *columns = &text->shape->columns;
    const csv_row *row = &text->row;
    choice chosen = only_field(0);
    chosen.is_ours = columns->is_ours;
    chosen.has_unused_marks = columns->has_unused_marks;
    text->fields.count = 0;
    add_field(&text->fields, span_of(""), cell_of(row, columns->puzzle))->reading = *puzzle;
    if (columns->partner != NO_FIELD) {
        field *partner = add_field(&text->fields, span_of(""), cell_of(row, columns->partner));
        read_whole(partner->text, &partner->reading);
        chosen.partner = 1, chosen.pairing = columns->pairing;
    }
    if (columns->marks != NO_FIELD) {
        chosen.marks = text->fields.count;
        add_field(&text->fields, span_of(""), cell_of(row, columns->marks));
    }
    for (size_t i = columns->accounted; i < row->count; i++)
        if (row->fields[i].text.size >= CELLS / 2 && !is_chosen(columns, i))
            add_field(&text->fields, span_of(""), row->fields[i].text);
    size_t after = columns->accounted > columns->puzzle ? columns->accounted : columns->puzzle + 1;
    if (row->count >= CELLS && after <= row->count - CELLS &&
        text->shape->runs.count == 0) // There is room for a field for each cell.
        add_field(
            &text->fields, span_of(""),
            span_between(row->fields[after].text.data, span_end(row->fields[row->count - 1].text)));
    if (text->shape->variant_column != NO_FIELD)
        check_variant(text, cell_of(row, text->shape->variant_column));
    if (columns->rival_claim && !puzzle->fault.kind)
        check_for_rival(text);
    if (text->failed)
        return;
    take_fields(text, chosen);
    for (size_t i = 0; text->options->keep_fields && i < row->count; i++) {
        text->scratch.size = 0;
        if (!is_chosen(columns, i))
            block_add_field(text->block, csv_unquote(row->fields[i], &text->scratch),
                            text->shape->delimiter);
    }
}

// False if that takes more text.
static bool parse_row(parse *text) {
    const file_shape *shape = text->shape;
    bool is_header = text->line == shape->header_line;
    if (!is_header && (text->line < shape->first_row_line || is_comment(text)))
        return parse_loose_line(text);
    const char *end = split_row(text, span_between(text->next, text->end), text->final);
    if (end && end - text->next > LONGEST_LINE)
        fail_long_line(text);
    if (!end || text->failed)
        return false;
    uint32_t swallowed = 0;
    if (text->row.spans_lines)
        end = undo_stray_quotes(text, span_between(text->next, end), &swallowed);
    span row = span_between(text->next, end);
    reading puzzle;
    read_whole(cell_of(&text->row, shape->columns.puzzle), &puzzle);
    bool is_data = !is_header && !(puzzle.fault.kind && holds_no_data(text, row));
    if (is_data && puzzle.fault.kind && strays_from_table(text))
        return parse_loose_line(text);
    if (is_data || is_header)
        claim(text, end);
    if (swallowed > 0)
        add_remark(text, (fault){FAULT_SWALLOWED_ROWS, swallowed}, span_of(""));
    if (is_data)
        take_row(text, &puzzle);
    else if (is_header && has_other_puzzle(row, NULL))
        add_remark(text, (fault){FAULT_LOOSE_GRID, 0}, span_of(""));
    text->block->skipped_lines += !is_data && !is_header && trim_wide(row).size > 0;
    if (text->row.spans_lines)
        move_to(text, end);
    pass_line(text, row);
    return true;
}

// The quick way through a table. A row is "plain" if it has no quote inside a field, a good puzzle,
// a full partner if any, and nothing to be told of. Nearly all are; parse_row deals with the
// others.

// After this column, only a quote could matter, so the rest of the line counts as one field.
static size_t last_needed(const file_shape *shape) {
    const choice *columns = &shape->columns;
    if (columns->accounted < SIZE_MAX || columns->partner != NO_FIELD)
        return SIZE_MAX;
    bool is_later = shape->variant_column != NO_FIELD && shape->variant_column > columns->puzzle;
    return is_later ? shape->variant_column : columns->puzzle;
}

// Returns the `stop` or line end after a field, or null if it is not plain. A grid is known by its
// length, and checking its cells is quicker than looking for a delimiter among them.
static inline const char *read_field(const parse *text, const char *at, size_t column, char stop) {
    const file_shape *shape = text->shape;
    const choice *columns = &shape->columns;
    const record_block *block = text->block;
    gradoku_grid *puzzle = &block->puzzles[block->count], other;
    bool fits = text->end - at > CELLS && (at[CELLS] == stop || is_line_end(at[CELLS]));
    if (column == columns->puzzle)
        return fits && read_cells(at, puzzle) ? at + CELLS : NULL;
    if (column == columns->partner)
        return fits && read_full_grid(at, &block->partners[block->count]) ? at + CELLS : NULL;
    bool is_free = column < columns->accounted && !columns->rival_claim; // It may hold anything.
    if (fits && column > columns->puzzle && !columns->rival_claim && read_full_grid(at, &other))
        return is_free || memchr(puzzle, '.', CELLS) ? at + CELLS : NULL;
    const char *end = find_in_line_or_end(at, text->end, stop);
    if (column == shape->variant_column)
        is_free = span_equals(span_between(at, end),
                              span_of(gradoku_variant_name(text->options->variant)));
    else
        is_free |= end - at < CELLS / 2 && column < CELLS / 2;
    return is_free ? end : NULL;
}

// Returns where the row's line ends, or null if it is not plain.
static const char *read_row(const parse *text, size_t last) {
    const choice *columns = &text->shape->columns;
    const char *at = text->next, *end = text->end;
    char delimiter = text->shape->delimiter;
    for (size_t column = 0; at < end && *at != ' '; column++, at++) {
        bool is_quoted = *at == '"', is_rest = !is_quoted && column > last;
        at = read_field(text, at + is_quoted, column, is_quoted || is_rest ? '"' : delimiter);
        if (!at || end - at <= is_quoted || (is_quoted && *at++ != '"'))
            break;
        at -= is_rest && *at == '"'; // A quoted field may start there.
        if ((*at != delimiter && !is_line_end(*at)) || at - text->next > LONGEST_LINE)
            break;
        bool lacks_grid =
            column < columns->puzzle || (columns->partner != NO_FIELD && column < columns->partner);
        if (is_line_end(*at))
            return lacks_grid ? NULL : at;
    }
    return NULL;
}

static void keep_fields(parse *text, const char *end) {
    const file_shape *shape = text->shape;
    const char *at = text->next;
    for (size_t column = 0; at <= end; column++, at++) {
        bool is_quoted = at < end && *at == '"';
        bool is_grid = column == shape->columns.puzzle || column == shape->columns.partner;
        const char *start = at + is_quoted;
        at = is_grid ? start + CELLS
                     : find_in_line_or_end(start, end, is_quoted ? '"' : shape->delimiter);
        if (!is_grid)
            block_add_field(text->block, span_between(start, at), shape->delimiter);
        at += is_quoted;
    }
}

// Inlined beside parse_row, this loop would be short of registers.
__attribute__((noinline)) static void take_plain_rows(parse *text) {
    const file_shape *shape = text->shape;
    record_block *block = text->block;
    if (shape->runs.count > 0 || shape->delimiter == ' ' || !shape->has_record ||
        takes_marks(text->options) || text->line < shape->first_row_line)
        return;
    size_t last = last_needed(shape);
    block_reserve(block, (size_t)(text->end - text->next) / CELLS + 1);
    for (const char *end;
         text->next < text->end && starts_data(*text->next) && (end = read_row(text, last));) {
        claim(text, end);
        block->records[block->count++] =
            (record){.line = text->line,
                     .first_field = (uint32_t)block->field_ends.count,
                     .has_partner = shape->columns.partner != NO_FIELD};
        if (text->options->keep_fields)
            keep_fields(text, end);
        pass_line(text, span_between(text->next, end));
    }
}

void parse_table(parse *text) {
    do
        take_plain_rows(text);
    while (text->next < text->end && parse_row(text) && !text->failed);
}
