// Other people's text in JSON.
#ifndef GRADOKU_TEXT_JSON_TEXT_H
#define GRADOKU_TEXT_JSON_TEXT_H

#include "base/buffer.h"

// Appends any bytes as a string, by way of as_utf8. The string is safe on a terminal, and in the
// <script> of a page.
void json_append_string(buffer *json, span text);

#endif
