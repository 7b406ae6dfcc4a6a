#include "grids/values.h"

#include "base/words.h"
#include "idioms.h"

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
        if ((*value.data | ' ') == *blanks[i] && span_is_word(value, blanks[i]))
            return '.';
    return 0;
}

char letter_of_value(span value) {
    char cell = cell_of_value(value);
    return cell ? cell : value.size == 1 ? *value.data : LONG_VALUE;
}

static bool frames_value(char letter) {
    return letter == ' ' || letter == '"' || letter == '\'' || letter == '[' || letter == ']' ||
           letter == '\t' || is_line_end(letter);
}

// Adds the cell, or the row of them, that stands between two delimiters.
static bool add_value(value_list *list, span piece) {
    const char *begin = piece.data, *end = span_end(piece);
    bool is_quoted = false, closes = false;
    for (; begin < end && frames_value(*begin); begin++) {
        is_quoted |= *begin == '"' || *begin == '\'';
        closes |= *begin == ']';
    }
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
        list->cells[list->count] = cell ? cell : letter_of_value(value);
    list->count += is_row ? value.size : 1;
    list->empty += value.size == 0;
    return true;
}

// Most values are one digit, in rows of nine. This takes a run of those, but not the last value.
static const char *add_digits(value_list *list, const char *at, const char *end, char delimiter) {
    size_t count = list->count;
    for (const char *digit = at; end - digit > 4 && count < CANDIDATES;) {
        if (is_digit(*digit) && digit[1] == delimiter && digit[2] == ' ') {
            list->cells[count++] = *digit;
            at = digit += 3;
        } else if (is_digit(*digit) && digit[1] == delimiter) {
            list->cells[count++] = *digit;
            at = digit += 2;
        } else if (is_digit(*digit) && digit[1] == ']' && digit[2] == delimiter &&
                   count + 1 == list->row_start + SIDE) {
            list->cells[count++] = *digit;
            list->rows++;
            list->row_start = count;
            at = digit += 3;
        } else if (*digit == ' ' || (*digit == '[' && count == list->row_start)) {
            digit++;
        } else {
            break;
        }
    }
    list->count = count;
    return at;
}

// Finds the next delimiter, and counts the brackets that close before it. Null if the text cannot
// be a value: it is far too long, or it opens a list in the middle of a row, as in [7, [...]].
static const char *find_value_end(span text, char delimiter, bool is_mid_row, size_t *closers) {
    const char *at = text.data;
    for (; at < span_end(text) && *at != delimiter; at++) {
        *closers += *at == ']';
        bool is_long =
            at - text.data > CELLS + WIDE_SIDE && !frames_value(*at) && !frames_value(at[-1]);
        if (is_long || (*at == '[' && is_mid_row))
            return NULL;
    }
    return at;
}

// Rows are short and end one at a time. Anything else is a list of grids, and makes this false.
static bool end_row(value_list *list, size_t closers, bool is_last) {
    size_t length = list->count - list->row_start;
    if (length != SIDE && !list->bad_row.kind)
        list->bad_row = (fault){FAULT_ROW_LENGTH, (uint32_t)(256 * list->rows + length)};
    list->row_start = list->count;
    bool is_only_row = list->rows++ == 0 && is_last;
    return (is_last || closers <= 1) && (length <= WIDE_SIDE || is_only_row);
}

// Where blanks are written out, a last empty value only follows a closing delimiter.
static void drop_closing_delimiter(value_list *list, span text, char delimiter) {
    text = span_trim(text);
    if (list->empty == 1 && list->rows == 0 && text.size > 0 && span_end(text)[-1] == delimiter &&
        (memchr(list->cells, '0', list->count - 1) || memchr(list->cells, '.', list->count - 1)))
        list->count--, list->empty--;
}

bool split_values(span text, char delimiter, value_list *list) {
    list->count = list->empty = list->rows = list->row_start = 0;
    list->bad_row = (fault){FAULT_NONE, 0};
    for (const char *at = text.data, *end = span_end(text), *stop = at; stop < end; at = stop + 1) {
        at = add_digits(list, at, end, delimiter);
        size_t closers = 0, before = list->count;
        bool is_mid_row = before > list->row_start;
        stop = find_value_end(span_between(at, end), delimiter, is_mid_row, &closers);
        if (!stop)
            return false;
        span piece = span_between(at, stop);
        if (stop == end && !is_mid_row && list->rows > 0 && trim_wide(piece).size == 0)
            break; // The last row has a comma after it.
        if (!add_value(list, piece))
            return false;
        bool ends_row = list->count > list->row_start && (closers > 0 || list->count > before + 1);
        if (ends_row && !end_row(list, closers, end - stop <= 1))
            return false;
    }
    drop_closing_delimiter(list, text, delimiter);
    return true;
}
