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
        (group){{copy_string(label), label.size}, .counts = allocate_zeroed(1, sizeof(statistics))};
    return groups->at[low].counts;
}

static int compare_labels(const void *one, const void *other) {
    const group *first = one, *second = other;
    return first->number == second->number  ? compare_texts(first->label, second->label)
           : first->number < second->number ? -1
                                            : 1;
}

// As 9,5 is, where 9,500 might be thousands.
static bool is_plainly_decimal(span label) {
    const char *comma = memchr(label.data, ',', label.size);
    return comma && span_end(label) - comma != sizeof "500" && !isnan(decimal_of(label, true));
}

void groups_sort(group_list *groups, bool allows_comma) {
    for (size_t i = 0; i < groups->count; i++)
        allows_comma |= is_plainly_decimal(groups->at[i].label);
    for (group *each = groups->at; each < groups->at + groups->count; each++)
        each->number = fmin(decimal_of(each->label, allows_comma), INFINITY);
    qsort(groups->at, groups->count, sizeof(group), compare_labels);
}
