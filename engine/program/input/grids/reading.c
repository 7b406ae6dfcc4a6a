#include "input/grids/reading.h"

#include "idioms.h"
#include "input/pieces/words.h"

enum { FEWEST_SPACED = 40, FEWEST_VALUES = 60, WIDEST_VALUE = 8, LONGEST_LETTER = 4 };

// Takes .0, . or .000e+00 off the end of a number with one digit.
static span without_fraction(span value) {
    const char *end = span_end(value), *point = value.data + 1 + (*value.data == '-');
    if (point >= end || *point != '.' || !is_digit(point[-1]))
        return value;
    const char *at = point + 1;
    while (at < end && *at == '0')
        at++;
    return at == end || span_is_word(span_between(at, end), "e+00")
               ? span_between(value.data, point)
               : value;
}

char cell_of_value(span value) {
    static const char *const blanks[] = {"null", "none", "nan", "na", "-1"};
    if (value.size > 1)
        value = without_fraction(value);
    const char *at = value.data;
    char letter = value.size > 0 ? take_letter(&at, span_end(value)) : '.';
    if (at == span_end(value))
        return is_cell(letter) ? letter : 0;
    for (size_t i = 0; value.size <= 4 && i < COUNT_OF(blanks); i++)
        if (span_is_word(value, blanks[i]))
            return '.';
    return 0;
}

static bool frames_value(char letter) {
    return letter == ' ' || letter == '"' || letter == '\'' || letter == '[' || letter == ']' ||
           letter == '\t' || is_line_end(letter);
}

// Adds the cell, or the row of them, that stands between two delimiters.
static bool add_value(value_list *list, span piece) {
    const char *begin = piece.data, *end = span_end(piece);
    bool is_quoted = false, closes = false;
    for (; begin < end && frames_value(*begin); begin++)
        is_quoted |= *begin == '"' || *begin == '\'', closes |= *begin == ']';
    while (begin < end && frames_value(end[-1]))
        end--;
    span value = trim_wide(span_between(begin, end));
    char cell = cell_of_value(value);
    bool is_row = !cell && is_quoted && value.size > 2;
    if (value.size == 0 && closes && !is_quoted)
        return true; // A list may have a comma after its last item.
    if ((!cell && value.size > (is_row ? WIDE_SIDE : 2)) ||
        list->count + (is_row ? value.size : 1) > CANDIDATES)
        return false;
    if (is_row)
        memcpy(list->cells + list->count, value.data, value.size);
    else
        list->cells[list->count] = cell ? cell : value.size == 1 ? *value.data : LONG_VALUE;
    list->count += is_row ? value.size : 1;
    list->empty += value.size == 0;
    return true;
}

// Most values are one digit, in rows of nine. This takes a run of those, but not the last value.
static const char *add_digits(value_list *list, const char *at, const char *end, char delimiter) {
    size_t count = list->count;
    for (const char *digit = at; end - digit > 4 && count < CANDIDATES;) {
        if (*digit == ' ' || (*digit == '[' && count == list->row_start)) {
            digit++;
            continue;
        }
        bool ends_row = digit[1] != delimiter;
        if (!is_digit(*digit) || (ends_row && (digit[1] != ']' || digit[2] != delimiter ||
                                               count + 1 != list->row_start + SIDE)))
            break;
        list->cells[count++] = *digit;
        if (ends_row)
            list->rows++, list->row_start = count, digit++;
        at = digit + 2;
        digit = at + (*at == ' ');
    }
    list->count = count;
    return at;
}

bool split_values(span text, char delimiter, value_list *list) {
    list->count = list->empty = list->rows = list->row_start = 0;
    list->bad_row = (fault){FAULT_NONE, 0};
    for (const char *at = text.data, *end = span_end(text), *stop = at; stop < end; at = stop + 1) {
        stop = at = add_digits(list, at, end, delimiter);
        size_t closers = 0, before = list->count;
        for (; stop < end && *stop != delimiter; stop++) {
            closers += *stop == ']';
            if (*stop == '[' &&
                before > list->row_start) // As in [7, [...]], which has a grid in it.
                return false;
            if (stop - at > CELLS + WIDE_SIDE && !frames_value(*stop) && !frames_value(stop[-1]))
                return false;
        }
        bool is_after_list = stop == end && list->row_start == before && list->rows > 0 &&
                             trim_wide(span_between(at, stop)).size == 0;
        if (!is_after_list && !add_value(list, span_between(at, stop)))
            return false;
        size_t length = list->count - list->row_start;
        if (length == 0 || (closers == 0 && list->count <= before + 1))
            continue;
        // Rows are short and end one at a time. Anything else is a list of grids.
        bool is_last = end - stop <= 1;
        if ((!is_last && closers > 1) || (length > WIDE_SIDE && (!is_last || list->rows > 0)))
            return false;
        if (length != SIDE && !list->bad_row.kind)
            list->bad_row = (fault){FAULT_ROW_LENGTH, (uint32_t)(256 * list->rows + length)};
        list->rows++;
        list->row_start = list->count;
    }
    // Where blanks are written out, a last empty value is only a closing delimiter.
    span cells = {list->cells, list->count - 1};
    if (list->empty == 1 && span_end(span_trim(text)) > text.data &&
        span_end(span_trim(text))[-1] == delimiter && list->rows == 0 &&
        (memchr(cells.data, '0', cells.size) || memchr(cells.data, '.', cells.size)))
        list->count--, list->empty--;
    return true;
}

bool read_values(span text, char delimiter, reading *result) {
    value_list list;
    if (!split_values(text, delimiter, &list) || list.empty == list.count ||
        (list.rows > WIDE_SIDE && list.rows != CELLS))
        return false;
    bool has_closing_delimiter =
        list.count == CELLS + 1 && list.empty > 0 && span_end(text)[-1] == delimiter;
    judge_values((span){list.cells, list.count - has_closing_delimiter}, result);
    if (list.rows <= 1 || result->fault.kind == FAULT_SIXTEEN)
        return true;
    if (list.rows == CELLS && list.count > CELLS)
        result->fault = (fault){FAULT_PENCIL_MARKS, 0};
    else if (list.rows != CELLS && (list.bad_row.kind || list.rows != SIDE))
        result->fault =
            list.bad_row.kind ? list.bad_row : (fault){FAULT_ROW_COUNT, (uint32_t)list.rows};
    if (result->fault.kind && result->likeness > LIKE_NOTHING)
        result->likeness = LIKE_BROKEN;
    return true;
}

// Pencil marks are 81 groups of rising digits, with anything at all between the groups. For now
// they are only named; this is where they would be gathered.
static bool read_marks(span text, reading *result) {
    size_t groups = 0, digits = 0;
    char last = 0;
    for (const char *at = text.data; text.size > 2 * CELLS && at < span_end(text); last = *at++) {
        if (*at == '.' || *at == '0' || (is_clue(*at) && is_clue(last) && *at <= last))
            return false;
        groups += is_clue(*at) && !is_clue(last);
        digits += is_clue(*at);
    }
    if (groups != CELLS || digits < CELLS + SIDE)
        return false;
    *result = (reading){LIKE_BROKEN, .fault = {FAULT_PENCIL_MARKS, 0}};
    return true;
}

// HoDoKu writes blanks as '.', and a '+' before each digit that the player placed, which is no
// clue. Returns the word with a blank for each of those, if that makes 81 cells.
static span without_placed_digits(span word, char cells[CELLS]) {
    size_t count = 0;
    const char *at = word.data, *end = span_end(word);
    for (; at < end && count < CELLS && *at != '0'; at++) {
        bool is_placed = *at == '+' && at + 1 < end && is_digit(at[1]);
        cells[count++] = is_placed ? '.' : *at;
        at += is_placed;
    }
    return at == end && count == CELLS ? (span){cells, CELLS} : word;
}

// Emphasis and the end of a sentence are written with signs that can be blanks too. Those around
// just 81 cells are punctuation, unless the cells have the same sign among them.
static span without_punctuation(span word) {
    const char *begin = word.data, *end = span_end(word);
    while (begin < end && is_among(*begin, "*_"))
        begin++;
    if (end - begin < CELLS)
        return word;
    for (const char *at = word.data; at < end; at++)
        if ((at < begin || at >= begin + CELLS) &&
            (!is_among(*at, "*_.?") || memchr(begin, *at, CELLS)))
            return word;
    return (span){begin, CELLS};
}

void read_word(span word, reading *result) {
    char copy[LONGEST_LETTER * CELLS], cells[CELLS];
    if (word.size > CELLS) {
        if (read_marks(word, result))
            return;
        word = without_punctuation(narrow(word, copy, sizeof copy));
        word = without_placed_digits(word, cells);
    }
    judge(word, result);
}

// Adds a word's cells if there are `size` of them. One cell may be a value such as 5.0.
static bool add_group(char cells[CANDIDATES + 1], size_t *count, span word, size_t size) {
    char value = size == 1 && word.size > 0 ? cell_of_value(word) : 0;
    word = value ? (span){&value, 1} : word;
    for (size_t i = 0; i < word.size; i++)
        if (word.size != size || !is_cell(word.data[i]))
            return false;
    if (*count + word.size <= CANDIDATES + 1)
        *count = (size_t)((char *)mempcpy(cells + *count, word.data, word.size) - cells);
    return word.size > 0;
}

// Reads from `*found`, the first word, and takes in the words after it if they spell the grid too.
// Cells may be spaced out in groups, but only equal ones: 80 cells and a rating are no puzzle.
static void read_from(span *found, span *rest, reading *result) {
    bool may_be_group =
        found->size > 0 && found->size < FEWEST_SPACED && rest->size >= FEWEST_SPACED - found->size;
    size_t size = !may_be_group ? 0 : cell_of_value(*found) ? 1 : found->size, count = 0;
    if (size > 0 && (CELLS / 3) % size == 0) {
        char cells[CANDIDATES + 1];
        const char *end = found->data;
        for (span after = *rest, word = *found; add_group(cells, &count, word, size);
             word = next_word(&after))
            end = span_end(word);
        if (count >= FEWEST_SPACED) {
            *found = span_between(found->data, end);
            *rest = span_between(end, span_end(*rest));
            judge_values((span){cells, count}, result);
            return;
        }
    }
    read_word(*found, result);
}

bool read_next(span *rest, span *found, reading *result) {
    while ((*found = next_word(rest)).size > 0) {
        if (found->size < 5 && rest->size < FEWEST_SPACED)
            continue;
        read_from(found, rest, result);
        if (result->likeness != LIKE_NOTHING)
            return true;
    }
    return false;
}

bool read_across_words(span line, reading *result) {
    if (line.size < FEWEST_VALUES)
        return false;
    const char *delimiter = line.data;
    while (delimiter < line.data + WIDEST_VALUE && *delimiter != ',' && *delimiter != ';' &&
           *delimiter != '\t')
        delimiter++;
    if (delimiter < line.data + WIDEST_VALUE && read_values(line, *delimiter, result) &&
        result->likeness > LIKE_PART)
        return true;
    if (read_marks(line, result))
        return true;
    // A blank may be a space, or a sign that parts words.
    char copy[LONGEST_LETTER * CELLS];
    line = narrow(line, copy, sizeof copy);
    if (line.size == CELLS)
        judge(line, result);
    return line.size == CELLS && result->fault.kind == FAULT_NONE;
}

void read_whole(span text, reading *result) {
    if (text.size == CELLS && (judge(text, result), result->fault.kind == FAULT_NONE))
        return;
    if (read_across_words(text, result))
        return;
    span rest = text, word = next_word(&rest);
    read_from(&word, &rest, result);
    if (next_word(&rest).size == 0 && (word.size > 0 || trim_wide(text).size == 0))
        return;
    // Text of several words is not like a grid, even if one of the words is.
    text = trim_wide(text);
    bool has_decimal_comma = text.size > 2 && is_digit(*text.data) && text.data[1] == ',';
    result->fault = (fault){FAULT_OTHER_TEXT, 0};
    if (text.size <= CELLS + 2)
        judge(has_decimal_comma ? (span){text.data + 2, text.size - 2} : text, result);
    if (has_decimal_comma && result->fault.kind != FAULT_ROUNDED)
        result->fault = (fault){FAULT_OTHER_TEXT, 0};
    if (result->fault.kind != FAULT_NONE && result->fault.kind != FAULT_ROUNDED)
        result->likeness = LIKE_NOTHING;
}
