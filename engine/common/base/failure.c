#include "base/failure.h"

#include <setjmp.h>
#include <stdlib.h>

static _Thread_local jmp_buf *innermost;
static _Thread_local gradoku_error latest_error;

gradoku_error attempt(void (*work)(void *context), void *context) {
    jmp_buf here, *outer = innermost;
    if (setjmp(here) == 0) {
        innermost = &here;
        work(context);
        latest_error = GRADOKU_SUCCESS;
    }
    innermost = outer;
    return latest_error;
}

void give_up(gradoku_error error) {
    if (!innermost)
        abort();
    latest_error = error;
    longjmp(*innermost, 1);
}
