#include "input/forms/tables.h"

#include "input/forms/lines.h"
#include "input/forms/new_record.h"
#include "input/forms/plain_rows.h"
#include "input/grids/reading.h"
#include "input/grids/values.h"
#include "input/pieces/words.h"

// An answer that lacks a row or two is still an answer. Shorter fields are not worth the time.
enum { SHORTEST_RIVAL = CELLS - 2 * SIDE };

static span cell_of(const csv_row *row, size_t column) {
    return column < row->count ? row->fields[column].text : span_of("");
}

// Empty if all the fields are.
static span join_cells(const csv_field *fields, size_t count, char *cells) {
    bool any = false;
    for (size_t i = 0; i < count; i++) {
        span value = fields[i].text;
        bool is_plain = value.size == 1 && is_cell(*value.data);
        value = is_plain ? value : trim_wide(value);
        cells[i] = is_plain ? *value.data : letter_of_value(value);
        any |= value.size > 0;
    }
    return (span){cells, any ? count : 0};
}

const char *split_row(parse *text, span rows, bool final) {
    const cell_runs *runs = &text->shape->runs;
    csv_row *row = &text->row;
    const char *end = csv_split(rows, text->shape->delimiter, final, row);
    if (!end || runs->count == 0)
        return end;
    while (row->count > runs->row_width && span_trim(row->fields[row->count - 1].text).size == 0)
        row->count--;
    // Nothing shows where a row has too many fields or too few, so its first run takes the blame.
    ptrdiff_t size = CELLS + (ptrdiff_t)row->count - (ptrdiff_t)runs->row_width;
    for (size_t run = 0; run < runs->count && size > 0 && size <= 2 * CELLS; run++, size = CELLS) {
        csv_field *first = &row->fields[runs->fields[run]], *after = first + size;
        *first = (csv_field){join_cells(first, (size_t)size, text->joined_cells[run]), false};
        memmove(first + 1, after, (size_t)(row->fields + row->count - after) * sizeof *first);
        row->count -= (size_t)size - 1;
    }
    return end;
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
        span name = span_of(kept < shape->name_count ? shape->names[kept++] : "");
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
    text->fields.count = 0;
    add_field(&text->fields, span_of(""), cell_of(row, columns->puzzle))->reading = *puzzle;
    if (columns->partner != NO_FIELD) {
        field *partner = add_field(&text->fields, span_of(""), cell_of(row, columns->partner));
        read_whole(partner->text, &partner->reading);
        chosen.partner = 1, chosen.pairing = columns->pairing;
    }
    for (size_t i = columns->accounted; i < row->count; i++)
        if (row->fields[i].text.size >= CELLS / 2 && i != columns->puzzle && i != columns->partner)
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
        if (i != columns->puzzle && i != columns->partner)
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

void parse_table(parse *text) {
    do
        take_plain_rows(text);
    while (text->next < text->end && parse_row(text) && !text->failed);
}
