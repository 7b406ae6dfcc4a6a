// Other people's text in JSON.
#ifndef GRADOKU_TEXT_JSON_TEXT_H
#define GRADOKU_TEXT_JSON_TEXT_H

#include "base/buffer.h"

// Appends any bytes as a string. One that is not UTF-8 is taken for Latin-1. The string is safe on
// a terminal, and in the <script> of a page.
void json_append_string(buffer *json, span text);

#endif
