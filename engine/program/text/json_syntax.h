// JSON read in place. It forgives comments, a comma before a bracket, and words such as NaN.
//
// No C library will do here. Python writes NaN, which the streaming parser yajl rejects. json-c and
// yyjson accept it, but hold a whole document in memory. libjq does both, but rounds long numbers
// and replaces text that is not UTF-8, which --keep must pass on, and is several times too slow.
#pragma once

#include "base/buffer.h"

enum { DEEPEST_NESTING = 64 };

// A member of an object, or an item of an array, which has an empty name. Both are as written.
typedef struct {
    span name, value;
} json_member;

typedef LIST_OF(json_member) json_members;

typedef enum { JSON_WHOLE, JSON_UNFINISHED, JSON_INVALID, JSON_TOO_DEEP } json_state;

const char *json_skip_any_space(const char *at, const char *end);

// Steps over spaces, line ends and comments. Mostly there is one space or none.
static inline const char *json_skip_space(const char *at, const char *end) {
    at += at < end && *at == ' ';
    bool is_token =
        at < end && (((signed char)*at > '/' && *at != '`') || *at == '"' || *at == ',');
    return is_token ? at : json_skip_any_space(at, end);
}

// Checks the value at `*at`, inside `depth` others, and moves past it or to the fault. Its members
// or items are added to `listing`, which may be null. One that is not whole has an empty value.
json_state json_scan(const char **at, const char *end, unsigned depth, json_members *listing);

// The same for a member's name and its colon.
json_state json_scan_name(const char **at, const char *end, span *name);

static inline bool json_is_container(span value) {
    return *value.data == '[' || *value.data == '{';
}

// A string's own text; nothing for null; and any other value as it stands. Text that has escapes is
// appended to `scratch`, and is never longer than the value.
span json_text(span value, buffer *scratch);
