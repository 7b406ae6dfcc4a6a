#include "columns/schema.h"

static_assert(COLUMN_SLOTS <= 64, "a front end's columns must fit a column_set too");

void list_field(field_list *list, table_field field) {
    list->at = grow_array(list->at, &list->capacity, list->count + 1, sizeof field);
    list->at[list->count++] = field;
}

const table_field *find_field(const field_list *list, span name) {
    for (size_t i = 0; i < list->count; i++)
        if (span_equals(name, span_of(list->at[i].name)))
            return &list->at[i];
    return NULL;
}

table_field library_field(gradoku_column column) {
    return (table_field){info_of(column)->name, info_of(column), .column = column};
}

table_field column_field(const table_kind *kind, int column) {
    if (column < GRADOKU_COLUMN_COUNT)
        return library_field((gradoku_column)column);
    const own_column *own = kind->own[column - GRADOKU_COLUMN_COUNT];
    return (table_field){own->info.name, &own->info, own, .column = (gradoku_column)column};
}

table_field tally_field(gradoku_pass pass) {
    table_field field = library_field(GRADOKU_COLUMN_TALLIES);
    field.name = gradoku_pass_name(pass);
    field.index = (size_t)pass;
    return field;
}

// Every column that the table could have, but for the kept fields. The caller frees the list.
static field_list possible_fields(const schema *table) {
    field_list list = {0};
    for (int i = 0; i < MOST_OWN_COLUMNS && table->kind->own[i]; i++)
        if (table->has_positions || !table->kind->own[i]->only_positions)
            list_field(&list, column_field(table->kind, GRADOKU_COLUMN_COUNT + i));
    for (gradoku_column column = 0; column < GRADOKU_COLUMN_COUNT; column++) {
        if (!has_column(table->kind->from_library, column))
            continue;
        if (column != GRADOKU_COLUMN_TALLIES)
            list_field(&list, library_field(column));
        else
            for (int step = 0; step < table->order.length; step++)
                list_field(&list, tally_field(table->order.passes[step]));
    }
    return list;
}

static void explain_absence(const schema *table, span name, buffer *error) {
    buffer_printf(error, "there is no column '%.*s'", SPAN_ARGUMENTS(name));
    if (spells(name, info_of(GRADOKU_COLUMN_SOLUTIONS)->name))
        buffer_printf(error, " without %s", table->names.count);
    if (spells(name, "marks") && table->names.marks)
        buffer_printf(error, " without %s", table->names.marks);
    if (pass_named(without_alias(name)) != GRADOKU_NONE &&
        has_column(table->kind->from_library, GRADOKU_COLUMN_TALLIES))
        buffer_printf(error, ", as the order lacks that pass (the order %s has it)",
                      order_with(pass_named(without_alias(name))));
    field_list list = possible_fields(table);
    const char *separator = "; the columns are ";
    for (size_t i = 0; i < table->fields.count; i++, separator = ", ")
        buffer_printf(error, "%s%s", separator, table->fields.at[i].name);
    for (size_t i = 0; i < list.count; i++, separator = ", ")
        if (!find_field(&table->fields, span_of(list.at[i].name)))
            buffer_printf(error, "%s%s", separator, list.at[i].name);
    if (table->names.keep)
        buffer_printf(error, "; %s adds those of the input", table->names.keep);
    free(list.at);
}

static bool find_loosely(const schema *table, span name, table_field *found) {
    const table_field *field = find_field(&table->fields, name);
    for (size_t i = 0; !field && i < table->fields.count; i++) {
        const table_field *each = &table->fields.at[i];
        if (each->info ? spells(name, each->name) : span_is_word(name, each->name))
            field = each;
    }
    field_list others = field ? (field_list){0} : possible_fields(table);
    for (size_t i = 0; !field && i < others.count; i++)
        if (spells(without_alias(name), others.at[i].name))
            field = &others.at[i];
    if (field)
        *found = *field;
    bool is_found = field;
    free(others.at);
    return is_found;
}

bool look_up_field(const schema *table, span name, table_field *found, buffer *error) {
    if (!find_loosely(table, name, found)) {
        explain_absence(table, name, error);
        return false;
    }
    if (found->info && found->info->only_grids && table->has_positions) {
        buffer_printf(error, "%s cannot go with %s: it is defined for plain grids", found->name,
                      table->names.marks);
        return false;
    }
    if (!found->info || !found->info->only_classic || table->variant == GRADOKU_CLASSIC)
        return true;
    buffer_printf(error, "%s cannot go with %s: the scale is defined for classic grids",
                  found->name, table->names.diagonal);
    return false;
}

column_set columns_of_field(const table_field *field) {
    if (!field->info)
        return 0;
    // In these, only the status tells an empty value from zeros.
    bool has_zeros = field->column == GRADOKU_COLUMN_TALLIES || is_by_cell(field->info);
    return only_column(field->column) | (has_zeros ? only_column(GRADOKU_COLUMN_STATUS) : 0);
}

column_set with_bound(gradoku_column column) {
    gradoku_column bound = info_of(column)->bound;
    return only_column(column) | (bound ? only_column(bound) : 0);
}

gradoku_work most_work(column_set columns) {
    gradoku_work work = GRADOKU_WORK_READING;
    FOR_EACH_BIT(column, columns & LIBRARY_COLUMNS)
        work = info_of(column)->work > work ? info_of(column)->work : work;
    return work;
}

uint32_t highest_cost(column_set columns) {
    uint32_t cost = 0;
    FOR_EACH_BIT(column, columns & LIBRARY_COLUMNS)
        cost = info_of(column)->cost > cost ? info_of(column)->cost : cost;
    return cost;
}
