// Compresses a text on many threads. It is cut into stretches of one size, each compressed by
// itself, so the bytes do not depend on the pieces in which it came, or on the threads.
#pragma once

#include "base/span.h"

typedef struct packer packer;

// `send` gets the blocked gzip in its sequence, on one thread at a time.
packer *packer_new(void (*send)(void *context, span members), void *context);
void packer_free(packer *self);

// For one thread at a time. A cut ends a stretch early. They compress only if much is waiting.
void packer_add(packer *self, span text);
void packer_cut(packer *self);

// For any thread: compresses and sends the stretches that are waiting.
void packer_work(packer *self);
