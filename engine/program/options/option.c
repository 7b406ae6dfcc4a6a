#include "options/option.h"

#include "process/exit.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

void list_name(buffer *names, const char *name) {
    buffer_printf(names, "%s%s", names->size ? ", " : "", name);
}

void set_flag(void *target, const char *value, const option_row *option) {
    (void)value, (void)option;
    *(bool *)target = true;
}

void set_text(void *target, const char *value, const option_row *option) {
    if (!*value)
        fail_usage("--%s needs a value", option->name);
    *(const char **)target = value;
}

void add_text(void *target, const char *value, const option_row *option) {
    text_list *list = target;
    list->items = grow_array(list->items, &list->capacity, list->count + 1, sizeof(char *));
    set_text(&list->items[list->count++], value, option);
}

uint64_t parse_count(const char *value, uint64_t least, uint64_t most, const option_row *option) {
    char *end;
    errno = 0;
    uint64_t count = strtoull(value, &end, 10);
    if (is_digit(*value) && !*end && errno == 0 && count >= least && count <= most)
        return count;
    if (most == UINT64_MAX)
        fail_usage("--%s needs a whole number from %" PRIu64 " up, not '%s'", option->name, least,
                   value);
    fail_usage("--%s needs a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", option->name,
               least, most, value);
}

void set_count(void *target, const char *value, const option_row *option) {
    *(uint64_t *)target = parse_count(value, 0, UINT64_MAX, option);
}

void set_positive(void *target, const char *value, const option_row *option) {
    *(uint64_t *)target = parse_count(value, 1, UINT64_MAX, option);
}

void set_column(void *target, const char *value, const option_row *option) {
    if (*value && !value[strspn(value, "0123456789")])
        parse_count(value, 1, UINT16_MAX, option);
    set_text(target, value, option);
}

const char *option_choice(const option_row *option, int place) {
    if (option->choice_at)
        return option->choice_at(place);
    return option->choices ? option->choices[place] : NULL;
}

int parse_choice(span value, const option_row *option) {
    buffer names = {0};
    const char *word;
    for (int place = 0; (word = option_choice(option, place)); place++)
        if (*word && span_is_word(value, word))
            return place;
    for (int place = 0; (word = option_choice(option, place)); place++)
        if (*word)
            list_name(&names, word);
    fail_usage("--%s cannot be '%.*s'; it is one of %s", option->name, SPAN_ARGUMENTS(value),
               buffer_string(&names));
}

void set_choice(void *target, const char *value, const option_row *option) {
    *(int *)target = parse_choice(span_of(value), option);
}

void set_small_choice(void *target, const char *value, const option_row *option) {
    *(uint8_t *)target = (uint8_t)parse_choice(span_of(value), option);
}
