// The puzzles that --not-in names.
#ifndef GRADOKU_CLI_EXCLUDED_H
#define GRADOKU_CLI_EXCLUDED_H

#include "cli/options.h"
#include "table/seen.h"

static inline bool drops_duplicates(const settings *common) {
    return common->unique || common->excluded.count > 0;
}

// Ends the program if standard input would have to serve both as an input and for --not-in.
void refuse_shared_stream(const settings *common);

// Reads every such file. The program ends if one cannot be read.
seen_set read_excluded(const settings *common);

#endif
