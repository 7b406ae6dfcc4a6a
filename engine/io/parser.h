// Finds the records in a block's text.
#ifndef GRADOKU_IO_PARSER_H
#define GRADOKU_IO_PARSER_H

#include "io/records.h"

void parse_block(record_block *block);

#endif
