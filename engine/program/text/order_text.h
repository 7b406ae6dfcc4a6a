// Orders as --order takes them.
#ifndef GRADOKU_TEXT_ORDER_TEXT_H
#define GRADOKU_TEXT_ORDER_TEXT_H

#include "base/buffer.h"
#include "gradoku.h"

bool same_order(const gradoku_order *one, const gradoku_order *other);

// As a list of passes; and by its name, if it has one.
void append_order(buffer *text, const gradoku_order *order);
void append_order_name(buffer *text, const gradoku_order *order);

#endif
