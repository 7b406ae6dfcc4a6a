#include "io/records.h"

#include <stdlib.h>

void describe_fault(fault problem, buffer *text) {
    unsigned high = problem.detail / 256, low = problem.detail % 256;
    switch (problem.kind) {
    case FAULT_NONE:
        break;
    case FAULT_CELL_COUNT:
        buffer_printf(text, "%u cells, not 81", problem.detail);
        break;
    case FAULT_STRAY_LETTER:
        buffer_printf(text, low > ' ' && low < 0x7f ? "'%c'" : "the byte 0x%02x", low);
        buffer_printf(text, " at r%uc%u is neither a digit nor a blank", high / 9 + 1,
                      high % 9 + 1);
        break;
    case FAULT_CONFLICT:
        buffer_printf(text, "the clues at r%uc%u and r%uc%u clash", high / 9 + 1, high % 9 + 1,
                      low / 9 + 1, low % 9 + 1);
        break;
    }
}

span record_field(const record_block *block, const record *entry, size_t index) {
    if (index >= entry->field_count)
        return span_of("");
    index += entry->first_field;
    const char *text = buffer_span(&block->field_text).data;
    return span_between(text + (index ? block->field_ends[index - 1] : 0),
                        text + block->field_ends[index]);
}

void block_add_remark(record_block *block, uint64_t line, fault problem) {
    block->remarks = grow_array(block->remarks, &block->remark_capacity, block->remark_count + 1,
                                sizeof(remark));
    block->remarks[block->remark_count++] = (remark){line, problem};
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
    memset(&block->puzzles[index], '1', sizeof(gradoku_grid));
}

void block_add_field(record_block *block, span text) {
    block->field_ends = grow_array(block->field_ends, &block->field_capacity,
                                   block->field_count + 1, sizeof(uint32_t));
    buffer_append(&block->field_text, text);
    block->field_ends[block->field_count++] = (uint32_t)block->field_text.size;
    block->records[block->count - 1].field_count++;
}

void block_clear_records(record_block *block) {
    block->count = block->remark_count = block->field_count = block->skipped_lines = 0;
    block->field_text.size = 0;
}

void block_free(record_block *block) {
    free(block->records);
    free(block->puzzles);
    free(block->partners);
    free(block->remarks);
    free(block->field_ends);
    buffer_free(&block->field_text);
    buffer_free(&block->text);
    buffer_free(&block->error);
    *block = (record_block){0};
}

const char *display_name(const char *file) {
    return strcmp(file, "-") == 0 ? "standard input" : file;
}
