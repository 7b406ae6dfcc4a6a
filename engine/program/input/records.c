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
    return span_between(text + (first ? block->field_ends.at[first - 1] : 0),
                        text + block->field_ends.at[last] - 1);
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
    if (block->with_marks) {
        block->ruled_out = reallocate(block->ruled_out, block->capacity, sizeof(gradoku_marks));
        block->notes = reallocate(block->notes, block->capacity, sizeof(gradoku_marks));
    }
}

size_t block_add_record(record_block *block, uint64_t line) {
    block_reserve(block, 1);
    block->records[block->count] =
        (record){.line = line, .first_field = (uint32_t)block->field_ends.count};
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
    if (entry->field_count < MAX_FIELDS)
        entry->field_count++;
    else
        block->field_ends.count--; // The last field takes in this one.
    *LIST_ADD(block->field_ends) = (uint32_t)block->field_text.size;
}

void block_copy_records(record_block *block, size_t at, const record_block *from, size_t first) {
    size_t count = from->count > first ? from->count - first : 0;
    block->count = at;
    if (count == 0)
        return;
    block_reserve(block, count);
    memmove(block->records + at, from->records + first, count * sizeof(record));
    memmove(block->puzzles + at, from->puzzles + first, count * sizeof(gradoku_grid));
    memmove(block->partners + at, from->partners + first, count * sizeof(gradoku_grid));
    if (block->with_marks) {
        memmove(block->ruled_out + at, from->ruled_out + first, count * sizeof(gradoku_marks));
        memmove(block->notes + at, from->notes + first, count * sizeof(gradoku_marks));
    }
    block->count += count;
}

void block_clear_records(record_block *block) {
    block->count = block->remark_count = block->field_ends.count = block->skipped_lines = 0;
    block->has_malformed = block->has_other_text = false;
    block->field_text.size = block->parse_error.size = 0;
}

void block_free(record_block *block) {
    for (size_t i = 0; i < block->followers.count; i++)
        block_free(&block->followers.at[i]);
    free(block->followers.at);
    free(block->records);
    free(block->puzzles);
    free(block->partners);
    free(block->ruled_out);
    free(block->notes);
    free(block->remarks);
    free(block->field_ends.at);
    buffer_free(&block->field_text);
    buffer_free(&block->text);
    buffer_free(&block->parse_error);
    *block = (record_block){0};
}

const char *display_name(const char *file) {
    return strcmp(file, "-") == 0 ? "standard input" : file;
}
