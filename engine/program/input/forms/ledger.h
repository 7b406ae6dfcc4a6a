// The safety net. All text that no form has claimed for a record is shown to the ledger, which
// tells of anything in it that could be a puzzle.
//
// It knows no layout, and so cannot be fooled by a new one. It only counts what could be cells:
// however a puzzle is written, it leaves many lone digits of many kinds close together.
#pragma once

#include "input/records.h"

// The cells seen since the last record, sentence or message. It starts zeroed.
typedef struct {
    uint64_t first_line, last_line;
    size_t cells, blanks, clues, braces;
    uint64_t vocabulary; // A bit for the hash of each word between the cells.
    unsigned digits;     // Bit n is set once the clue n has been seen.
    char blank;     // What seems to stand for one, in words that would not show it by themselves.
    char recent[2]; // The last two clues.
} stretch;

// Takes unclaimed text that starts on that line. Its comments are passed over.
void ledger_pass(stretch *seen, span text, uint64_t line, record_block *block);

// Ends the stretch, as a record or the end of the file does.
void ledger_close(stretch *seen, record_block *block);

// For text within a record: whether it has a puzzle other than `own`, which may be null. More
// digits are usual there, such as a solution or the steps to it, so this asks for blanks too.
bool has_other_puzzle(span text, const gradoku_grid *own);
