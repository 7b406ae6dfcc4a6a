#include "arranging/sorting.h"

#include "process/threads.h"

enum { ROWS_IN_SLICE = 2048, ROWS_AHEAD = 8 };

// A held row is this, its key, and its content.
typedef struct {
    uint32_t key_size, content_size;
} row_sizes;

// Most keys fit in the head, and are then compared without a visit to their rows.
typedef struct row_place {
    uint64_t key_head;
    const char *row;
} row_place;

void hold_row(buffer *held, const key_columns *keys, const rows *block, size_t row, span content) {
    size_t start = held->size;
    buffer_commit(held, buffer_reserve(held, sizeof(row_sizes)) + sizeof(row_sizes));
    append_key(held, keys, block, row, NULL);
    row_sizes sizes = {(uint32_t)(held->size - start - sizeof sizes), (uint32_t)content.size};
    memcpy(held->data + start, &sizes, sizeof sizes);
    buffer_append(held, content);
}

static span key_at(const char *row) {
    row_sizes sizes;
    memcpy(&sizes, row, sizeof sizes);
    return (span){row + sizeof sizes, sizes.key_size};
}

static span content_at(const char *row) {
    row_sizes sizes;
    memcpy(&sizes, row, sizeof sizes);
    return (span){row + sizeof sizes + sizes.key_size, sizes.content_size};
}

// A radix sort, from the lowest byte up. It keeps equal heads in sequence, and passes over the
// bytes in which no two differ. It is the one step that all the threads wait for, and qsort would
// be most of a large job.
static void sort_by_heads(sorted_rows *sorted) {
    uint64_t differing = 0;
    for (size_t i = 0; i < sorted->count; i++)
        differing |= sorted->at[i].key_head ^ sorted->at[0].key_head;
    row_place *from = sorted->at, *to = reallocate(NULL, sorted->count, sizeof *to);
    for (int shift = 0; shift < 64; shift += 8) {
        if ((uint8_t)(differing >> shift) == 0)
            continue;
        size_t starts[UINT8_MAX + 2] = {0};
        for (size_t i = 0; i < sorted->count; i++)
            starts[(uint8_t)(from[i].key_head >> shift) + 1]++;
        for (int byte = 0; byte < UINT8_MAX; byte++)
            starts[byte + 1] += starts[byte];
        for (size_t i = 0; i < sorted->count; i++)
            to[starts[(uint8_t)(from[i].key_head >> shift)]++] = from[i];
        sorted->at = to;
        to = from;
        from = sorted->at;
    }
    free(to);
}

static int by_whole_key(const void *one, const void *other) {
    const char *first = ((const row_place *)one)->row, *second = ((const row_place *)other)->row;
    int order = compare_texts(key_at(first), key_at(second));
    return order ? order : (first > second) - (first < second);
}

// If one of the keys with some head is longer than that, they all are.
static void sort_equal_heads(sorted_rows *sorted) {
    row_place *end = sorted->at + sorted->count;
    for (row_place *first = sorted->at, *next = first; first < end; first = next) {
        while (next < end && next->key_head == first->key_head)
            next++;
        if (next > first + 1 && key_at(first->row).size > sizeof first->key_head)
            qsort(first, (size_t)(next - first), sizeof *first, by_whole_key);
    }
}

void sort_rows(sorted_rows *sorted) {
    span held = buffer_span(&sorted->held);
    for (const char *row = held.data; row < span_end(held); row = span_end(content_at(row))) {
        span key = key_at(row);
        uint64_t head = 0;
        memcpy(&head, key.data, MIN(key.size, sizeof head));
        *LIST_ADD(*sorted) = (row_place){__builtin_bswap64(head), row};
    }
    if (sorted->count > 1) {
        sort_by_heads(sorted);
        sort_equal_heads(sorted);
    }
}

span sorted_content(const sorted_rows *sorted, size_t index) {
    if (index + ROWS_AHEAD < sorted->count)
        __builtin_prefetch(sorted->at[index + ROWS_AHEAD].row);
    return content_at(sorted->at[index].row);
}

typedef struct {
    const sorted_rows *sorted;
    output *out;
    size_t taken;
} writing;

typedef struct {
    size_t first;
    buffer text;
} slice;

static bool take_slice(void *context, void *data, worker *self) {
    (void)self;
    writing *job = context;
    ((slice *)data)->first = job->taken;
    return (job->taken += ROWS_IN_SLICE) < job->sorted->count;
}

static bool gather_slice(void *context, void *data, worker *self) {
    (void)self;
    writing *job = context;
    slice *part = data;
    part->text.size = 0;
    for (size_t i = part->first; i < MIN(part->first + ROWS_IN_SLICE, job->sorted->count); i++)
        buffer_append(&part->text, sorted_content(job->sorted, i));
    return true;
}

static bool write_slice(void *context, void *data, worker *self) {
    (void)self;
    output_hand_over(((writing *)context)->out, buffer_span(&((slice *)data)->text));
    return true;
}

static bool compress(void *context, void *data, worker *self) {
    (void)data, (void)self;
    output_compress(((writing *)context)->out);
    return true;
}

static void release_slice(void *data) {
    buffer_free(&((slice *)data)->text);
}

void write_sorted(const sorted_rows *sorted, output *out, int threads) {
    pipeline_plan stages = {
        .stages = {{take_slice, true},
                   {gather_slice, false},
                   {write_slice, true},
                   {compress, false}},
        .context = &(writing){sorted, out, 0},
        .threads = sorted->count > ROWS_IN_SLICE ? threads : 1,
        .block_size = sizeof(slice),
        .release = release_slice,
    };
    pipeline_run(&stages, &openmp_crew);
}
