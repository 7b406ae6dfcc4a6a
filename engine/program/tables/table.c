#include "tables/table.h"

#include "process/exit.h"
#include "tables/kinds.h"
#include "text/csv.h"

#include <search.h>

static void add_field(table *layout, field_list *to, table_field field, const char *option) {
    size_t same = 0;
    while (same < to->count && strcmp(heading_of(&to->at[same]), heading_of(&field)) != 0)
        same++;
    if (same == to->count)
        list_field(to, field);
    else if (to == &layout->listed || (option && strcmp(to->at[same].name, field.name) != 0))
        fail_usage("--%s lists %s twice", option, heading_of(&field));
}

// Finds the field for an item of a list, which may be ALIAS=NAME. A kept field's own name may have
// that sign too.
static bool look_up_item(table *layout, span item, table_field *field, buffer *error) {
    const char *equals = memchr(item.data, '=', item.size);
    if (find_field(&layout->schema.fields, item) || equals == item.data)
        equals = NULL;
    span name = equals ? span_trim(span_between(equals + 1, span_end(item))) : item;
    if (!look_up_field(&layout->schema, name, field, error))
        return false;
    field->alias = NULL;
    if (equals)
        field->alias = *LIST_ADD(layout->aliases) =
            copy_string(span_trim(span_between(item.data, equals)));
    return true;
}

// Adds the fields that a list names, unless they are there. The list may be null. An unknown name
// is blamed on the option, or passed over if that is null.
static void add_named(table *layout, field_list *to, const char *names, const char *option) {
    const table_options *options = &layout->options;
    for (span rest = names ? span_of(names) : (span){0}; rest.data;) {
        span name = span_take_item(&rest);
        table_field field;
        scoped_buffer error = {0};
        if (spells(name, "tallies") &&
            has_column(options->kind->from_library, GRADOKU_COLUMN_TALLIES))
            for (int step = 0; step < options->order.length; step++)
                add_field(layout, to, tally_field(options->order.passes[step]), option);
        else if (look_up_item(layout, name, &field, &error))
            add_field(layout, to, field, option);
        else if (option)
            fail_usage("--%s: %s", option, buffer_string(&error));
    }
}

static void add_our_fields(table *layout) {
    const table_options *options = &layout->options;
    field_list *fields = &layout->schema.fields;
    add_named(layout, fields, options->kind->usual, "columns");
    add_named(layout, fields, options->marks ? "marks" : NULL, "marks");
    add_named(layout, fields, options->asked_level ? "level" : NULL, "level");
    for (gradoku_column column = 0; column < GRADOKU_COLUMN_COUNT; column++)
        if (options->asked[column])
            add_named(layout, fields, info_of(column)->name, info_of(column)->name);
    add_named(layout, fields, options->added, "add");
    if (options->source)
        add_named(layout, fields, "file,line", "source");
    add_named(layout, fields, options->only, NULL); // It may also name kept fields.
    layout->first_kept = fields->count;
}

// Once every field is known.
static void choose_listed(table *layout) {
    const table_options *options = &layout->options;
    add_named(layout, &layout->listed, options->only, "columns");
    for (size_t i = 0; !options->only && i < layout->schema.fields.count; i++)
        list_field(&layout->listed, layout->schema.fields.at[i]);
    for (gradoku_column column = 0; column < GRADOKU_COLUMN_COUNT; column++)
        if (options->asked[column] && column != GRADOKU_COLUMN_SE_BOUND &&
            !find_field(&layout->listed, span_of(info_of(column)->name)))
            say("warning: --columns leaves out %s", info_of(column)->name);
    for (size_t i = 0; !options->bare && i < layout->listed.count; i++)
        layout->written |= columns_of_field(&layout->listed.at[i]);
    if (options->limits[GRADOKU_COLUMN_SE] && has_column(layout->written, GRADOKU_COLUMN_SE) &&
        !has_column(layout->written, GRADOKU_COLUMN_SE_BOUND))
        say("warning: --columns leaves out se_bound, so lower bounds will look like ratings");
}

table *table_new(const table_options *options) {
    table *layout = allocate_zeroed(1, sizeof *layout);
    layout->options = *options;
    layout->schema = (schema){
        options->sourced_shard ? &shard_table : options->kind, options->variant, options->marks,
        options->order,
        .names = {"solve --count", "--diagonal", "--marks", options->keep ? NULL : "--keep"}};
    memcpy(layout->schema.limits, options->limits, sizeof options->limits);
    add_our_fields(layout);
    if (!options->keep)
        choose_listed(layout);
    return layout;
}

// A name that a field has, and how many kept fields have been renamed for having it too.
typedef struct {
    const char *name;
    unsigned clashes;
} taken_name;

// Spreadsheets and databases take no notice of case in a header.
static int by_name(const void *one, const void *other) {
    return strcasecmp(((const taken_name *)one)->name, ((const taken_name *)other)->name);
}

static taken_name *find_taken(const table *layout, const char *name) {
    taken_name **found = tfind(&(taken_name){name, 0}, &layout->taken_names, by_name);
    return found ? *found : NULL;
}

static void take(table *layout, const char *name) {
    taken_name *entry = allocate_zeroed(1, sizeof *entry), **found;
    entry->name = name;
    if (!(found = tsearch(entry, &layout->taken_names, by_name)))
        fail("out of memory");
    if (*found != entry)
        free(entry);
}

// No kept field may have the name of a field of ours, or one that `stats` always takes for ours.
static void reserve_names(table *layout) {
    // The usual table has only the standard passes, so there a field may be called `bug`.
    bool reserves_all = layout->options.only || layout->options.kept_are_stale;
    bool reserves_every_pass = reserves_all;
    for (int step = 0; step < layout->options.order.length; step++)
        reserves_every_pass |= !is_standard_pass(layout->options.order.passes[step]);
    column_set possible = layout->options.kind->from_library;
    for (size_t i = 0; i < layout->schema.fields.count; i++) {
        take(layout, layout->schema.fields.at[i].name);
        take(layout, heading_of(&layout->schema.fields.at[i]));
    }
    for (gradoku_pass pass = 0; pass < GRADOKU_PASS_COUNT; pass++)
        if (has_column(possible, GRADOKU_COLUMN_TALLIES) &&
            (reserves_every_pass || is_standard_pass(pass)))
            take(layout, gradoku_pass_name(pass));
    for (gradoku_column column = 0; column < GRADOKU_COLUMN_COUNT; column++)
        if (has_column(possible, column) && (reserves_all || column == GRADOKU_COLUMN_REQUIRED ||
                                             column == GRADOKU_COLUMN_SE_BOUND))
            take(layout, info_of(column)->name);
}

// Its header if that is free, or else in_HEADER, in_HEADER_2 and so on. Without one: in_1, in_2.
static char *name_kept_field(const table *layout, const char *header, unsigned *unnamed) {
    // `stats` takes x-wing for x_wing.
    gradoku_pass pass = pass_named(span_of(header));
    taken_name *holder = find_taken(layout, header);
    if (!holder && pass != GRADOKU_NONE)
        holder = find_taken(layout, gradoku_pass_name(pass));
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
    } while (find_taken(layout, buffer_string(&name)));
    return name.data;
}

void table_add_kept(table *layout, const reader *input) {
    reserve_names(layout);
    unsigned unnamed = 0;
    size_t first = layout->options.sourced_shard ? SHARD_SOURCE_FIELDS : 0;
    size_t count = reader_field_count(input);
    bool is_marked = count > 0 && !strcmp(reader_field_name(input, count - 1), DECIMAL_COMMA_MARK);
    const own_column *kept = is_marked ? &marked_kept_column : &kept_column;
    for (size_t i = first; i < count - is_marked; i++) {
        char *name = name_kept_field(layout, reader_field_name(input, i), &unnamed);
        take(layout, name);
        list_field(&layout->schema.fields, (table_field){name, .own = kept, .index = i});
    }
    choose_listed(layout);
}

unsigned table_guards(const table *layout, bool for_terminal) {
    return (layout->options.keep_raw ? 0U : GUARD_FORMULAS) | (for_terminal ? GUARD_CONTROLS : 0U);
}
