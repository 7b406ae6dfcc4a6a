#include "arranging/sample.h"

#include "process/exit.h"
#include "tables/kinds.h"

#include <search.h>

typedef struct {
    uint64_t number; // Among the rows offered.
    uint64_t line;
    const char *file;
    fault fault;
    bool allows_decimal_comma;
    gradoku_grid puzzle;
    char fields[]; // Each is a uint32_t, and so many bytes. A position's gradoku_marks go first.
} held_record;

typedef struct {
    uint64_t ticket;
    held_record *record;
} entrant;

typedef struct {
    span key;
    LIST_OF(entrant) heap; // Once it is full, the highest ticket is on top, to be the next to go.
} group;

struct sample {
    uint64_t size, offered;
    key_columns per;
    gk_random random;
    buffer scratch, labels;
    void *group_by_key; // For tsearch.
    LIST_OF(group *) groups;
    LIST_OF(char *) files; // The reader's own names go when it is closed.
    LIST_OF(held_record *) chosen;
    size_t field_count, taken;
    bool with_marks;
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
    return *LIST_ADD(self->groups) = added;
}

static const char *hold_file_name(sample *self, const char *name) {
    if (self->files.count == 0 || strcmp(self->files.at[self->files.count - 1], name) != 0)
        *LIST_ADD(self->files) = copy_string(span_of(name));
    return self->files.at[self->files.count - 1];
}

static held_record *hold_record(sample *self, const rows *block, size_t row) {
    const record *entry = record_of(block, row);
    buffer *fields = &self->scratch;
    fields->size = 0;
    if ((self->with_marks = block->ruled_out))
        buffer_append(fields, (span){(const char *)&block->ruled_out[row], sizeof(gradoku_marks)});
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
static void sink(entrant *heap, size_t count, size_t place) {
    entrant sinking = heap[place];
    for (size_t child; (child = 2 * place + 1) < count; place = child) {
        child += child + 1 < count && heap[child + 1].ticket > heap[child].ticket;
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
        if (within->heap.count < self->size) {
            *LIST_ADD(within->heap) = (entrant){ticket, hold_record(self, block, row)};
            for (size_t place = self->size; within->heap.count == self->size && place-- > 0;)
                sink(within->heap.at, self->size, place);
        } else if (ticket < within->heap.at[0].ticket) {
            free(within->heap.at[0].record);
            within->heap.at[0] = (entrant){ticket, hold_record(self, block, row)};
            sink(within->heap.at, self->size, 0);
        }
        self->offered++;
    }
}

static int by_number(const void *one, const void *other) {
    const held_record *first = *(held_record *const *)one, *second = *(held_record *const *)other;
    return (first->number > second->number) - (first->number < second->number);
}

sample_counts sample_close(sample *self) {
    size_t short_groups = 0;
    for (size_t i = 0; i < self->groups.count; i++) {
        group *each = self->groups.at[i];
        short_groups += each->heap.count < self->size;
        for (size_t place = 0; place < each->heap.count; place++)
            *LIST_ADD(self->chosen) = each->heap.at[place].record;
        free(each->heap.at);
    }
    if (self->chosen.count > 0)
        qsort(self->chosen.at, self->chosen.count, sizeof(held_record *), by_number);
    return (sample_counts){self->offered, self->chosen.count, self->groups.count, short_groups};
}

static void restore_record(record_block *block, const held_record *held) {
    if (held->fault.kind != FAULT_NONE) {
        block_add_malformed(block, held->line, held->fault);
    } else {
        size_t index = block_add_record(block, held->line);
        block->puzzles[index] = held->puzzle;
    }
    const char *field = held->fields;
    if (block->with_marks) {
        memcpy(&block->ruled_out[block->count - 1], field, sizeof(gradoku_marks));
        field += sizeof(gradoku_marks);
    }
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
    block->with_marks = self->with_marks;
    for (; self->taken < self->chosen.count && block->count < most; self->taken++) {
        held_record *held = self->chosen.at[self->taken];
        if (block->count > 0 && held->file != block->name)
            break;
        block->name = held->file;
        block->allows_decimal_comma = held->allows_decimal_comma;
        restore_record(block, held);
        free(held);
    }
    block->fraction_read = self->taken > 0 ? (double)self->taken / (double)self->chosen.count : 1;
    return self->taken < self->chosen.count;
}
