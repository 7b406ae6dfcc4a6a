#include "input/records.h"

#include "text/csv.h"

// Each field is stored with its joiner after it, so a run of them is ready joined.
span record_field(const record_block *block, const record *entry, size_t index) {
    if (index >= entry->field_count)
        return span_of("");
    size_t first = entry->first_field + index, last = first;
    if (index + 1 == block->kept_count)
        last = entry->first_field + entry->field_count - 1U;
    const char *text = block->field_text.data;
    return span_between(text + (first ? block->field_ends[first - 1] : 0),
                        text + block->field_ends[last] - 1);
}

bool record_allows_decimal_comma(const record_block *block, const record *entry) {
    return (entry->file == 0 ? block : &block->followers[entry->file - 1])->allows_decimal_comma;
}

remark *block_add_remark(record_block *block, uint64_t line, fault problem) {
    block->remarks = grow_array(block->remarks, &block->remark_capacity, block->remark_count + 1,
                                sizeof(remark));
    block->remarks[block->remark_count] =
        (remark){.line = line, .fault = problem, .record = block->count};
    return &block->remarks[block->remark_count++];
}

void block_reserve(record_block *block, size_t more) {
    if (block->records && block->count + more <= block->capacity)
        return;
    block->records =
        grow_array(block->records, &block->capacity, block->count + more, sizeof(record));
    block->puzzles = reallocate(block->puzzles, block->capacity, sizeof(gradoku_grid));
    block->partners = reallocate(block->partners, block->capacity, sizeof(gradoku_grid));
}

size_t block_add_record(record_block *block, uint64_t line) {
    block_reserve(block, 1);
    block->records[block->count] =
        (record){.line = line, .first_field = (uint32_t)block->field_count};
    return block->count++;
}

void block_add_malformed(record_block *block, uint64_t line, fault problem) {
    size_t index = block_add_record(block, line);
    block->records[index].fault = problem;
    block->has_malformed = true;
    memset(&block->puzzles[index], '1', sizeof(gradoku_grid));
}

void block_add_field(record_block *block, span text, char joiner) {
    record *entry = &block->records[block->count - 1];
    buffer_append(&block->field_text, text);
    buffer_put(&block->field_text, joiner);
    if (entry->field_count < MAX_FIELDS) {
        entry->field_count++;
        block->field_count++;
    }
    block->field_ends =
        grow_array(block->field_ends, &block->field_capacity, block->field_count, sizeof(uint32_t));
    block->field_ends[block->field_count - 1] = (uint32_t)block->field_text.size;
}

static void join_fields(record_block *block, const record_block *follower) {
    block->field_ends =
        grow_array(block->field_ends, &block->field_capacity,
                   block->field_count + follower->field_count + 1, sizeof(uint32_t));
    for (size_t i = 0; i < follower->field_count; i++)
        block->field_ends[block->field_count++] =
            follower->field_ends[i] + (uint32_t)block->field_text.size;
    buffer_append(&block->field_text, buffer_span(&follower->field_text));
}

void block_join_follower(record_block *block, size_t index) {
    record_block *follower = &block->followers[index];
    uint8_t file = (uint8_t)(index + 1);
    block_reserve(block, follower->count + 1);
    for (size_t i = 0; i < follower->count; i++) {
        record *entry = &block->records[block->count];
        *entry = follower->records[i];
        entry->file = file;
        entry->first_field += (uint32_t)block->field_count;
        block->puzzles[block->count] = follower->puzzles[i];
        if (entry->has_partner)
            block->partners[block->count] = follower->partners[i];
        block->count++;
    }
    join_fields(block, follower);
    for (size_t i = 0; i < follower->remark_count; i++) {
        remark *note = block_add_remark(block, 0, follower->remarks[i].fault);
        *note = follower->remarks[i];
        note->file = file;
    }
    block->has_malformed |= follower->has_malformed;
    block->kept_count = follower->kept_count;
    const char *name = follower->name;
    bool allows_decimal_comma = follower->allows_decimal_comma;
    block_free(follower);
    *follower = (record_block){.name = name, .allows_decimal_comma = allows_decimal_comma};
}

void block_clear_records(record_block *block) {
    block->count = block->remark_count = block->field_count = block->skipped_lines = 0;
    block->has_malformed = block->has_other_text = false;
    block->field_text.size = block->parse_error.size = 0;
}

void block_free(record_block *block) {
    for (size_t i = 0; i < block->follower_count; i++)
        block_free(&block->followers[i]);
    free(block->followers);
    free(block->records);
    free(block->puzzles);
    free(block->partners);
    free(block->remarks);
    free(block->field_ends);
    buffer_free(&block->field_text);
    buffer_free(&block->text);
    buffer_free(&block->read_error);
    buffer_free(&block->parse_error);
    *block = (record_block){0};
}

const char *display_name(const char *file) {
    return strcmp(file, "-") == 0 ? "standard input" : file;
}
