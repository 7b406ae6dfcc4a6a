// The work of `rate` and `solve`: a row for each record, the filters, and the closing summary.
#ifndef GRADOKU_JOBS_TABULATE_H
#define GRADOKU_JOBS_TABULATE_H

#include "options/settings.h"

// Writes the table of that kind, and any --summary and --report of its rows. Returns the exit
// status.
int tabulate(settings *common, const table_kind *kind);

#endif
