// A call's arguments, its table and its query.
#include "native/host.h"
#include "tasks/levels.h"

buffer reply;
schema table;
query wanted;

static buffer arguments;
static const char *unread;
static engine_pool pools[] = {{.variant = GRADOKU_CLASSIC}, {.variant = GRADOKU_DIAGONAL}};

static const table_kind given_table = {
    .from_library = LIBRARY_COLUMNS,
    .own = {&puzzle_column, &variant_column, &origin_column, &marks_column}};
static const table_kind generated_table = {.from_library = LIBRARY_COLUMNS,
                                           .own = {&puzzle_column, &variant_column, &level_column}};

// For the texts, each of which ends in a zero.
char *EXPORT(room_for_texts)(size_t bytes) {
    reply.size = 0;
    unread = buffer_reserve(&arguments, bytes);
    return arguments.data;
}

const char *EXPORT(reply_text)(void) {
    return buffer_string(&reply);
}

span next_text(void) {
    span text = span_of(unread);
    unread = span_end(text) + 1;
    return text.size > 0 ? text : (span){0};
}

gradoku_engine *the_engine(void) {
    return engine_for(&pools[table.variant], &(worker){0});
}

span next_puzzle(likeness inside, gradoku_grid *puzzle, gradoku_marks *ruled_out, refusal *why) {
    span text = next_text(), marks = table.has_positions ? next_text() : (span){0};
    written_marks beside;
    read_given(text, inside, puzzle, why);
    if (marks.data && !read_given_marks(marks, &beside, why))
        *puzzle = (gradoku_grid){0};
    else if (table.has_positions)
        read_given_position(text, marks.data ? &beside : NULL, table.variant, puzzle, ruled_out);
    return text;
}

// Its lines are the version, and then the names that each option takes.
void EXPORT(describe)(void) {
    buffer_printf(&reply, "%s\n", gradoku_version());
    for (int grade = 0; gradoku_grade_name((gradoku_grade)grade); grade++)
        buffer_printf(&reply, " %s", gradoku_grade_name((gradoku_grade)grade));
    buffer_put(&reply, '\n');
    for (int symmetry = 0; gradoku_symmetry_name((gradoku_symmetry)symmetry); symmetry++)
        buffer_printf(&reply, " %s", gradoku_symmetry_name((gradoku_symmetry)symmetry));
    buffer_put(&reply, '\n');
    for (int kind = 0; likeness_name(kind); kind++)
        buffer_printf(&reply, " %s", likeness_name(kind));
    buffer_put(&reply, '\n');
    for (int rank = 0; rank < GRADOKU_PASS_COUNT; rank++)
        buffer_printf(&reply, " %s", gradoku_pass_name(gradoku_pass_at_rank(rank)));
}

// With no text, it is the first named order that has the pass which is `needed`, if one is.
static bool read_order(span text, span up_to, span needed) {
    gradoku_pass pass = gradoku_find_pass(needed.data, needed.size);
    const char *bad_name = "", *usual = pass == GRADOKU_NONE ? "standard" : order_with(pass);
    gradoku_error error =
        gradoku_order_parse(text.data ? text.data : usual, &table.order, &bad_name);
    if (error) {
        buffer_printf(&reply, "order: %s: '%.*s'", gradoku_error_message(error),
                      (int)strcspn(bad_name, ", \t\r\n"), bad_name);
        return false;
    }
    int last = up_to.data
                   ? gradoku_order_position(&table.order, gradoku_find_pass(up_to.data, up_to.size))
                   : table.order.length - 1;
    if (last < 0)
        buffer_printf(&reply, "up_to: the order has no pass '%s'", up_to.data);
    while (table.order.length > last + 1)
        table.order.passes[--table.order.length] = 0;
    return last >= 0;
}

static bool read_columns(span list) {
    buffer_printf(&reply, "columns: ");
    column_set needed = 0;
    while (list.data) {
        span name = span_take_item(&list);
        table_field field;
        for (int step = 0; spells(name, "tallies") && step < table.order.length; step++)
            list_field(&table.fields, tally_field(table.order.passes[step]));
        if (spells(name, "tallies"))
            continue;
        if (!look_up_field(&table, name, &field, &reply))
            return false;
        list_field(&table.fields, field);
    }
    for (size_t i = 0; i < table.fields.count; i++)
        needed |= columns_of_field(&table.fields.at[i]);
    wanted.plan.needed = needed;
    reply.size = 0;
    return true;
}

static bool read_filter(span text) {
    buffer_printf(&reply, "where: ");
    if (text.data && !((wanted.condition = where_parse(text.data, &reply)) &&
                       where_bind(wanted.condition, &table, &reply)))
        return false;
    reply.size = 0;
    return true;
}

// Its texts are the order, where that is cut, a pass that it needs, the columns and the filter. It
// replies with the names of the fields, with commas between them.
bool EXPORT(begin_call)(gradoku_variant variant, bool has_positions, bool generates, bool is_unique,
                        sameness same_by, int se_limit, double count_limit) {
    query_free(&wanted);
    free(table.fields.at);
    table = (schema){
        generates ? &generated_table : &given_table, variant, has_positions,
        .limits =
            {[GRADOKU_COLUMN_SOLUTIONS] = (int64_t)count_limit, [GRADOKU_COLUMN_SE] = se_limit},
        .names = {"count", "diagonal", "marks", NULL}};
    wanted = (query){{&table, .engines = &pools[variant]}, .is_unique = is_unique, same_by};
    span order = next_text(), up_to = next_text();
    if (!read_order(order, up_to, next_text()) || !read_columns(next_text()) ||
        !read_filter(next_text()))
        return false;
    query_need(&wanted, wanted.plan.needed);
    for (size_t i = 0; i < table.fields.count; i++)
        buffer_printf(&reply, "%s%s", i ? "," : "", table.fields.at[i].name);
    return true;
}

// Takes so many puzzles for `not_in`.
bool EXPORT(exclude)(size_t count) {
    gradoku_grid *forms = allocate_zeroed(count, sizeof *forms);
    bool are_sound = true;
    for (size_t i = 0; i < count && are_sound; i++) {
        span text = next_text();
        read_given(text, LIKE_NOTHING, &forms[i], NULL);
        if (!(are_sound = !is_empty_grid(&forms[i])))
            buffer_printf(&reply, "not_in: expected a puzzle of 81 cells, not '%.*s'",
                          SPAN_ARGUMENTS(text));
    }
    check_library(put_likenesses(wanted.same_by, the_engine(), forms, NULL, count));
    check_library(gradoku_canonical(the_engine(), forms, count, forms));
    for (size_t i = 0; i < count && are_sound; i++)
        listed_add(&wanted.lists[LIST_NOT_IN].puzzles, &forms[i]);
    wanted.lists[LIST_NOT_IN].is_used = true;
    free(forms);
    return are_sound;
}
