#include "base/buffer.h"

#include "base/failure.h"

#include <stdio.h>

static void *checked(void *memory) {
    if (!memory)
        give_up(GRADOKU_ERROR_MEMORY);
    return memory;
}

void *allocate_zeroed(size_t count, size_t size) {
    return checked(calloc(count ? count : 1, size));
}

void *reallocate(void *memory, size_t count, size_t size) {
    size_t bytes;
    return checked(
        __builtin_mul_overflow(count ? count : 1, size, &bytes) ? NULL : realloc(memory, bytes));
}

char *copy_string(span text) {
    return memcpy(allocate_zeroed(text.size + 1, 1), text.data, text.size);
}

void *grow_array(void *items, size_t *capacity, size_t count, size_t size) {
    if (items && count <= *capacity)
        return items;
    *capacity = count + count / 2 + 16;
    return reallocate(items, *capacity, size);
}

void buffer_print_list(buffer *text, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    char *out = buffer_reserve(text, 128);
    size_t room = text->capacity - text->size;
    int length = vsnprintf(out, room, format, arguments);
    if (length > 0 && (size_t)length >= room)
        vsnprintf(buffer_reserve(text, (size_t)length), (size_t)length + 1, format, again);
    va_end(again);
    text->size += length > 0 ? (size_t)length : 0;
}

void buffer_printf(buffer *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_print_list(text, format, arguments);
    va_end(arguments);
}

const char *buffer_string(buffer *text) {
    *buffer_reserve(text, 0) = '\0';
    return text->data;
}

void buffer_free(buffer *text) {
    free(text->data);
    *text = (buffer){0};
}
