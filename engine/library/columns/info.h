// What is known of each column, apart from how to fill it.
#pragma once

#include "idioms.h"

// The rows of scales/columns.inc, by column.
extern const gradoku_column_info gk_columns[GRADOKU_COLUMN_COUNT];
extern const column_set gk_column_needs[GRADOKU_COLUMN_COUNT];
