#include "tasks/levels.h"

extern const char newspaper_txt[], app_txt[];

static const struct {
    const char *name, *text;
} built_in[] = {{"newspaper", newspaper_txt}, {"app", app_txt}, {0}};

const char *level_set_name(int index) {
    return built_in[index].name;
}

const char *level_set_text(const char *name) {
    int index = 0;
    while (built_in[index].name && strcmp(name, built_in[index].name) != 0)
        index++;
    return built_in[index].text;
}

bool add_level(level_list *levels, span name, span filter, uint64_t wanted, buffer *error) {
    name = span_trim(name);
    for (size_t i = 0; i < levels->count; i++) {
        if (span_equals(name, span_of(levels->at[i].name))) {
            buffer_printf(error, "the level %.*s is listed twice", SPAN_ARGUMENTS(name));
            return false;
        }
    }
    bool is_plain = name.size > 0;
    for (size_t i = 0; i < name.size; i++)
        is_plain &= (unsigned char)name.data[i] >= ' ';
    if (!is_plain) {
        buffer_printf(error, "a level needs a name, with no control characters");
        return false;
    }
    set_level *level = LIST_ADD(*levels);
    *level = (set_level){copy_string(name), copy_string(span_trim(filter)), .wanted = wanted};
    where *checked = where_parse(level->filter, error);
    bool is_sound = checked;
    where_free(checked);
    return is_sound;
}

bool add_levels(level_list *levels, span text, const char *origin, uint64_t wanted, buffer *error) {
    size_t before = levels->count, number = 0;
    for (const char *at = text.data, *end = span_end(text); at < end;) {
        span whole = line_starting(at, end), line = span_trim(whole);
        at = after_line_end(span_end(whole), end);
        number++;
        if (line.size == 0 || *line.data == '#')
            continue;
        const char *colon = memchr(line.data, ':', line.size);
        buffer_printf(error, "%s:%zu: %s", origin, number,
                      colon ? "" : "expected NAME:FILTER, as in tough:grade=hard");
        if (!colon || !add_level(levels, span_between(line.data, colon),
                                 span_between(colon + 1, span_end(line)), wanted, error))
            return false;
        error->size = 0;
    }
    if (levels->count == before)
        buffer_printf(error, "%s has no levels", origin);
    return levels->count > before;
}

void levels_free(level_list *levels) {
    for (size_t i = 0; i < levels->count; i++) {
        free(levels->at[i].name);
        free(levels->at[i].filter);
        where_free(levels->at[i].condition);
    }
    free(levels->at);
}

static span level_text(const rows *block, size_t row, size_t index, char scratch[WIDEST_VALUE]) {
    (void)row, (void)index, (void)scratch;
    const set_level *level = block->source;
    return span_of(level->name ? level->name : "");
}

static size_t level_place(const rows *block, size_t row) {
    (void)row;
    return ((const set_level *)block->source)->place;
}

const own_column level_column = {
    {"level", "The name of a generated puzzle's level", .type = TYPE_TEXT},
    .text = level_text,
    .place = level_place};
