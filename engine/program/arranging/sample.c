#include "arranging/sample.h"

#include "process/exit.h"
#include "tables/kinds.h"

#include <search.h>
#include <stdlib.h>

typedef struct {
    uint64_t number; // Among the rows offered.
    uint64_t line;
    const char *file;
    fault fault;
    bool allows_decimal_comma;
    gradoku_grid puzzle;
    char fields[]; // Each is a uint32_t, and so many bytes.
} held_record;

typedef struct {
    uint64_t ticket;
    held_record *record;
} entrant;

typedef struct group {
    span key;
    struct group *earlier;
    entrant *heap; // Once it is full, the highest ticket is on top, to be the next to go.
    size_t count, capacity;
} group;

struct sample {
    uint64_t size, offered;
    key_columns per;
    gk_random random;
    buffer scratch, labels;
    void *group_by_key; // For tsearch.
    group *latest_group;
    char **files; // The reader's own names go when it is closed.
    size_t file_count, file_capacity, field_count;
    held_record **chosen;
    size_t chosen_count, taken;
};

sample *sample_new(uint64_t size, key_columns per, uint64_t seed) {
    sample *self = allocate_zeroed(1, sizeof *self);
    *self = (sample){size, .per = per, .random = {random_next(&(gk_random){seed})}};
    return self;
}

static int by_key(const void *one, const void *other) {
    return compare_texts(((const group *)one)->key, ((const group *)other)->key);
}

static group *group_of(sample *self, const rows *block, size_t row) {
    self->scratch.size = 0;
    append_key(&self->scratch, &self->per, block, row, &self->labels);
    span key = buffer_span(&self->scratch);
    group **found = tfind(&(group){.key = key}, &self->group_by_key, by_key);
    if (found)
        return *found;
    group *added = allocate_zeroed(1, sizeof *added + key.size);
    added->key = (span){memcpy(added + 1, key.data, key.size), key.size};
    if (!tsearch(added, &self->group_by_key, by_key))
        fail("out of memory");
    added->earlier = self->latest_group;
    return self->latest_group = added;
}

static const char *hold_file_name(sample *self, const char *name) {
    if (self->file_count == 0 || strcmp(self->files[self->file_count - 1], name) != 0) {
        self->files =
            grow_array(self->files, &self->file_capacity, self->file_count + 1, sizeof(char *));
        self->files[self->file_count++] = copy_string(span_of(name));
    }
    return self->files[self->file_count - 1];
}

static held_record *hold_record(sample *self, const rows *block, size_t row) {
    const record *entry = record_of(block, row);
    buffer *fields = &self->scratch;
    fields->size = 0;
    self->field_count = ((const record_block *)block->source)->kept_count;
    for (size_t i = 0; i < self->field_count; i++) {
        span text = record_field(block->source, entry, i);
        uint32_t size = (uint32_t)text.size;
        buffer_append(fields, (span){(char *)&size, sizeof size});
        buffer_append(fields, text);
    }
    held_record *held = allocate_zeroed(1, sizeof *held + fields->size);
    *held = (held_record){self->offered,
                          entry->line,
                          hold_file_name(self, record_file(block->source, entry->file)),
                          entry->fault,
                          record_allows_decimal_comma(block->source, entry),
                          block->puzzles[row]};
    memcpy(held->fields, buffer_span(fields).data, fields->size);
    return held;
}

// Moves the entrant at `place` down the heap, until no ticket under it is higher.
static void sink(group *within, size_t place) {
    entrant *heap = within->heap, sinking = heap[place];
    for (size_t child; (child = 2 * place + 1) < within->count; place = child) {
        child += child + 1 < within->count && heap[child + 1].ticket > heap[child].ticket;
        if (heap[child].ticket < sinking.ticket)
            break;
        heap[place] = heap[child];
    }
    heap[place] = sinking;
}

void sample_offer(sample *self, const rows *block) {
    FOR_EACH_KEPT_ROW(row, block) {
        group *within = group_of(self, block, row);
        uint64_t ticket = random_next(&self->random);
        if (within->count < self->size) {
            within->heap =
                grow_array(within->heap, &within->capacity, within->count + 1, sizeof(entrant));
            within->heap[within->count++] = (entrant){ticket, hold_record(self, block, row)};
            for (size_t place = within->count; within->count == self->size && place-- > 0;)
                sink(within, place);
        } else if (ticket < within->heap[0].ticket) {
            free(within->heap[0].record);
            within->heap[0] = (entrant){ticket, hold_record(self, block, row)};
            sink(within, 0);
        }
        self->offered++;
    }
}

static int by_number(const void *one, const void *other) {
    const held_record *first = *(held_record *const *)one, *second = *(held_record *const *)other;
    return (first->number > second->number) - (first->number < second->number);
}

sample_counts sample_close(sample *self) {
    sample_counts counts = {.offered = self->offered};
    size_t capacity = 0;
    for (group *each = self->latest_group; each; each = each->earlier, counts.groups++) {
        counts.chosen += each->count;
        counts.short_groups += each->count < self->size;
        self->chosen = grow_array(self->chosen, &capacity, counts.chosen, sizeof(held_record *));
        for (size_t place = 0; place < each->count; place++)
            self->chosen[self->chosen_count++] = each->heap[place].record;
        free(each->heap);
    }
    tdestroy(self->group_by_key, free);
    if (self->chosen)
        qsort(self->chosen, self->chosen_count, sizeof(held_record *), by_number);
    return counts;
}

static void restore_record(record_block *block, const held_record *held) {
    if (held->fault.kind != FAULT_NONE) {
        block_add_malformed(block, held->line, held->fault);
    } else {
        size_t index = block_add_record(block, held->line);
        block->puzzles[index] = held->puzzle;
    }
    const char *field = held->fields;
    for (size_t i = 0; i < block->kept_count; i++) {
        uint32_t size;
        memcpy(&size, field, sizeof size);
        block_add_field(block, (span){field + sizeof size, size}, ',');
        field += sizeof size + size;
    }
}

// A block has one file's name, so it ends where that changes.
bool sample_take(sample *self, record_block *block, size_t most) {
    block_clear_records(block);
    block->kept_count = self->field_count;
    for (; self->taken < self->chosen_count && block->count < most; self->taken++) {
        held_record *held = self->chosen[self->taken];
        if (block->count > 0 && held->file != block->name)
            break;
        block->name = held->file;
        block->allows_decimal_comma = held->allows_decimal_comma;
        restore_record(block, held);
        free(held);
    }
    block->fraction_read = self->taken > 0 ? (double)self->taken / (double)self->chosen_count : 1;
    return self->taken < self->chosen_count;
}
