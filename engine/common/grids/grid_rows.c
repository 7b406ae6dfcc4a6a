#include "grids/grid_rows.h"

#include "base/words.h"
#include "grids/values.h"

#include <ctype.h>

enum { LONGEST_ROW = 400, LONGEST_NUMBER = 7, LONGEST_ENTITY = 8, FEWEST = 7, MOST = 11 };

static bool is_frame(char letter) {
    return letter == ' ' || (!is_cell(letter) && is_among(letter, "\t|!+:=,;[]{}()\"'`\x1a"));
}

// The end of the HTML tag or entity that starts at `at`, or null.
static const char *find_markup_end(const char *at, const char *end) {
    size_t size = (size_t)(end - at);
    if (size < 3 || !(isalpha((unsigned char)at[1]) || at[1] == (*at == '<' ? '/' : '#')))
        return NULL;
    return *at == '<' ? memchr(at, '>', size)
                      : memchr(at, ';', size < LONGEST_ENTITY ? size : LONGEST_ENTITY);
}

// Copies the line with one byte for each character. Markup becomes a space, or a '&' between the
// cells of a table, as LaTeX has. Empty if that is too long for a row.
static span simplify(span line, char copy[LONGEST_ROW], bool *has_markup) {
    size_t size = 0, table_cells = 0;
    for (const char *at = line.data, *end = span_end(line); at < end && size < LONGEST_ROW;) {
        const char *last = *at == '<' || *at == '&' ? find_markup_end(at, end) : NULL;
        bool opens_cell = last && *at == '<' && tolower((unsigned char)at[1]) == 't' &&
                          is_among(at[2], "dhDH") && !isalpha((unsigned char)at[3]);
        copy[size++] = !last ? take_letter(&at, end) : opens_cell && table_cells++ ? '&' : ' ';
        *has_markup |= last != NULL;
        at = last ? last + 1 : at;
    }
    return (span){copy, size < LONGEST_ROW ? size : 0};
}

// If the line has a row's worth of values such as 5.0, None or -1, each becomes one letter. "5."
// may also be a label, so it does not count together with plain digits.
static void shorten_values(char *line, size_t size) {
    char shortened[LONGEST_ROW];
    int letters = 0, reals = 0, missing = 0;
    memcpy(shortened, line, size);
    for (span rest = {line, size}, word; (word = next_word(&rest)).size > 0;) {
        char cell = cell_of_value(word), *place = shortened + (word.data - line);
        letters += word.size == 1 && is_digit(cell);
        if (!cell || word.size == 1)
            continue;
        ++*(is_digit(cell) ? &reals : &missing);
        memset(place, ' ', word.size);
        *place = cell;
    }
    if (missing + (reals ? reals : letters) >= FEWEST)
        memcpy(line, shortened, size);
}

static void add_cell(grid_row *row, char cell) {
    if (row->count < SIDE)
        row->cells[row->count] = cell;
    row->count++;
    if (!row->blank && is_blank(cell))
        row->blank = cell;
}

// What a piece of a line has, apart from its frame and spacing.
typedef struct {
    span text;
    int length, words, longest_word, clues, dashes, stars, strays;
    bool has_cross, beyond_hex;
} letter_counts;

static letter_counts count_letters(span text) {
    letter_counts counts = {.text = text};
    int word = 0;
    for (const char *at = text.data; at < span_end(text); at++) {
        counts.has_cross |= *at == '+' || *at == '=';
        word = is_frame(*at) ? 0 : word + 1;
        if (word == 0)
            continue;
        counts.length++;
        counts.words += word == 1;
        counts.longest_word = word > counts.longest_word ? word : counts.longest_word;
        counts.clues += is_clue(*at);
        counts.dashes += *at == '-';
        counts.stars += *at == '*';
        counts.strays += !is_cell(*at);
        counts.beyond_hex |= !is_cell(*at) && ((*at | ' ') < 'a' || (*at | ' ') > 'p');
    }
    return counts;
}

// `rules` are the letters that are drawn lines here, and so no cells.
static grid_row collect(const letter_counts *counts, row_kind kind, const char *rules) {
    grid_row row = {.kind = kind, .is_spaced = counts->longest_word == 1};
    for (const char *at = counts->text.data; at < span_end(counts->text); at++)
        if (!is_frame(*at) && !is_among(*at, rules))
            add_cell(&row, *at);
    return row;
}

// With no digit and no letter: a rule, or a row of blanks.
static grid_row read_clueless(const letter_counts *counts) {
    int others = counts->length - counts->dashes - counts->stars;
    bool is_underlined = memchr(counts->text.data, '_', counts->text.size);
    // A rule has its dashes together. Those that stand alone are the marks of a list.
    if (others == SIDE && (counts->dashes < SIDE || counts->longest_word == 1))
        return collect(counts, is_underlined ? ROW_HOLLOW : ROW_GOOD, "-*");
    if (others >= FEWEST && others <= MOST && counts->dashes < SIDE && !is_underlined)
        return collect(counts, ROW_NEAR, "-*");
    if (others == 0 && counts->dashes == SIDE && !(counts->has_cross && counts->longest_word > 1))
        return collect(counts, ROW_HOLLOW, "*");
    if (counts->stars == SIDE && counts->length == SIDE)
        return collect(counts, ROW_HOLLOW, "");
    return (grid_row){.kind = others == WIDE_SIDE && !is_underlined ? ROW_WIDE : ROW_RULE};
}

// Whether a long run of bare clues is several rows, with empty fields or spaces for blanks.
static bool has_unseen_blanks(const letter_counts *counts) {
    size_t delimiters = 0;
    for (const char *sign = ",;\t|"; *sign; sign++)
        delimiters += count_letter(counts->text, *sign);
    bool is_ragged = counts->longest_word > 1 && counts->words > 3 && counts->length <= MOST;
    return delimiters >= 3 * SIDE - 1 || (delimiters == 0 && is_ragged && counts->length != SIDE);
}

// A row whose cells are all written out.
static grid_row read_letters(span text) {
    static const char *const rules[] = {"-*", "*", "-", ""};
    letter_counts counts = count_letters(text);
    if (counts.clues == 0 && counts.strays == 0)
        return read_clueless(&counts);
    if (counts.clues == counts.length && text.size >= 3 * SIDE && has_unseen_blanks(&counts))
        return (grid_row){.kind = ROW_TEXT};
    // Dashes and stars are blanks or rules, whichever makes nine cells. But in "-5 7 -3" they are
    // neither.
    bool has_signs = counts.words == SIDE && counts.longest_word == 2;
    for (int way = 0; way < 4 && counts.strays <= 1 && !has_signs; way++)
        if (counts.length - (way & 1 ? 0 : counts.dashes) - (way & 2 ? 0 : counts.stars) == SIDE)
            return collect(&counts, counts.strays ? ROW_NEAR : ROW_GOOD, rules[way]);
    if (counts.words == SIDE && counts.clues == counts.length)
        return collect(&counts, ROW_MARKS, "");
    if (!counts.beyond_hex &&
        (counts.length == WIDE_SIDE || (counts.words == WIDE_SIDE && counts.longest_word <= 2)))
        return (grid_row){.kind = ROW_WIDE};
    bool is_near = counts.strays == 0 && counts.length >= FEWEST && counts.length <= MOST;
    return is_near ? collect(&counts, ROW_NEAR, "") : (grid_row){.kind = ROW_TEXT};
}

// A row of a spreadsheet or of a table in Markdown, LaTeX or HTML, where a blank may be empty.
static grid_row read_fields(span text, char delimiter) {
    grid_row row = {.kind = ROW_TEXT, .has_text = delimiter == '|' || delimiter == '&'};
    span inner = span_trim(text);
    if (delimiter == '|' && inner.size > 1 && *inner.data == '|')
        text =
            span_between(inner.data + 1, span_end(inner) - !memcmp(span_end(inner) - 2, " |", 2));
    value_list list;
    if (!split_values(text, delimiter, &list) || list.rows > 1)
        return row;
    while (list.count > SIDE && list.count != WIDE_SIDE && list.empty > 0 &&
           list.cells[list.count - 1] == '.')
        list.count--, list.empty--;
    size_t strays = 0;
    for (size_t i = 0; i < list.count; i++) {
        strays += list.cells[i] == LONG_VALUE ? 2 : !is_cell(list.cells[i]);
        add_cell(&row, list.cells[i]);
    }
    row.blank = list.empty > 0 ? EMPTY_FIELD : row.blank;
    row.is_spaced = list.empty == 0;
    if (list.empty == list.count)
        row.kind = list.count == SIDE ? ROW_HOLLOW : ROW_GAP;
    else if (list.count == WIDE_SIDE && !row.has_text)
        row.kind = ROW_WIDE;
    else if (strays <= 1 && list.count >= FEWEST && list.count <= MOST)
        row.kind = list.count == SIDE && strays == 0 ? ROW_GOOD : ROW_NEAR;
    return row;
}

// A row such as "|   7 8 |     6 |       |", whose blanks are spaces. The two bars in the middle
// give the width of a box, and each third of that is a cell.
static grid_row read_aligned(span text) {
    const grid_row none = {.kind = ROW_TEXT};
    ptrdiff_t bars[4], count = 0;
    for (size_t i = 0; i < text.size; i++) {
        if (!is_among(text.data[i], " |123456789") || (text.data[i] == '|' && count == 4))
            return none;
        if (text.data[i] == '|')
            bars[count++] = (ptrdiff_t)i;
    }
    ptrdiff_t step = count == 2 || count == 4 ? bars[count / 2] - bars[count / 2 - 1] : 0;
    if (step < 4 || (count == 4 && (bars[1] - bars[0] != step || bars[3] - bars[2] != step)))
        return none;
    grid_row row = {ROW_HOLLOW, SIDE, .blank = ' ', .is_spaced = true, .has_text = true};
    memset(row.cells, '.', SIDE);
    for (size_t i = 0; i < text.size; i++) {
        ptrdiff_t place = (ptrdiff_t)i - (bars[count / 2 - 1] - step + 1);
        ptrdiff_t cell = place / step * 3 + place % step * 3 / (step - 1);
        if (!is_clue(text.data[i]))
            continue;
        if (place < 0 || cell >= SIDE || row.cells[cell] != '.')
            return none;
        row.cells[cell] = text.data[i];
        row.kind = ROW_GOOD;
    }
    return row;
}

static int merit(const grid_row *row) {
    return row->kind == ROW_GOOD ? 3 : row->kind == ROW_HOLLOW ? 2 : row->kind == ROW_NEAR;
}

static void keep_better(grid_row *best, grid_row other) {
    if (merit(&other) > merit(best))
        *best = other;
}

// Reads text that has a row and nothing else, in whichever way suits it best.
static grid_row read_piece(span text) {
    grid_row row = {.kind = ROW_TEXT};
    for (const char *delimiter = ",;\t"; *delimiter && row.kind == ROW_TEXT; delimiter++)
        if (memchr(text.data, *delimiter, text.size))
            row = read_fields(text, *delimiter);
    if (row.kind == ROW_TEXT)
        row = span_trim(text).size > 0 ? read_letters(text) : (grid_row){.kind = ROW_GAP};
    else if (row.kind == ROW_NEAR)
        keep_better(&row, read_letters(text));
    if (row.kind != ROW_GOOD && memchr(text.data, '|', text.size)) {
        keep_better(&row, read_aligned(text));
        keep_better(&row, read_fields(text, '|'));
    }
    if (row.kind != ROW_GOOD && memchr(text.data, '&', text.size))
        keep_better(&row, read_fields(text, '&'));
    return row;
}

// Moves past the word or sign at `*at`, and tells whether it could be part of a row.
static bool pass_token(const char **at, const char *end, const char *cutting_signs) {
    const char *start = *at;
    bool all_cells = true;
    for (; *at < end && (is_cell(**at) || isalpha((unsigned char)**at) || **at & 0x80); ++*at)
        all_cells &= is_cell(**at);
    if (*at > start)
        return all_cells;
    ++*at;
    return *start == '&' || (is_frame(*start) && !is_among(*start, cutting_signs));
}

// A label that is a field of its own takes its delimiter with it.
static const char *after_label(const char *at, const char *end) {
    const char *next = at;
    while (next < end && is_among(*next, " \""))
        next++;
    return next < end && is_among(*next, ",;\t&") ? next + 1 : at;
}

// Replaces `best` and its place with any piece of the line that is a better row. Returns how
// many pieces are good rows.
static int try_pieces(span line, const char *cutting_signs, grid_row *best, span *place) {
    const char *start = line.data, *end = span_end(line);
    int good = 0;
    for (const char *at = start; start < end;) {
        const char *stop = at;
        if (at < end && pass_token(&at, end, cutting_signs))
            continue;
        span piece = span_between(start, stop);
        grid_row row = piece.size >= FEWEST && piece.size < line.size
                           ? read_piece(piece)
                           : (grid_row){.kind = ROW_TEXT};
        bool beats_whole_line = merit(&row) > 0 && place->size == line.size;
        if (merit(&row) + beats_whole_line > merit(best))
            *best = row, *place = piece;
        good += row.kind == ROW_GOOD;
        start = at = after_label(at, end);
    }
    return good;
}

// Takes the number at one end of the text, inside any frame, off it.
static int take_number(span *text, int row_end) {
    const char *begin = text->data, *end = span_end(*text);
    if (row_end == LEFT_END) {
        while (begin < end && is_among(*begin, " |([\""))
            begin++;
        for (end = begin; end < span_end(*text) && is_digit(*end);)
            end++;
    } else {
        while (end > begin && is_among(end[-1], " |&)]\""))
            end--;
        for (begin = end; begin > text->data && is_digit(begin[-1]);)
            begin--;
    }
    double value;
    if (end - begin > LONGEST_NUMBER || !span_to_number(span_between(begin, end), &value))
        return NO_NUMBER;
    end += end < span_end(*text) && *end == '.';
    *text = row_end == LEFT_END ? span_between(after_label(end, span_end(*text)), span_end(*text))
                                : span_between(text->data, begin);
    return (int)value;
}

// Most rows are nine digits and dots, perhaps with spaces and bars, and need no more care than
// this.
static bool read_usual_row(span line, grid_row *row) {
    *row = (grid_row){.kind = ROW_GOOD, .is_spaced = true};
    for (size_t i = 0; i < line.size && row->count <= SIDE; i++) {
        if (line.data[i] == ' ' || line.data[i] == '|')
            continue;
        if (!is_digit(line.data[i]) && line.data[i] != '.')
            return false;
        row->is_spaced &= i == 0 || line.data[i - 1] == ' ' || line.data[i - 1] == '|';
        add_cell(row, line.data[i]);
    }
    return row->count == SIDE;
}

// Most titles and prose have too few digits and signs for a row. An 'n' may start a blank's name.
static bool is_prose(span line) {
    size_t letters = 0, others = 0;
    for (const char *at = line.data; at < span_end(line); at++) {
        bool is_letter = isalpha((unsigned char)*at) && !is_cell(*at);
        bool starts_word = at == line.data || at[-1] == ' ';
        letters += is_letter;
        others += is_letter ? starts_word && (*at | ' ') == 'n' : *at == '|' ? 2U : *at != ' ';
    }
    return letters > 1 && others < FEWEST;
}

grid_row read_grid_row(span line, unsigned numbered_ends) {
    grid_row row;
    if (!numbered_ends && read_usual_row(line, &row))
        return row;
    if (is_prose(line) || is_comment_line(line))
        return (grid_row){.kind = ROW_TEXT};
    char copy[LONGEST_ROW];
    bool has_markup = false;
    span text = simplify(line, copy, &has_markup), place = text;
    if (text.size == 0 && line.size > 0)
        return (grid_row){.kind = ROW_TEXT};
    if (text.size > WIDE_SIDE + 1)
        shorten_values(copy, text.size);
    row = read_piece(text);
    // Brackets and colons end a label too, unless the grid is drawn with them.
    for (int pass = 0; pass < 2 && merit(&row) <= 1; pass++)
        if (try_pieces(text, pass ? ":=[](){}" : "", &row, &place) > 2)
            return (grid_row){.kind = ROW_TEXT}; // It has a grid, or much of one, to itself.
    int clues = 0, blanks = 0;
    for (const char *at = text.data; at < span_end(text); at++) {
        bool is_spare = at < place.data || at >= span_end(place);
        clues += is_spare && is_clue(*at);
        blanks += is_spare && is_blank(*at);
    }
    int numbers[ROW_ENDS] = {NO_NUMBER, NO_NUMBER};
    for (int row_end = 0; row_end < ROW_ENDS; row_end++)
        if (numbered_ends >> row_end & 1)
            numbers[row_end] = take_number(&place, row_end);
    if (numbered_ends)
        row = read_piece(place);
    memcpy(row.numbers, numbers, sizeof numbers);
    row.spare_clues = clues, row.spare_blanks = blanks;
    row.has_label = place.data > text.data;
    row.has_text |= has_markup || place.size < text.size;
    if (has_markup && row.kind == ROW_GAP)
        row.kind = ROW_TEXT;
    return row;
}
