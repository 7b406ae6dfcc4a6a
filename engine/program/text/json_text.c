#include "text/json_text.h"

void json_append_string(buffer *json, span text) {
    buffer_put(json, '"');
    for (size_t at = 0; at < text.size;) {
        const unsigned char *bytes = (const unsigned char *)text.data + at;
        bool is_special = *bytes == '"' || *bytes == '\\' || *bytes == '<';
        size_t length = is_special ? 0 : printable_length(bytes, text.size - at);
        if (length > 0)
            buffer_append(json, (span){text.data + at, length});
        else
            buffer_printf(json, "\\u%04x", *bytes);
        at += length > 0 ? length : 1;
    }
    buffer_put(json, '"');
}
