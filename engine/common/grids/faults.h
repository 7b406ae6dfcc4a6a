// What can be wrong with a piece of input, and the words for it.
#pragma once

#include "base/buffer.h"

// The comment gives the meaning of a fault's `detail`.
typedef enum {
    // These make a record malformed.
    FAULT_NONE,
    FAULT_CELL_COUNT,   // The cells found.
    FAULT_LOST_ZEROS,   // The digits found.
    FAULT_STRAY_LETTER, // 256 times the cell, plus the byte.
    FAULT_LONG_VALUE,   // The cell, from 1.
    FAULT_ROW_COUNT,    // The rows found.
    FAULT_ROW_LENGTH,   // 256 times the row, plus its cells.
    FAULT_EMPTY,        // 1 if this is how gradoku wrote a record that was malformed already.
    FAULT_OTHER_TEXT,
    FAULT_ROUNDED,
    FAULT_FROM_ZERO,
    FAULT_PENCIL_MARKS, // 729 if there are nine letters for each cell.
    FAULT_BAD_MARKS,
    FAULT_SIXTEEN,
    FAULT_NOT_JSON,
    FAULT_SEVERAL,

    // A command may find these in a record.
    FAULT_CONFLICT,       // 256 times one cell, plus the other.
    FAULT_SOLUTION_COUNT, // The status: none, or several.
    FAULT_FEW_BLANKS,     // The clues to be added.
    FAULT_NOT_EASED,      // The grade wanted.

    // Each of these tells of what may be a puzzle, and is in no row.
    FAULT_PENCIL_GRID,
    FAULT_SWALLOWED_ROWS, // How many.
    FAULT_SECOND_PUZZLE,
    FAULT_COMMENTED_ROW,
    FAULT_LOOSE_GRID,
    FAULT_UNKNOWN_LAYOUT, // How many more lines it covers.
    FAULT_CELL_OBJECTS,   // The same.
    FAULT_LINK,

    // These warnings are given once for each file and `subject`.
    FAULT_OTHER_VARIANT, // The variant named.
    FAULT_UNUSED_MARKS,
    FAULT_UNKEPT_FIELDS,
    FAULT_UNKEPT_KEY,
    FAULT_BY_COLUMNS,

    FIRST_UNREAD = FAULT_PENCIL_GRID,
    FIRST_WARNING = FAULT_OTHER_VARIANT,
} fault_kind;

typedef struct {
    fault_kind kind;
    uint32_t detail;
} fault;

void describe_fault(fault problem, buffer *text);

// Something to tell the user about a line.
typedef struct {
    uint64_t line;
    fault fault;
    size_t record; // The one in its block that it is about, or else the next.
    uint8_t file;
    char subject[48]; // A name that the message gives, cut to fit. Mostly empty.
} remark;

void describe_remark(const remark *note, buffer *text);

static inline bool tells_of_unread(const remark *note) {
    return note->fault.kind >= FIRST_UNREAD && note->fault.kind < FIRST_WARNING;
}
