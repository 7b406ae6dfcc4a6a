// Orders of passes, and the named ones.
#ifndef GRADOKU_PASSES_ORDER_H
#define GRADOKU_PASSES_ORDER_H

#include "idioms.h"

gradoku_order gk_standard_order(void);

// Whether the order holds only passes of the catalogue, each at most once.
bool gk_order_is_valid(const gradoku_order *order);

// Whether the order is a start of the standard one. Those passes stall on the same board in
// whatever sequence they are applied, and whether or not each makes all of its deductions at once.
bool gk_order_is_confluent(const gradoku_order *order);

#endif
