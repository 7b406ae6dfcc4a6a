// Orders of passes, and the named ones.
#ifndef GRADOKU_CORE_ORDER_H
#define GRADOKU_CORE_ORDER_H

#include "gradoku.h"

#include <stdbool.h>

// The name of the nth named order, or null past the last. The first is "standard".
const char *gk_order_name(int index);

gradoku_order gk_standard_order(void);

// The pass with this name, or GRADOKU_NONE. '-' and '_' are alike.
gradoku_pass gk_find_pass(const char *name, size_t length);

// Where the order has the pass, or -1.
int gk_order_position(const gradoku_order *order, gradoku_pass pass);

// Whether the order holds only passes of the catalogue, each at most once.
bool gk_order_is_valid(const gradoku_order *order);

#endif
