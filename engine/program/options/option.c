#include "options/option.h"

#include "input/records.h"
#include "input/source.h"
#include "process/exit.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/random.h>

enum { LONGEST_OPTION_FILE = 1 << 16 };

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
    set_text(LIST_ADD(*(text_list *)target), value, option);
}

uint64_t parse_count(const char *value, uint64_t least, uint64_t most, const option_row *option) {
    most = most ? most : UINT64_MAX;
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
    *(uint64_t *)target = parse_count(value, 0, option->most, option);
}

void set_positive(void *target, const char *value, const option_row *option) {
    *(uint64_t *)target = parse_count(value, 1, option->most, option);
}

void set_optional(void *target, const char *value, const option_row *option) {
    *(optional_number *)target =
        (optional_number){parse_count(value, 0, option->most, option), true};
}

void set_seconds(void *target, const char *value, const option_row *option) {
    double *seconds = target;
    if (!span_to_number(span_of(value), seconds) || *seconds <= 0 ||
        (option->most && *seconds > (double)option->most))
        fail_usage("--%s needs a number of seconds above zero, not '%s'", option->name, value);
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
    scoped_buffer names = {0};
    const char *word;
    for (int place = 0; (word = option_choice(option, place)); place++) {
        if (*word && span_is_word(value, word))
            return place;
        if (*word)
            list_name(&names, word);
    }
    fail_usage("--%s cannot be '%.*s'; it is one of %s", option->name, SPAN_ARGUMENTS(value),
               buffer_string(&names));
}

void set_choice(void *target, const char *value, const option_row *option) {
    *(int *)target = parse_choice(span_of(value), option);
}

void set_small_choice(void *target, const char *value, const option_row *option) {
    *(uint8_t *)target = (uint8_t)parse_choice(span_of(value), option);
}

uint64_t seed_to_use(optional_number seed) {
    if (seed.given)
        return seed.value;
    uint64_t drawn;
    if (getentropy(&drawn, sizeof drawn) != 0)
        fail("cannot draw a seed: %s; give one with --seed", strerror(errno));
    drawn >>= 16; // So that it is easier to type, and a double can hold it.
    say("using --seed %" PRIu64, drawn);
    return drawn;
}

buffer read_option_file(const char *path) {
    buffer text = {0};
    source *file = source_open(path);
    if (!source_read_all(file, &text, LONGEST_OPTION_FILE))
        fail("%s: %s", display_name(path), source_error(file));
    source_close(file);
    return text;
}
