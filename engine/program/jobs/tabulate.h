// The work of `rate` and `solve`: a row for each record, the filters, and the closing summary.
#pragma once

#include "options/settings.h"

// Writes the table of that kind, and any --summary and --report of its rows. Returns the exit
// status.
int tabulate(const table_kind *kind);
