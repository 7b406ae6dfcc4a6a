// Failures that no caller could do anything about, such as a want of memory. Each ends the whole
// piece of work that it is part of, so the code between needs no way to pass it on. What that work
// had allocated is not freed.
#pragma once

#include "gradoku.h"

// Calls `work`, and returns the error with which it gave up, if it did.
gradoku_error attempt(void (*work)(void *context), void *context);

// Ends this thread's innermost attempt. Outside any, it aborts.
_Noreturn void give_up(gradoku_error error);

static inline void check_library(gradoku_error error) {
    if (error != GRADOKU_SUCCESS)
        give_up(error);
}
