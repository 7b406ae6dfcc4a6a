// The tables of the commands, and the columns that the program adds to the library's.
#ifndef GRADOKU_TABLES_KINDS_H
#define GRADOKU_TABLES_KINDS_H

#include "columns/rows.h"

extern const own_column puzzle_column, variant_column, file_column, line_column;

extern const table_kind rated_table, generated_table, solved_table, counted_table;

#endif
