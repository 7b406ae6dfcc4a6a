// Tells from the head of a file, the text up to its first few puzzles, whether it is a table or
// only lines; and of a table, its delimiter, its header, and which columns hold its grids.
#include "base/words.h"
#include "grids/reading.h"
#include "idioms.h"
#include "input/forms/forms.h"
#include "input/forms/table_columns.h"

// How far to look for a true puzzle after something that is only like one.
enum { SECOND_LOOK = 1 << 16 };

// Nine rows show a file of grids. One with no text around it counts three times.
enum { PLAIN_ROW = 3 };

// What a row gains as a header, beyond one for each field.
enum { EXACT_HEADER = 1 << 19, NAMED_HEADER = 1 << 20 };

// With --column, a grid is sought inside its field, so a wrong delimiter may find it too: the comma
// does in `...;"1,5"`. These tell the right one, from the weakest sign.
enum { FIT_WHOLE_GRID = 1, FIT_HEADER = 2, FIT_NAMED_HEADER = 4, FIT_QUOTES = 8 };

// The line or row that shows best what the file's records are like.
typedef struct {
    likeness likeness;
    const char *start;
    size_t width; // In fields.
    bool is_list;
    int fit; // Of the delimiter to the row.
} sample;

typedef struct {
    parse *text;
    const char *limit; // No row that starts from here on is looked at.
    bool unfinished;
} head;

static bool is_void(span line) {
    return trim_wide(line).size == 0 || is_comment_line(line);
}

// Reads the file as lines and grids up to its first puzzle, which sets the limit of the head.
static sample sample_lines(head *view) {
    parse *text = view->text;
    sample best = {LIKE_NOTHING, text->end, .width = 1};
    int grid_rows = 0;
    for (view->limit = text->next; view->limit < text->end;) {
        if (view->limit - text->next > LONGEST_LINE || view->limit - best.start > SECOND_LOOK)
            return best;
        span line = line_starting(view->limit, text->end);
        likeness found = is_void(line) ? LIKE_NOTHING : find_in_line(text, line);
        grid_row row = found <= LIKE_PART ? read_grid_row(line, 0) : (grid_row){.kind = ROW_TEXT};
        grid_rows += row.kind != ROW_GOOD ? 0 : row.has_text ? 1 : PLAIN_ROW;
        found = grid_rows >= SIDE ? LIKE_PUZZLE : found;
        view->limit = after_line_end(span_end(line), text->end);
        if (found > best.likeness)
            best = (sample){found, line.data, 1, .is_list = is_list(text, line)};
        if (found == LIKE_PUZZLE || (found == LIKE_FULL && span_trim(line).size == CELLS))
            return best;
    }
    view->unfinished = !text->final && !text->block->is_idle;
    text->shape->is_provisional = !text->final;
    return best;
}

// One row of the head, under a guess at the delimiter.
typedef struct {
    span text;
    likeness likeness; // The best of its fields'.
    size_t width, filled, numbers;
    size_t named; // The field that is a header's name for the puzzle, or NO_FIELD.
    bool names_grid;
    int fit;
} head_row;

// A row may start with a comment mark, as in "#7,..." or "% off,...".
static bool may_be_row(parse *text, span line, char delimiter) {
    const char *second = memchr(line.data, delimiter, line.size);
    return !is_void(line) ||
           (line.size > 1 && *line.data == '#' && line.data[1] != ' ' &&
            (line.data[1] == delimiter || is_digit(line.data[1]))) ||
           (second && delimiter != ' ' && delimiter != ':' &&
            find_in_line(text, span_between(second, span_end(line))) > LIKE_FULL);
}

// Where commas do not part the fields, one may be a decimal point.
static bool is_number(span text, char delimiter) {
    const char *comma = delimiter == ',' ? NULL : memchr(text.data, ',', text.size);
    return comma ? span_to_number(span_between(text.data, comma), NULL) &&
                       span_to_number(span_between(comma + 1, span_end(text)), NULL)
                 : span_to_number(text, NULL);
}

// Reads the row at `*at`, and moves on. The text of field `given` is searched for a grid. False at
// the end of the head.
static bool next_row(head *view, char delimiter, size_t given, const char **at, head_row *row) {
    parse *text = view->text;
    const char *column = text->options->column;
    while (*at < view->limit && !may_be_row(text, line_starting(*at, text->end), delimiter))
        *at = after_line_end(span_end(line_starting(*at, text->end)), text->end);
    if (*at >= view->limit)
        return false;
    const char *end = csv_split(span_between(*at, text->end), delimiter, text->final, &text->row);
    view->unfinished |= !end;
    if (!end)
        return false;
    *row = (head_row){span_between(*at, end), .width = text->row.count, .named = NO_FIELD,
                      .fit = FIT_QUOTES};
    *at = after_line_end(end, text->end);
    for (size_t i = 0; i < row->width; i++) {
        span content = trim_wide(text->row.fields[i].text);
        reading found = {.likeness = LIKE_NOTHING};
        if (has_digit(content) || content.size > CELLS / 2)
            read_whole(text->row.fields[i].text, &found);
        if (i == given && found.likeness > LIKE_PART)
            row->fit |= FIT_WHOLE_GRID;
        if (column && !text->row.fields[i].quoted && count_letter(content, '"') % 2)
            row->fit &= ~FIT_QUOTES;
        if (i == given && (row->width > 1 || column)) // A lone column of text does well as lines.
            look_inside(content, LIKE_PUZZLE, &found);
        row->likeness = found.likeness > row->likeness ? found.likeness : row->likeness;
        row->filled += content.size > 0;
        row->numbers += is_number(content, delimiter);
        row->names_grid |= role_of(content) == ROLE_ANY_GRID;
        bool by_name = column && option_number(column) == NO_FIELD;
        if ((by_name ? option_names(column, content) : role_of(content) == ROLE_PUZZLE) ||
            (row->named == NO_FIELD && option_names(text->options->partner_column, content)))
            row->named = i;
    }
    return true;
}

// Finds the row that is most like a puzzle's when the text is split at this delimiter. Under a
// header that names the puzzle's column, even a row with nothing like a puzzle will serve.
static sample sample_rows(head *view, char delimiter, size_t least_width) {
    parse *text = view->text;
    sample best = {LIKE_NOTHING, .start = text->end};
    size_t given = option_number(text->options->column);
    bool under_header = false, under_grid_name = false;
    if (least_width > 1 && !memchr(text->next, delimiter, (size_t)(text->end - text->next)))
        return best;
    head_row row;
    for (const char *at = text->next;
         best.likeness < LIKE_PUZZLE && next_row(view, delimiter, given, &at, &row);) {
        if (row.width < least_width)
            continue;
        likeness found = under_header && row.likeness == LIKE_NOTHING ? LIKE_PART : row.likeness;
        if (found > best.likeness && (under_header || under_grid_name || !is_void(row.text)))
            best = (sample){found, row.text.data, row.width, .fit = row.fit};
        given = given == NO_FIELD && !under_header ? row.named : given;
        // To a writer that waits, even a header such as "id,board" shows that rows have begun.
        under_grid_name |= row.names_grid && least_width > 1 && is_among(delimiter, ",;\t");
        under_header |= row.named != NO_FIELD || (under_grid_name && text->block->is_idle);
    }
    return best;
}

// Finds the header and the first row of data. Above the sample there may be titles, a header, and
// rows whose puzzle is bad. A row with a puzzle or a number in it is data. Of the others, the
// header is the one that scores best: for naming the puzzle's column, then for being just as wide
// as the sample, then for each field that is filled. The later row wins a tie, since titles come
// first.
static table_top find_top(head *view, char delimiter, sample found) {
    table_top top = {delimiter, span_of(""), false, found.start, found.start};
    size_t best_score = 0;
    head_row row;
    for (const char *at = view->text->next;
         next_row(view, delimiter, NO_FIELD, &at, &row) && row.text.data < found.start;) {
        bool named = row.named != NO_FIELD, is_above = row.text.data < top.first_row;
        bool as_wide =
            row.width + 1 >= found.width && row.width <= found.width + 1 && row.width > 1;
        bool is_filled = 2 * row.filled >= row.width &&
                         (row.filled > 1 || trim_wide(view->text->row.fields->text).size == 0);
        size_t score =
            row.filled + (row.width == found.width ? EXACT_HEADER : 0) + (named ? NAMED_HEADER : 0);
        if (row.likeness > LIKE_NOTHING || (row.numbers > 0 && !named)) {
            if (row.width == found.width && is_above && !is_void(row.text))
                top.first_row = row.text.data;
        } else if ((named || (as_wide && is_filled && is_above)) && score >= best_score) {
            top = (table_top){delimiter, row.text, named, found.start, found.start};
            best_score = score;
        }
    }
    if (top.header.size > 0)
        top.first_row = after_line_end(span_end(top.header), view->text->end);
    return top;
}

static bool is_better(sample one, sample other) {
    return one.likeness > other.likeness ||
           (one.likeness == other.likeness && one.start < other.start);
}

// Tries each delimiter. False if none does as well as reading the file by lines.
static bool find_delimiter(head *view, sample of_lines, table_top *best_top) {
    // Spaces, colons and a lone column make a table only if a header or an option says so.
    static const struct {
        char delimiter;
        size_t least_width;
        bool needs_telling;
    } kinds[] = {{'\t', 2, false}, {',', 2, false}, {';', 2, false}, {'|', 2, false},
                 {' ', 2, true},   {':', 2, true},  {',', 1, true}};
    const reader_options *options = view->text->options;
    bool is_told = options->column || options->partner_column || options->form == FORM_TABLE;
    sample best = {LIKE_NOTHING, .start = view->text->end};
    for (size_t i = 0; i < COUNT_OF(kinds) && (is_told || !of_lines.is_list); i++) {
        sample found = sample_rows(view, kinds[i].delimiter, kinds[i].least_width);
        if (found.likeness == LIKE_NOTHING || (!options->column && !is_better(found, best)))
            continue;
        table_top top = find_top(view, kinds[i].delimiter, found);
        if (top.named && options->column && option_number(options->column) == NO_FIELD) {
            *best_top = top;
            return true; // The header decides, whatever the rows hold.
        }
        bool is_named = top.named && (found.likeness > LIKE_PART || found.width == 1);
        found.fit += top.named ? FIT_NAMED_HEADER : top.header.size > 0 ? FIT_HEADER : 0;
        if (!(is_better(found, best) || (!is_better(best, found) && found.fit > best.fit)) ||
            (is_better(of_lines, found) && options->form != FORM_TABLE) ||
            (kinds[i].needs_telling && (!(is_told || is_named) || best.likeness == found.likeness)))
            continue;
        best = found;
        *best_top = top;
    }
    return best.likeness > LIKE_NOTHING;
}

// Looks for a header that shows a table by itself: one with a column for each cell, or one that
// names the puzzle and is all that the file has.
static bool find_plain_header(head *view, table_top *top) {
    parse *text = view->text;
    for (const char *at = text->next; at < view->limit;) {
        span line = line_starting(at, text->end);
        at = after_line_end(span_end(line), text->end);
        bool is_all = text->final && line.data == text->next && at == text->end;
        for (const char *delimiter = ",;\t|"; *delimiter && (line.size > 2 * CELLS || is_all);
             delimiter++) {
            csv_split(line, *delimiter, true, &text->row);
            text->shape->runs = find_cell_runs(&text->row);
            *top = (table_top){*delimiter, line, true, at, at};
            if (text->shape->runs.count > 0 ||
                (is_all && role_of(text->row.fields->text) == ROLE_PUZZLE &&
                 find_in_line(text, line) == LIKE_NOTHING))
                return true;
        }
    }
    return false;
}

// A NUL before any puzzle shows a binary file. But under a header, it is only in some field.
static bool is_binary(span start) {
    const char *nul = memchr(start.data, '\0', start.size);
    span header = line_starting(start.data, span_end(start));
    for (span word; nul && nul > span_end(header) && (word = next_word(&header)).size > 0;)
        if (role_of(word) == ROLE_PUZZLE)
            return false;
    return nul;
}

void detect_table_or_lines(parse *text) {
    const reader_options *options = text->options;
    head view = {text, text->next, false};
    sample of_lines = sample_lines(&view);
    const char *first = of_lines.likeness > LIKE_NOTHING ? of_lines.start : view.limit;
    if (is_binary(span_between(text->next, first)))
        parse_fail(text, 0, "this is a binary file, not text");
    if (text->block->ends_mid_line)
        text->shape->form = FORM_LINES;
    if (view.unfinished || text->failed || text->block->ends_mid_line)
        return;
    table_top top;
    if ((options->form == FORM_ANY || options->form == FORM_TABLE) &&
        (find_plain_header(&view, &top) || find_delimiter(&view, of_lines, &top))) {
        if (!view.unfinished)
            adopt_table(text, top);
    } else if (!view.unfinished &&
               (!text->shape->is_provisional || of_lines.likeness > LIKE_NOTHING)) {
        text->shape->form = FORM_LINES;
        if (options->column && option_number(options->column) != 0 &&
            of_lines.likeness > LIKE_NOTHING)
            fail_for_column(text, "--column", options->column);
    }
}
