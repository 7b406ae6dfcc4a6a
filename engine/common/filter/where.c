// Binds an expression to a table, and tests rows.
#include "filter/where.h"

#include <math.h>

static const where_step *root_of(const where *filter) {
    return &filter->steps[filter->count - 1];
}

static bool no_such_value(const where_step *step, const gradoku_column_info *info, buffer *error) {
    buffer_printf(error, "%s cannot be '%.*s'; it is %s", step->left.name,
                  SPAN_ARGUMENTS(step->value), has_names(info) ? "one of " : "a number");
    for (int ordinal = 0; ordinal_name(info, ordinal); ordinal++)
        buffer_printf(error, "%s%s", ordinal ? ", " : "", ordinal_name(info, ordinal));
    return false;
}

static bool is_column(const table_field *field, gradoku_column column) {
    return field->info && field->column == column;
}

// Whether the word on the right names a column. Beside text, only one that the table has will do:
// any other word is text itself, even if a later version has a column of that name.
static bool bind_right_field(where_step *step, const schema *table) {
    const gradoku_column_info *info = step->left.info;
    bool wants_number = is_ordered(info) && !has_names(info);
    const table_field *right = find_field(&table->fields, step->value);
    bool is_users = right && !right->info && !is_standard_pass(pass_named(step->value));
    // A pass is both a value and a column. It is the column only beside a number.
    if (step->value_quoted ||
        (!wants_number && !is_users && ordinal_named(PASSES, step->value) >= 0))
        return false;
    if (right)
        step->right = *right;
    buffer unwanted = {0};
    step->right_is_field =
        right || (wants_number && look_up_field(table, step->value, &step->right, &unwanted));
    buffer_free(&unwanted);
    return step->right_is_field;
}

// Whoever names a pass that `standard` lacks has most likely forgotten to choose the order.
static bool is_forgotten(gradoku_pass pass, const gradoku_order *order) {
    return pass != GRADOKU_NONE && !is_standard_pass(pass) &&
           gradoku_order_position(order, pass) < 0;
}

static bool bind_step(where *filter, where_step *step, const schema *table, buffer *error) {
    if (!look_up_field(table, step->name, &step->left, error))
        return false;
    const gradoku_column_info *info = step->left.info;
    if (info && (info->type == GRADOKU_TYPE_PASS || info->type == GRADOKU_TYPE_PASSES)) {
        step->value = without_alias(step->value);
        if (is_forgotten(pass_named(step->value), &table->order))
            filter->absent_pass = pass_named(step->value);
    }
    step->number = number_of(info, step->value, false);
    if (!isnan(step->number) || step->value.size == 0)
        return true;
    if (info && info->type == GRADOKU_TYPE_PASSES)
        return memchr(step->value.data, ' ', step->value.size) ||
               ordinal_named(PASSES, step->value) >= 0 || no_such_value(step, PASSES, error);
    if (step->relation == HAS_WORD)
        return !info || !has_names(info) || no_such_value(step, info, error);
    return bind_right_field(step, table) || !is_ordered(info) || no_such_value(step, info, error);
}

static column_set columns_to_test(const table_field *field) {
    return columns_of_field(field) | (bound_of(field) ? only_column(bound_of(field)) : 0);
}

static int by_cost(const void *one, const void *other) {
    return (int)highest_cost((*(const where_step **)one)->columns) -
           (int)highest_cost((*(const where_step **)other)->columns);
}

static void list_conditions(where *filter, const where_step *step) {
    if (step->kind != STEP_AND)
        filter->conditions[filter->condition_count++] = step;
    else
        for (size_t back = 1; back < step->size; back += (step - back)->size)
            list_conditions(filter, step - back);
}

// A column's value or ordinal, in the units of an expression.
static double as_written(const gradoku_column_info *info, int64_t value) {
    double unit = 1;
    for (int place = 0; place < info->decimals; place++)
        unit *= 10;
    return (double)ordinal_of(info, value) / unit;
}

// The number above which a comparison has one outcome for every value on its left.
static double last_change(const where_step *step) {
    if (step->value.size == 0)
        return -INFINITY;
    if (step->right_is_field || step->relation == HAS_WORD)
        return INFINITY;
    bool equal_is_as_greater = !(step->relation & IS_EQUAL) == !(step->relation & IS_GREATER);
    return equal_is_as_greater ? nextafter(step->number, -INFINITY) : step->number;
}

static bool reads(const table_field *field, column_set columns) {
    return columns_of_field(field) & columns;
}

// The number above which the expression tells no values of the column apart.
static double last_change_in(const where *filter, gradoku_column column) {
    double last = -INFINITY;
    for (const where_step *step = filter->steps; step < filter->steps + filter->count; step++) {
        if (step->kind != STEP_COMPARE)
            continue;
        if (is_column(&step->left, column))
            last = fmax(last, last_change(step));
        else if (reads(&step->left, with_bound(column)) ||
                 (step->right_is_field && reads(&step->right, with_bound(column))))
            last = INFINITY;
    }
    return last;
}

int64_t where_limit(const where *filter, gradoku_column column, int64_t limit, column_set needed) {
    const gradoku_column_info *info = info_of(column);
    if (!filter || !info->takes_limit || !has_column(filter->columns, column))
        return limit;
    double last = where_range_of(filter, column).most; // Above this, it drops every row.
    if (!(needed & with_bound(column)))
        last = fmin(last, last_change_in(filter, column));
    for (int64_t value = 1; value <= info->most && value != limit; value++)
        if (as_written(info, value) > last)
            return value;
    return limit;
}

bool where_bind(where *filter, const schema *table, buffer *error) {
    filter->absent_pass = GRADOKU_NONE;
    for (where_step *step = filter->steps; step < filter->steps + filter->count; step++) {
        if (step->kind == STEP_COMPARE && !bind_step(filter, step, table, error))
            return false;
        if (step->kind == STEP_COMPARE)
            step->columns = columns_to_test(&step->left) |
                            (step->right_is_field ? columns_to_test(&step->right) : 0);
        for (size_t back = 1; back < step->size; back += (step - back)->size)
            step->columns |= (step - back)->columns;
    }
    filter->columns = root_of(filter)->columns;
    filter->conditions = allocate_zeroed(filter->count, sizeof(where_step *));
    list_conditions(filter, root_of(filter));
    qsort(filter->conditions, filter->condition_count, sizeof(where_step *), by_cost);
    return true;
}

static where_range range_of(const where_step *step, gradoku_column column) {
    bool is_or = step->kind == STEP_OR, open = !(step->relation & IS_EQUAL);
    where_range range =
        is_or ? (where_range){INFINITY, -INFINITY} : (where_range){-INFINITY, INFINITY};
    if (is_or || step->kind == STEP_AND) {
        for (size_t back = 1; back < step->size; back += (step - back)->size) {
            where_range part = range_of(step - back, column);
            range.least = (is_or ? fmin : fmax)(range.least, part.least);
            range.most = (is_or ? fmax : fmin)(range.most, part.most);
        }
    } else if (is_column(&step->left, column) && !isnan(step->number) &&
               step->relation != HAS_WORD) {
        if (!(step->relation & IS_LESS))
            range.least = open ? nextafter(step->number, INFINITY) : step->number;
        if (!(step->relation & IS_GREATER))
            range.most = open ? nextafter(step->number, -INFINITY) : step->number;
    }
    return range;
}

where_range where_range_of(const where *filter, gradoku_column column) {
    return filter ? range_of(root_of(filter), column) : (where_range){-INFINITY, INFINITY};
}

// Unless it `is_text`, the name of a pass matches however it is spelt.
static bool has_word(span list, span word, bool is_text) {
    int pass = is_text ? -1 : ordinal_named(PASSES, word);
    for (const char *next = list.data, *end = span_end(list); next < end;) {
        const char *space = memchr(next, ' ', (size_t)(end - next));
        span item = span_between(next, space ? space : end);
        if (span_equals(item, word) || (pass >= 0 && ordinal_named(PASSES, item) == pass))
            return true;
        next = space ? space + 1 : end;
    }
    return false;
}

// The outcome of a comparison, or zero if it has none, as when one side is NaN.
static unsigned compare_numbers(double left, double right) {
    return left < right ? IS_LESS : left > right ? IS_GREATER : left == right ? IS_EQUAL : 0;
}

static bool texts_relate(unsigned relation, span left, span right) {
    return relation & compare_numbers(compare_texts(left, right), 0);
}

// The user's own fields compare as numbers, grades or passes where both sides are such.
static bool unknowns_relate(unsigned relation, span left, double left_number, span right,
                            double right_number) {
    const gradoku_column_info *ranked[] = {GRADES, PASSES};
    unsigned outcome = compare_numbers(left_number, right_number);
    for (size_t i = 0; !outcome && isnan(right_number) && i < COUNT_OF(ranked); i++)
        outcome =
            compare_numbers(number_of(ranked[i], left, false), number_of(ranked[i], right, false));
    bool asks_order = relation != IS_EQUAL && relation != (IS_LESS | IS_GREATER);
    if (!outcome && asks_order && (!isnan(right_number) || ordinal_named(GRADES, right) >= 0))
        return false;
    return outcome ? relation & outcome : texts_relate(relation, left, right);
}

static bool is_lower_bound(const table_field *field, const rows *block, size_t row) {
    return bound_of(field) && row_value(block, row, bound_of(field)) == GRADOKU_SE_AT_LEAST;
}

// A number that is only a lower bound may truly be greater, so the relation must also hold for the
// outcomes that this allows.
static bool numbers_relate(const where_step *step, const rows *block, size_t row, double right) {
    const gradoku_column_info *info = step->left.info;
    int64_t value = row_number(block, row, &step->left);
    if (value == GRADOKU_EMPTY || isnan(right))
        return false;
    unsigned possible = compare_numbers(as_written(info, value), right);
    if (is_lower_bound(&step->left, block, row))
        possible |= IS_GREATER | (possible & IS_LESS ? IS_EQUAL : 0);
    if (step->right_is_field && is_lower_bound(&step->right, block, row))
        possible |= IS_LESS | (possible & IS_GREATER ? IS_EQUAL : 0);
    return !(possible & ~step->relation);
}

// If it were inlined, every level of an expression would have its scratch on the stack.
__attribute__((noinline)) static bool comparison_holds(const where_step *step, const rows *block,
                                                       size_t row) {
    char left_scratch[WIDEST_VALUE], right_scratch[WIDEST_VALUE];
    const gradoku_column_info *info = step->left.info;
    span right = step->value;
    double right_number = step->number;
    if (step->right_is_field) {
        right = row_text(block, row, &step->right, right_scratch);
        right_number = number_of(info, right, row_allows_decimal_comma(block, row, &step->right));
    }
    if (is_ordered(info) && step->value.size > 0 && step->relation != HAS_WORD)
        return numbers_relate(step, block, row, right_number);
    span left = row_text(block, row, &step->left, left_scratch);
    if (step->relation == HAS_WORD)
        return has_word(left, right, !info && step->value_quoted);
    if (info || step->value_quoted)
        return texts_relate(step->relation, left, right);
    bool allows_comma = row_allows_decimal_comma(block, row, &step->left);
    if (allows_comma && isnan(right_number) && !step->right_is_field)
        right_number = decimal_of(right, true);
    return unknowns_relate(step->relation, left, decimal_of(left, allows_comma), right,
                           right_number);
}

static bool holds(const where_step *step, const rows *block, size_t row) {
    if (step->kind == STEP_COMPARE)
        return comparison_holds(step, block, row);
    if (step->kind == STEP_NOT)
        return !holds(step - 1, block, row);
    bool is_or = step->kind == STEP_OR;
    for (size_t back = 1; back < step->size; back += (step - back)->size)
        if (holds(step - back, block, row) == is_or)
            return is_or;
    return !is_or;
}

bool where_holds(const where *filter, const rows *block, size_t row) {
    return holds(root_of(filter), block, row);
}

// Only the user's own limit counts, since one that the expression sets changes no row.
static bool is_undecided(const where_step *condition, const rows *block, size_t row) {
    for (const where_step *step = condition + 1 - condition->size; step <= condition; step++)
        if (step->kind == STEP_COMPARE && is_lower_bound(&step->left, block, row) &&
            block->plan->table->limits[step->left.column] &&
            as_written(step->left.info, row_number(block, row, &step->left)) <= last_change(step))
            return true;
    return false;
}

where_losses where_apply(const where *filter, gradoku_work work, rows *block, worker *self) {
    where_losses lost = {0};
    for (size_t i = 0; i < filter->condition_count; i++) {
        const where_step *condition = filter->conditions[i];
        if (most_work(condition->columns) != work)
            continue;
        rows_fill(block, condition->columns, self);
        FOR_EACH_KEPT_ROW(row, block) {
            if (holds(condition, block, row))
                continue;
            rows_drop(block, row);
            lost.rows++;
            lost.bounded += is_undecided(condition, block, row);
        }
    }
    return lost;
}
