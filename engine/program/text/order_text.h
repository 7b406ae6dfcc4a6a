// Orders as --order takes them.
#pragma once

#include "base/buffer.h"
#include "idioms.h"

bool same_order(const gradoku_order *one, const gradoku_order *other);

typedef struct {
    char text[GRADOKU_MAX_PASSES * GRADOKU_NAME_ROOM];
} order_text;

// As a list of passes; and by its name, if it has one.
order_text passes_of(const gradoku_order *order);
order_text name_of_order(const gradoku_order *order);
