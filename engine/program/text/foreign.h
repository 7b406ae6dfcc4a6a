// Other people's bytes, for formats that must be UTF-8.
#pragma once

#include "base/buffer.h"
#include "base/utf8.h"

// The text itself if it is UTF-8. If not, a copy in `scratch`, with each byte that is not taken for
// Windows-1252, which spreadsheets save.
span as_utf8(span text, buffer *scratch);

// Appends any bytes as a string, by way of as_utf8. The string is safe on a terminal, and in the
// <script> of a page.
void json_append_string(buffer *json, span text);
