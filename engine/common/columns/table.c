#include "columns/table.h"

#include "process/exit.h"
#include "text/csv.h"
#include "text/order_text.h"

#include <assert.h>
#include <search.h>
#include <stdlib.h>

static_assert(COLUMN_SLOTS <= 64, "the program's columns must fit a gk_column_set too");

static void add_field(field_list *list, table_field field) {
    list->at = grow_array(list->at, &list->capacity, list->count + 1, sizeof field);
    list->at[list->count++] = field;
}

static const table_field *find_in(const field_list *list, span name) {
    for (size_t i = 0; i < list->count; i++)
        if (span_equals(name, span_of(list->at[i].name)))
            return &list->at[i];
    return NULL;
}

const table_field *table_find(const table *layout, span name) {
    return find_in(&layout->fields, name);
}

table_field library_field(gradoku_column column) {
    return (table_field){gk_columns[column].info.name, &gk_columns[column].info, .column = column};
}

static table_field tally_field(gradoku_pass pass) {
    table_field field = library_field(GRADOKU_COLUMN_TALLIES);
    field.name = gradoku_pass_name(pass);
    field.index = (size_t)pass;
    return field;
}

// Every column that the table could have, but for the kept fields. The caller frees the list.
static field_list possible_fields(const table_options *options) {
    field_list list = {0};
    const own_column *const *own = options->kind->own;
    for (int i = 0; i < MOST_OWN_COLUMNS && own[i]; i++)
        add_field(&list, (table_field){own[i]->info.name, &own[i]->info, own[i],
                                       .column = (gradoku_column)(GRADOKU_COLUMN_COUNT + i)});
    for (gradoku_column column = 0; column < GRADOKU_COLUMN_COUNT; column++) {
        if (!has_column(options->kind->from_library, column))
            continue;
        if (column != GRADOKU_COLUMN_TALLIES)
            add_field(&list, library_field(column));
        else
            for (int step = 0; step < options->order.length; step++)
                add_field(&list, tally_field(options->order.passes[step]));
    }
    return list;
}

static bool find_possible(const table_options *options, span name, table_field *found) {
    field_list list = possible_fields(options);
    size_t i = 0;
    while (i < list.count && !spells(name, list.at[i].name))
        i++;
    if (i < list.count)
        *found = list.at[i];
    free(list.at);
    return i < list.count;
}

static void explain_absence(const table *layout, span name, buffer *error) {
    buffer_printf(error, "there is no column '%.*s'", SPAN_ARGUMENTS(name));
    if (spells(name, gk_columns[GRADOKU_COLUMN_SOLUTIONS].info.name))
        buffer_printf(error, " without solve --count");
    if (pass_named(without_alias(name)) != GRADOKU_NONE &&
        has_column(layout->options.kind->from_library, GRADOKU_COLUMN_TALLIES))
        buffer_printf(error, ", as the order lacks that pass (--order full has them all)");
    field_list list = possible_fields(&layout->options);
    const char *separator = "; the columns are ";
    for (size_t i = 0; i < layout->fields.count; i++, separator = ", ")
        buffer_printf(error, "%s%s", separator, layout->fields.at[i].name);
    for (size_t i = 0; i < list.count; i++)
        if (!table_find(layout, span_of(list.at[i].name)))
            buffer_printf(error, ", %s", list.at[i].name);
    if (!layout->options.keep)
        buffer_printf(error, "; --keep adds those of the input");
    free(list.at);
}

static bool find_loosely(const table *layout, span name, table_field *found) {
    const table_field *field = table_find(layout, name);
    for (size_t i = 0; !field && i < layout->fields.count; i++) {
        const table_field *each = &layout->fields.at[i];
        if (each->info ? spells(name, each->name) : span_is_word(name, each->name))
            field = each;
    }
    if (field)
        *found = *field;
    return field || find_possible(&layout->options, without_alias(name), found);
}

static void refuse_if_undefined(const table *layout, const table_field *field) {
    if (field->info && field->info->only_classic && layout->options.variant != GRADOKU_CLASSIC)
        fail_usage("%s cannot go with --diagonal: the scale is defined for classic grids",
                   field->name);
}

bool table_look_up(const table *layout, span name, table_field *found, buffer *error) {
    if (!find_loosely(layout, name, found)) {
        explain_absence(layout, name, error);
        return false;
    }
    refuse_if_undefined(layout, found);
    return true;
}

gk_column_set columns_of_field(const table_field *field) {
    if (!field->info)
        return 0;
    // An empty tally is told from a zero by the status.
    bool is_tally = field->column == GRADOKU_COLUMN_TALLIES;
    return only_column(field->column) | (is_tally ? only_column(GRADOKU_COLUMN_STATUS) : 0);
}

gk_column_set with_bound(gradoku_column column) {
    gradoku_column bound = gk_columns[column].bound;
    return only_column(column) | (bound ? only_column(bound) : 0);
}

static int64_t lower_limit(int64_t one, int64_t other) {
    return one == 0 || (other > 0 && other < one) ? other : one;
}

int64_t table_limit(const table *layout, gradoku_column column) {
    if (column == GRADOKU_COLUMN_SE_BOUND)
        column = GRADOKU_COLUMN_SE;
    int64_t limit = lower_limit(layout->options.limits[column], layout->dropped_from[column]);
    return layout->needed & with_bound(column) ? limit
                                               : lower_limit(limit, layout->alike_from[column]);
}

int highest_cost(gk_column_set columns) {
    int cost = 0;
    FOR_EACH_BIT(column, columns)
        if (column < GRADOKU_COLUMN_COUNT && gk_columns[column].cost > cost)
            cost = gk_columns[column].cost;
    return cost;
}

typedef enum { SKIP_UNKNOWN, REFUSE_UNKNOWN } if_unknown;

// Adds the fields that a list names, unless they are there. `option` is for messages.
static void add_named(table *layout, field_list *to, const char *names, const char *option,
                      if_unknown policy) {
    const table_options *options = &layout->options;
    for (span rest = span_of(names); rest.data;) {
        span name = span_take_item(&rest);
        field_list named = {0};
        table_field field;
        buffer error = {0};
        if (spells(name, "tallies") &&
            has_column(options->kind->from_library, GRADOKU_COLUMN_TALLIES))
            for (int step = 0; step < options->order.length; step++)
                add_field(&named, tally_field(options->order.passes[step]));
        else if (table_look_up(layout, name, &field, &error))
            add_field(&named, field);
        else if (policy == REFUSE_UNKNOWN)
            fail_usage("--%s: %s", option, buffer_string(&error));
        for (size_t i = 0; i < named.count; i++) {
            if (!find_in(to, span_of(named.at[i].name)))
                add_field(to, named.at[i]);
            else if (to == &layout->listed)
                fail_usage("--%s lists %s twice", option, named.at[i].name);
        }
        buffer_free(&error);
        free(named.at);
    }
}

static void add_our_fields(table *layout) {
    const table_options *options = &layout->options;
    add_named(layout, &layout->fields, options->kind->usual, "columns", REFUSE_UNKNOWN);
    for (gradoku_column column = 0; column < GRADOKU_COLUMN_COUNT; column++)
        if (options->asked[column])
            add_named(layout, &layout->fields, gk_columns[column].info.name, "add", REFUSE_UNKNOWN);
    if (options->added)
        add_named(layout, &layout->fields, options->added, "add", REFUSE_UNKNOWN);
    if (options->source)
        add_named(layout, &layout->fields, "file,line", "source", REFUSE_UNKNOWN);
    if (options->only)
        add_named(layout, &layout->fields, options->only, "columns", SKIP_UNKNOWN);
    layout->first_kept = layout->fields.count;
}

// Once every field is known.
static void choose_listed(table *layout) {
    const table_options *options = &layout->options;
    if (options->only)
        add_named(layout, &layout->listed, options->only, "columns", REFUSE_UNKNOWN);
    for (size_t i = 0; !options->only && i < layout->fields.count; i++)
        add_field(&layout->listed, layout->fields.at[i]);
    for (gradoku_column column = 0; column < GRADOKU_COLUMN_COUNT; column++)
        if (options->asked[column] && column != GRADOKU_COLUMN_SE_BOUND &&
            !find_in(&layout->listed, span_of(gk_columns[column].info.name)))
            say("warning: --columns leaves out %s", gk_columns[column].info.name);
    for (size_t i = 0; !options->bare && i < layout->listed.count; i++)
        layout->needed |= columns_of_field(&layout->listed.at[i]);
    if (options->limits[GRADOKU_COLUMN_SE] && has_column(layout->needed, GRADOKU_COLUMN_SE) &&
        !has_column(layout->needed, GRADOKU_COLUMN_SE_BOUND))
        say("warning: --columns leaves out se_bound, so lower bounds will look like ratings");
}

table *table_new(const table_options *options) {
    table *layout = allocate_zeroed(1, sizeof *layout);
    layout->options = *options;
    layout->engines.variant = options->variant;
    layout->engines.isa = options->isa;
    buffer order = {0};
    append_order_name(&order, &options->order);
    layout->order_text = (char *)buffer_string(&order);
    add_our_fields(layout);
    if (!options->keep)
        choose_listed(layout);
    return layout;
}

void table_free(table *layout) {
    for (size_t i = layout->first_kept; i < layout->fields.count; i++)
        free((char *)layout->fields.at[i].name);
    engine_pool_free(&layout->engines);
    free(layout->order_text);
    free(layout->fields.at);
    free(layout->listed.at);
    free(layout);
}

// A name that a field has, and how many kept fields have been renamed for having it too.
typedef struct {
    const char *name;
    unsigned clashes;
} taken_name;

// Spreadsheets and databases take no notice of case in a header.
static int compare_names(const void *one, const void *other) {
    return strcasecmp(((const taken_name *)one)->name, ((const taken_name *)other)->name);
}

static taken_name *find_taken(void *const *taken, const char *name) {
    taken_name **found = tfind(&(taken_name){name, 0}, taken, compare_names);
    return found ? *found : NULL;
}

static void take(void **taken, const char *name) {
    if (find_taken(taken, name))
        return;
    taken_name *entry = allocate_zeroed(1, sizeof *entry);
    entry->name = name;
    if (!tsearch(entry, taken, compare_names))
        fail("out of memory");
}

// The names that no kept field may have: those of our fields, and those that `stats` would take for
// ours without looking at the values.
static void *reserved_names(const table *layout) {
    void *taken = NULL;
    // Scripts that know only the standard passes may rely on a field of their own called `bug`.
    bool reserves_all = layout->options.only || layout->options.kept_are_stale;
    bool reserves_every_pass = reserves_all;
    for (int step = 0; step < layout->options.order.length; step++)
        reserves_every_pass |= !is_standard_pass(layout->options.order.passes[step]);
    gk_column_set possible = layout->options.kind->from_library;
    for (size_t i = 0; i < layout->fields.count; i++)
        take(&taken, layout->fields.at[i].name);
    for (gradoku_pass pass = 0; pass < GRADOKU_PASS_COUNT; pass++)
        if (has_column(possible, GRADOKU_COLUMN_TALLIES) &&
            (reserves_every_pass || is_standard_pass(pass)))
            take(&taken, gradoku_pass_name(pass));
    for (gradoku_column column = 0; column < GRADOKU_COLUMN_COUNT; column++)
        if (has_column(possible, column) && (reserves_all || column == GRADOKU_COLUMN_REQUIRED ||
                                             column == GRADOKU_COLUMN_SE_BOUND))
            take(&taken, gk_columns[column].info.name);
    return taken;
}

// Its header if that is free, or else in_HEADER, in_HEADER_2 and so on. Without one: in_1, in_2.
static char *name_kept_field(void *const *taken, const char *header, unsigned *unnamed) {
    // `stats` takes x-wing for x_wing.
    gradoku_pass pass = pass_named(span_of(header));
    taken_name *holder = find_taken(taken, header);
    if (!holder && pass != GRADOKU_NONE)
        holder = find_taken(taken, gradoku_pass_name(pass));
    if (*header && !holder)
        return copy_string(span_of(header));
    buffer name = {0};
    do {
        name.size = 0;
        if (!holder)
            buffer_printf(&name, "in_%u", ++*unnamed);
        else if (++holder->clashes == 1)
            buffer_printf(&name, "in_%s", header);
        else
            buffer_printf(&name, "in_%s_%u", header, holder->clashes);
    } while (find_taken(taken, buffer_string(&name)));
    return name.data;
}

void table_add_kept(table *layout, const reader *input) {
    void *taken = reserved_names(layout);
    unsigned unnamed = 0;
    size_t first = layout->options.sourced_shard ? SHARD_SOURCE_FIELDS : 0;
    for (size_t i = first; i < reader_field_count(input); i++) {
        char *name = name_kept_field(&taken, reader_field_name(input, i), &unnamed);
        take(&taken, name);
        add_field(&layout->fields, (table_field){name, .index = i});
    }
    tdestroy(taken, free);
    choose_listed(layout);
}

unsigned table_guards(const table *layout) {
    return (layout->options.keep_raw ? 0U : GUARD_FORMULAS) |
           (layout->options.terminal ? GUARD_CONTROLS : 0U);
}
