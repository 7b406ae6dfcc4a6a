#include "io/parser.h"

#include "io/cells.h"

static void parse_line(record_block *block, span text, uint64_t line) {
    text = span_trim(text);
    if (text.size == 0 || *text.data == '#') {
        block->skipped_lines++;
        return;
    }
    size_t cells = 0;
    while (cells < text.size && is_cell(text.data[cells]))
        cells++;
    if (cells == GRADOKU_CELLS && text.size == cells) {
        size_t index = block_add_record(block, line);
        read_cells(text.data, &block->puzzles[index]);
    } else if (text.size == GRADOKU_CELLS) {
        uint32_t detail = (uint32_t)cells * 256 + (unsigned char)text.data[cells];
        block_add_malformed(block, line, (fault){FAULT_STRAY_LETTER, detail});
    } else {
        block_add_malformed(block, line, (fault){FAULT_CELL_COUNT, (uint32_t)text.size});
    }
}

void parse_block(record_block *block) {
    span text = buffer_span(&block->text);
    const char *next = text.data, *end = span_end(text);
    block_reserve(block, block->line_count + 1);
    for (uint64_t line = block->first_line; next < end; line++) {
        if (end - next > GRADOKU_CELLS && is_line_end(next[GRADOKU_CELLS]) &&
            read_cells(next, &block->puzzles[block->count])) {
            block->records[block->count++] = (record){.line = line};
            next += GRADOKU_CELLS;
        } else {
            const char *begin = next;
            while (next < end && !is_line_end(*next))
                next++;
            parse_line(block, span_between(begin, next), line);
        }
        next += end - next > 1 && next[0] == '\r' && next[1] == '\n' ? 2 : next < end;
    }
}
