#include "arranging/keys.h"

#include "process/exit.h"

#include <math.h>

typedef struct key_column {
    table_field field;
    bool descending;
} key_column;

// The first byte of each value. A user's own field may hold values of any kind, which come in this
// sequence. Descending inverts a value's bytes, and that leaves the empty ones last.
enum { KIND_NUMBER = 1, KIND_GRADE, KIND_PASS, KIND_TEXT, KIND_EMPTY = UINT8_MAX };

static void add_column(key_columns *keys, table_field field, bool descending) {
    *LIST_ADD(*keys) = (key_column){field, descending};
    keys->columns |= columns_of_field(&field);
}

key_columns keys_named(const schema *table, const char *list, const char *option) {
    key_columns keys = {0};
    for (span rest = list ? span_of(list) : (span){0}; rest.data;) {
        span name = span_take_item(&rest);
        bool descending = span_starts_with(name, "-");
        name = span_between(name.data + descending, span_end(name));
        table_field field;
        scoped_buffer error = {0};
        if (look_up_field(table, name, &field, &error)) {
            add_column(&keys, field, descending);
            // What is 9.5 or more comes after what is just 9.5.
            if (bound_of(&field))
                add_column(&keys, library_field(bound_of(&field)), descending);
        } else if (spells(name, "difficulty")) {
            add_column(&keys, library_field(GRADOKU_COLUMN_GRADE), descending);
            add_column(&keys, library_field(GRADOKU_COLUMN_ROUNDS), descending);
        } else if (strcmp(list, "none") != 0) {
            fail_usage("--%s: %s", option, buffer_string(&error));
        }
    }
    return keys;
}

// Its length and then its bytes, from the highest: most of ours are small, and so take two.
static void append_whole_number(buffer *key, uint64_t number) {
    int length = 1;
    while (length < 8 && number >> 8 * length)
        length++;
    char *out = buffer_reserve(key, 1 + sizeof number);
    *out++ = (char)length;
    while (length-- > 0)
        *out++ = (char)(number >> 8 * length);
    buffer_commit(key, out);
}

// The bits of a double rise with its distance from zero, on either side.
static void append_real_number(buffer *key, double number) {
    const uint64_t sign = UINT64_C(1) << 63;
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    buffer_put(key, KIND_NUMBER);
    append_whole_number(key, number < 0 ? ~bits : bits | sign);
}

// A zero ends it, so the text's own zeros and ones each become a pair that starts with a one.
static void append_text(buffer *key, span text) {
    char *out = buffer_reserve(key, 2 * text.size + 2);
    *out++ = KIND_TEXT;
    for (size_t i = 0; i < text.size; i++) {
        if ((unsigned char)text.data[i] <= 1)
            *out++ = 1;
        *out++ = text.data[i];
    }
    *out++ = 0;
    buffer_commit(key, out);
}

static void append_users_value(buffer *key, span text, bool allows_comma) {
    double number = decimal_of(text, allows_comma);
    int ordinal;
    if (!isnan(number))
        append_real_number(key, number);
    else if ((ordinal = ordinal_named(GRADES, text)) >= 0)
        buffer_append(key, (span){(char[]){KIND_GRADE, (char)ordinal}, 2});
    else if ((ordinal = ordinal_named(PASSES, text)) >= 0)
        buffer_append(key, (span){(char[]){KIND_PASS, (char)ordinal}, 2});
    else
        append_text(key, text);
}

// Appends nothing if the field is empty.
static void append_value(buffer *key, const table_field *field, const rows *block, size_t row,
                         buffer *labels) {
    if (field->own && field->own->place) {
        append_whole_number(key, field->own->place(block, row));
        return;
    }
    if (is_ordered(field->info)) {
        int64_t value = row_number(block, row, field);
        if (value != GRADOKU_EMPTY)
            append_whole_number(key, (uint64_t)ordinal_of(field->info, value));
        return;
    }
    char scratch[WIDEST_VALUE];
    span text = row_text(block, row, field, scratch);
    text = labels ? label_of(text, labels) : span_trim(text);
    if (text.size > 0 && (field->info || labels))
        append_text(key, text);
    else if (text.size > 0)
        append_users_value(key, text, row_allows_decimal_comma(block, row, field));
}

void append_key(buffer *key, const key_columns *keys, const rows *block, size_t row,
                buffer *labels) {
    for (size_t i = 0; i < keys->count; i++) {
        size_t start = key->size;
        append_value(key, &keys->at[i].field, block, row, labels);
        for (size_t at = start; keys->at[i].descending && at < key->size; at++)
            key->data[at] = (char)~key->data[at];
        if (key->size == start)
            buffer_put(key, (char)KIND_EMPTY);
    }
}
