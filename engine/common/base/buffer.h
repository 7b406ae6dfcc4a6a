// Memory that the work cannot go on without, and text that grows.
#pragma once

#include "base/span.h"

#include <stdarg.h>
#include <stdlib.h>
#include <sys/param.h> // For MIN and MAX.

#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))

// These give up when memory runs out; see failure.h.
void *allocate_zeroed(size_t count, size_t size);
void *reallocate(void *memory, size_t count, size_t size);
char *copy_string(span text);

// Returns the array, moved if need be so that it holds `count` items.
void *grow_array(void *items, size_t *capacity, size_t count, size_t size);

// An array that grows. It starts zeroed, and its owner frees `at`.
// clang-format off
#define LIST_OF(type) struct { type *at; size_t count, capacity; }
// clang-format on

// Adds an item to such a list, and gives its place.
#define LIST_ADD(list)                                                                             \
    ((list).count < (list).capacity                                                                \
         ? 0                                                                                       \
         : ((list).at = grow_array((list).at, &(list).capacity, (list).count + 1,                  \
                                   sizeof(__typeof__(*(list).at)))),                               \
     &(list).at[(list).count++])

// A zeroed buffer is empty. Setting `size` to zero empties one and keeps its memory.
typedef struct {
    char *data;
    size_t size, capacity;
} buffer;

// Makes room for `room` more bytes and returns where they go; buffer_commit says where they end.
static inline char *buffer_reserve(buffer *text, size_t room) {
    if (text->capacity - text->size <= room)
        text->data = grow_array(text->data, &text->capacity, text->size + room + 1, 1);
    return text->data + text->size;
}

static inline void buffer_commit(buffer *text, const char *end) {
    text->size = (size_t)(end - text->data);
}

static inline void buffer_append(buffer *text, span more) {
    if (more.size > 0)
        memcpy(buffer_reserve(text, more.size), more.data, more.size);
    text->size += more.size;
}

static inline void buffer_put(buffer *text, char letter) {
    *buffer_reserve(text, 1) = letter;
    text->size++;
}

// Replaces the text with `part`, which may lie within it.
static inline void buffer_keep(buffer *text, span part) {
    text->size = 0;
    if (part.size > 0) // If it is within, there is room already, and nothing moves.
        memmove(buffer_reserve(text, part.size), part.data, part.size);
    text->size = part.size;
}

static inline span buffer_span(const buffer *text) {
    return (span){text->data ? text->data : "", text->size};
}

void buffer_printf(buffer *text, const char *format, ...) PRINTF_LIKE(2);
void buffer_print_list(buffer *text, const char *format, va_list arguments);

// The text with a terminator, valid until the buffer next changes.
const char *buffer_string(buffer *text);

void buffer_free(buffer *text);

// Declares buffers that are freed when they go out of scope.
#define scoped_buffer __attribute__((cleanup(buffer_free))) buffer
