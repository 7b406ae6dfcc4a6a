// The calls that give the library's columns, and the handing over of those.
#include "native/host.h"
#include "pipeline/pace.h"
#include "tasks/generation.h"

#include <math.h>

const rows *current;
static bool is_stopped, are_verbatim;

// How native.js is to read a field of the current rows.
typedef enum { AS_COUNTS, AS_NUMBERS, AS_NAMES, AS_TEXTS, AS_LISTS, AS_GIVEN } field_form;

static LIST_OF(double) numbers;

const double *EXPORT(field_numbers)(void) {
    return numbers.at;
}

// Numbers and the ordinals of names go to `numbers`, with NaN for none. The names, or else the text
// of each row, are the lines of the reply. A text that is a dot stands for none.
field_form EXPORT(prepare_field)(size_t index) {
    const table_field *field = &table.fields.at[index];
    const gradoku_column_info *info = field->info;
    reply.size = 0;
    double *next = numbers.at =
        grow_array(numbers.at, &numbers.capacity, current->count + 1, sizeof *next);
    if (is_ordered(info)) {
        uint64_t all_bits = 0; // An empty value is negative.
        FOR_EACH_KEPT_ROW(row, current) {
            int64_t value = row_number(current, row, field);
            all_bits |= (uint64_t)value;
            *next++ = value == GRADOKU_EMPTY ? (double)NAN : (double)ordinal_of(info, value);
        }
        for (double *number = numbers.at; info->decimals && number < next; number++)
            *number /= pow(10, info->decimals);
        for (int ordinal = 0; ordinal_name(info, ordinal); ordinal++)
            buffer_printf(&reply, "%s\n", ordinal_name(info, ordinal));
        return has_names(info)                          ? AS_NAMES
               : info->decimals || all_bits > INT32_MAX ? AS_NUMBERS
                                                        : AS_COUNTS;
    }
    char scratch[WIDEST_VALUE];
    // Mostly the puzzles are written as they were given, and then their numbers will do.
    if (field->own == &puzzle_column && are_verbatim) {
        FOR_EACH_KEPT_ROW(row, current)
            *next++ = (double)(current->origins[row] - 1);
        return AS_GIVEN;
    }
    FOR_EACH_KEPT_ROW(row, current) {
        span text = row_text(current, row, field, scratch);
        bool is_none = info->type == GRADOKU_TYPE_PASSES
                           ? row_value(current, row, field->column) == GRADOKU_EMPTY
                           : text.size == 0;
        buffer_append(&reply, is_none ? span_of(".") : text);
        buffer_put(&reply, '\n');
    }
    return is_by_cell(info) ? AS_LISTS : AS_TEXTS;
}

static void hand_over(void *context, const rows *block) {
    (void)context;
    current = block;
    is_stopped = host_take_rows(block->kept_count);
}

// Takes so many puzzles, which come after the `first` of the call.
void EXPORT(fill)(size_t first, size_t count) {
    gradoku_grid *puzzles = allocate_zeroed(count, sizeof *puzzles);
    gradoku_marks *ruled_out =
        table.has_positions ? allocate_zeroed(count, sizeof *ruled_out) : NULL;
    int64_t *origins = allocate_zeroed(count, sizeof *origins);
    rows block = {0};
    rows_adopt(&block, &wanted.plan, puzzles, count);
    block.origins = origins;
    block.ruled_out = ruled_out;
    are_verbatim = true;
    for (size_t row = 0; row < count; row++) {
        span text =
            next_puzzle(LIKE_NOTHING, &puzzles[row], ruled_out ? &ruled_out[row] : NULL, NULL);
        are_verbatim &= !ruled_out && span_equals(text, (span){puzzles[row].cells, GRADOKU_CELLS});
        origins[row] = (int64_t)(first + row + 1);
        block.has_malformed |= is_empty_grid(&puzzles[row]);
    }
    query_match(&wanted, &block, &(worker){0});
    query_sift(&wanted, &block, UINT64_MAX);
    rows_fill(&block, wanted.plan.needed, &(worker){0});
    hand_over(NULL, &block);
    rows_free(&block);
    free(origins);
    free(ruled_out);
    free(puzzles);
}

static level_list levels;

// Its texts are the name of a set, or else lines of NAME:FILTER. It replies with their names and
// filters, one a line.
bool EXPORT(read_levels)(void) {
    span text = next_text();
    const char *built_in = text.data ? level_set_text(text.data) : "";
    level_list found = {0};
    bool is_read = add_levels(&found, built_in ? span_of(built_in) : text, "levels", 0, &reply);
    for (size_t i = 0; is_read && i < found.count; i++)
        buffer_printf(&reply, "%s\n%s\n", found.at[i].name, found.at[i].filter);
    levels_free(&found);
    return is_read;
}

// Its texts are the hardest pass, the pattern, and the name, filter and count of each level. It
// replies with any warning.
bool EXPORT(plan_set)(uint64_t seed, int8_t grade, uint8_t symmetry, bool minimal,
                      uint16_t fewest_clues, uint16_t most_clues, uint16_t fewest_rounds,
                      uint16_t most_rounds, size_t level_count) {
    span hardest = next_text(), pattern = next_text();
    gradoku_request request = {seed,
                               {fewest_clues, most_clues},
                               {fewest_rounds, most_rounds},
                               table.order,
                               grade,
                               .hardest = GRADOKU_ANY,
                               symmetry,
                               minimal};
    if (hardest.data &&
        (request.hardest = (int8_t)gradoku_find_pass(hardest.data, hardest.size)) == GRADOKU_NONE) {
        buffer_printf(&reply, "hardest: there is no pass '%s'", hardest.data);
        return false;
    }
    for (size_t cell = 0; cell < pattern.size && cell < GRADOKU_CELLS; cell++)
        request.pattern[cell / 8] |= (uint8_t)((pattern.data[cell] != '.') << cell % 8);
    levels_free(&levels);
    levels = (level_list){0};
    for (size_t i = 0; i < level_count; i++) {
        span name = next_text(), filter = next_text();
        uint64_t count = strtoull(next_text().data, NULL, 10);
        if (!filter.data)
            *LIST_ADD(levels) = (set_level){.wanted = count};
        else if (!add_level(&levels, name.data ? name : span_of(""), filter, count, &reply))
            return false;
    }
    const char *rarity;
    if (!fit_levels(&levels, request, &wanted, &rarity, &reply))
        return false;
    buffer_printf(&reply, "%s", rarity ? rarity : "");
    return true;
}

static int should_stop(void *context) {
    (void)context;
    return is_stopped;
}

static void ignore(void *context, const set_level *level, const rows *block) {
    (void)context, (void)level, (void)block;
}

void EXPORT(generate)(double seconds) {
    is_stopped = are_verbatim = false;
    generate_levels(&(generation){&wanted, &(crew){0}, 1, clock_seconds() + seconds, NULL,
                                  should_stop, ignore, hand_over},
                    &levels);
}
