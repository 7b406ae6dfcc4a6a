#include "options/option.h"

#include "columns/values.h"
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

static _Noreturn void reject_choice(span value, const char *const *choices,
                                    const option_row *option) {
    buffer names = {0};
    while (*choices)
        list_name(&names, *choices++);
    fail_usage("--%s cannot be '%.*s'; it is one of %s", option->name, SPAN_ARGUMENTS(value),
               buffer_string(&names));
}

int parse_choice(const char *value, const char *const *choices, const option_row *option) {
    for (int i = 0; choices[i]; i++)
        if (span_is_word(span_of(value), choices[i]))
            return i;
    reject_choice(span_of(value), choices, option);
}

gradoku_grade parse_grade(span value, const option_row *option) {
    int grade = ordinal_named(GRADES, value);
    if (grade < 0)
        reject_choice(value, gk_grade_names, option);
    return (gradoku_grade)grade;
}
