#include "gzip/packer.h"

#include "gzip/bgzf.h"
#include "idioms.h"
#include "pipeline/pipeline.h"

#include <pthread.h>

// The members of a stretch share their Huffman codes, which take a fifth of a member's time to
// make.
enum { STRETCH_SIZE = 8 * BGZF_TEXT_PER_MEMBER, MOST_WAITING_A_THREAD = 2 };

typedef struct {
    deflater *state;
    buffer text, members;
} workspace;

struct packer {
    void (*send)(void *context, span members);
    void *context;
    buffer filling;
    workspace of_worker[MAX_THREADS];

    pthread_mutex_t lock; // Guards the rest.
    pthread_cond_t turn_passed;
    // The first so many are waiting, and the others are spare. Buffers are swapped in and out.
    buffer stretches[MOST_WAITING_A_THREAD * MAX_THREADS];
    size_t waiting, taken, sent;
};

packer *packer_new(void (*send)(void *context, span members), void *context) {
    packer *self = allocate_zeroed(1, sizeof *self);
    *self = (packer){send, context, .lock = PTHREAD_MUTEX_INITIALIZER,
                     .turn_passed = PTHREAD_COND_INITIALIZER};
    return self;
}

void packer_free(packer *self) {
    buffer_free(&self->filling);
    for (size_t i = 0; i < COUNT_OF(self->stretches); i++)
        buffer_free(&self->stretches[i]);
    for (int i = 0; i < MAX_THREADS; i++) {
        deflater_free(self->of_worker[i].state);
        buffer_free(&self->of_worker[i].text);
        buffer_free(&self->of_worker[i].members);
    }
    free(self);
}

void packer_work(packer *self) {
    // Running out of memory later, with a turn in hand, would leave other threads waiting for it.
    workspace *own = &self->of_worker[current_worker().index];
    if (!own->state) {
        buffer_reserve(&own->members, 2 * STRETCH_SIZE);
        own->state = deflater_new();
    }
    pthread_mutex_lock(&self->lock);
    while (self->waiting > 0) {
        size_t turn = self->taken++;
        buffer spare = own->text;
        own->text = self->stretches[0];
        memmove(self->stretches, self->stretches + 1, --self->waiting * sizeof(buffer));
        self->stretches[self->waiting] = spare;
        pthread_mutex_unlock(&self->lock);
        bgzf_compress(own->state, buffer_span(&own->text), &own->members);

        pthread_mutex_lock(&self->lock);
        while (self->sent < turn)
            pthread_cond_wait(&self->turn_passed, &self->lock);
        pthread_mutex_unlock(&self->lock);
        self->send(self->context, buffer_span(&own->members));
        own->text.size = own->members.size = 0;

        pthread_mutex_lock(&self->lock);
        self->sent++;
        pthread_cond_broadcast(&self->turn_passed);
    }
    pthread_mutex_unlock(&self->lock);
}

static void work_on_slice(void *self, size_t begin, size_t end, worker *helper) {
    (void)begin, (void)end, (void)helper;
    packer_work(self);
}

void packer_cut(packer *self) {
    if (self->filling.size == 0)
        return;
    pthread_mutex_lock(&self->lock);
    size_t before = self->waiting++;
    buffer spare = self->stretches[before];
    self->stretches[before] = self->filling;
    pthread_mutex_unlock(&self->lock);
    self->filling = spare;
    worker writer = current_worker();
    size_t team = (size_t)worker_team_size(&writer);
    if (before >= MOST_WAITING_A_THREAD * (team - 1))
        pipeline_share(&writer, team, 1, work_on_slice, self);
}

void packer_add(packer *self, span text) {
    while (text.size > 0) {
        size_t room = STRETCH_SIZE - self->filling.size, size = MIN(text.size, room);
        buffer_reserve(&self->filling, room); // Growing by steps would copy the text again.
        buffer_append(&self->filling, (span){text.data, size});
        text = span_between(text.data + size, span_end(text));
        if (size == room)
            packer_cut(self);
    }
}
