// Passes and orders on the command line.
#pragma once

#include "options/option.h"

option_setter set_order; // gradoku_order
option_setter set_pass;  // gradoku_pass

// Their choices: the passes, and the named orders followed by the passes.
const char *pass_at(int place);
const char *order_word_at(int place);

const char *grade_at(int place);

// Cuts the order after the pass, unless that is GRADOKU_NONE.
void cut_order(gradoku_order *order, gradoku_pass last);

// Says so if the order tries a pass before one of an easier grade.
void warn_of_inflated_grades(const gradoku_order *order);
