// The table of `verify`. A record holds a grid, or else a puzzle with the grid as its partner.
#ifndef GRADOKU_TABLES_VERIFIED_H
#define GRADOKU_TABLES_VERIFIED_H

#include "tables/kinds.h"

extern const table_kind verified_table;

// It holds a gradoku_verdict. The other columns of the form read it, so it must be filled first.
#define COLUMN_VERDICT GRADOKU_COLUMN_COUNT

#endif
