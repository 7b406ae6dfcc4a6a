// The shape of clues that `generate --pattern` is given.
#ifndef GRADOKU_GENERATING_PATTERN_H
#define GRADOKU_GENERATING_PATTERN_H

#include "options/option.h"

option_setter set_pattern; // The `pattern` of a gradoku_request, from its cells or a file of them.

#endif
