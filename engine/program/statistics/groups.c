#include "statistics/groups.h"

#include "text/csv.h"

#include <math.h>
#include <stdlib.h>

static int compare_text(span one, span other) {
    int order = memcmp(one.data, other.data, one.size < other.size ? one.size : other.size);
    return order ? order : (one.size > other.size) - (one.size < other.size);
}

statistics *group_counts(group_list *groups, span label) {
    size_t low = 0;
    for (size_t high = groups->count; low < high;) {
        size_t middle = (low + high) / 2;
        int order = compare_text(label, groups->at[middle].label);
        if (order == 0)
            return groups->at[middle].counts;
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    if (groups->count == MOST_GROUPS)
        return NULL;
    memmove(groups->at + low + 1, groups->at + low, (groups->count++ - low) * sizeof(group));
    groups->at[low] =
        (group){{copy_string(label), label.size}, allocate_zeroed(1, sizeof(statistics))};
    return groups->at[low].counts;
}

static double value_of(span label) {
    double value;
    return span_to_number(label, &value) ? value : (double)INFINITY;
}

static int compare_labels(const void *one, const void *other) {
    span first = ((const group *)one)->label, second = ((const group *)other)->label;
    int order = (value_of(first) > value_of(second)) - (value_of(first) < value_of(second));
    return order ? order : compare_text(first, second);
}

void groups_sort(group_list *groups) {
    qsort(groups->at, groups->count, sizeof(group), compare_labels);
}

void groups_format(const group_list *groups, column_set columns, unsigned guards, buffer *text) {
    buffer row_end = {0};
    for (const group *each = groups->at; each < groups->at + groups->count; each++) {
        row_end.size = 0;
        buffer_put(&row_end, ',');
        csv_append_field(&row_end, each->label, guards);
        buffer_put(&row_end, '\n');
        statistics_format(each->counts, columns, buffer_span(&row_end), text);
    }
    buffer_free(&row_end);
}

void groups_free(group_list *groups) {
    for (size_t i = 0; i < groups->count; i++) {
        free((char *)groups->at[i].label.data);
        statistics_free(groups->at[i].counts);
        free(groups->at[i].counts);
    }
    groups->count = 0;
}
