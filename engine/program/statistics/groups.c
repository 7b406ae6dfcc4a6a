#include "statistics/groups.h"

#include <math.h>
#include <stdlib.h>

statistics *group_counts(group_list *groups, span label) {
    size_t low = 0;
    for (size_t high = groups->count; low < high;) {
        size_t middle = (low + high) / 2;
        int order = compare_texts(label, groups->at[middle].label);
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

static int compare_labels(const void *one, const void *other, void *allows_comma) {
    span first = ((const group *)one)->label, second = ((const group *)other)->label;
    // This takes NaN, which is any other text, for infinity.
    double left = fmin(decimal_of(first, *(bool *)allows_comma), INFINITY),
           right = fmin(decimal_of(second, *(bool *)allows_comma), INFINITY);
    return left == right ? compare_texts(first, second) : left < right ? -1 : 1;
}

// As 9,5 is, where 9,500 might be thousands.
static bool is_plainly_decimal(span label) {
    const char *comma = memchr(label.data, ',', label.size);
    return comma && span_end(label) - comma != sizeof "500" && !isnan(decimal_of(label, true));
}

void groups_sort(group_list *groups, bool allows_comma) {
    for (size_t i = 0; i < groups->count; i++)
        allows_comma |= is_plainly_decimal(groups->at[i].label);
    qsort_r(groups->at, groups->count, sizeof(group), compare_labels, &allows_comma);
}
