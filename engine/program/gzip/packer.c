#include "gzip/packer.h"

#include "gzip/bgzf.h"
#include "pipeline/pipeline.h"

#include <pthread.h>
#include <stdlib.h>

// The members of a stretch share their Huffman codes, which take a fifth of a member's time to
// make.
enum { STRETCH_SIZE = 8 * BGZF_TEXT_PER_MEMBER, MOST_WAITING_A_THREAD = 2 };

typedef struct stretch {
    struct stretch *next;
    size_t size;
    char text[STRETCH_SIZE];
} stretch;

typedef struct {
    deflater *state;
    buffer members;
} workspace;

struct packer {
    void (*send)(void *context, span members);
    void *context;
    stretch *filling;
    workspace of_worker[MAX_THREADS];

    pthread_mutex_t lock; // Guards the rest.
    pthread_cond_t turn_passed;
    stretch *waiting, **last_link, *spare;
    _Atomic size_t cut, taken, sent; // Counts of stretches.
};

packer *packer_new(void (*send)(void *context, span members), void *context) {
    packer *self = allocate_zeroed(1, sizeof *self);
    *self = (packer){send, context, .lock = PTHREAD_MUTEX_INITIALIZER,
                     .turn_passed = PTHREAD_COND_INITIALIZER, .last_link = &self->waiting};
    return self;
}

void packer_free(packer *self) {
    for (stretch *each; (each = self->spare); free(each))
        self->spare = each->next;
    for (int i = 0; i < MAX_THREADS; i++) {
        deflater_free(self->of_worker[i].state);
        buffer_free(&self->of_worker[i].members);
    }
    free(self);
}

static stretch *take_first(stretch **list) {
    stretch *first = *list;
    *list = first ? first->next : NULL;
    return first;
}

void packer_work(packer *self) {
    // Running out of memory later, with a turn in hand, would leave other threads waiting for it.
    workspace *own = &self->of_worker[current_worker().index];
    if (!own->state) {
        buffer_reserve(&own->members, 2 * STRETCH_SIZE);
        own->state = deflater_new();
    }
    pthread_mutex_lock(&self->lock);
    for (stretch *part; (part = take_first(&self->waiting));) {
        size_t turn = self->taken++;
        if (!self->waiting)
            self->last_link = &self->waiting;
        pthread_mutex_unlock(&self->lock);
        own->members.size = 0;
        bgzf_compress(own->state, (span){part->text, part->size}, &own->members);

        pthread_mutex_lock(&self->lock);
        part->next = self->spare;
        self->spare = part;
        while (self->sent < turn)
            pthread_cond_wait(&self->turn_passed, &self->lock);
        pthread_mutex_unlock(&self->lock);
        self->send(self->context, buffer_span(&own->members));

        pthread_mutex_lock(&self->lock);
        self->sent++;
        pthread_cond_broadcast(&self->turn_passed);
    }
    pthread_mutex_unlock(&self->lock);
}

void packer_cut(packer *self) {
    if (!self->filling)
        return;
    pthread_mutex_lock(&self->lock);
    *self->last_link = self->filling;
    self->last_link = &self->filling->next;
    self->cut++;
    pthread_mutex_unlock(&self->lock);
    self->filling = NULL;
}

static stretch *empty_stretch(packer *self) {
    pthread_mutex_lock(&self->lock);
    stretch *part = take_first(&self->spare);
    pthread_mutex_unlock(&self->lock);
    part = part ? part : reallocate(NULL, 1, sizeof *part);
    part->next = NULL;
    part->size = 0;
    return part;
}

static void work_on_slice(void *self, size_t begin, size_t end, worker *helper) {
    (void)begin, (void)end, (void)helper;
    packer_work(self);
}

void packer_add(packer *self, span text) {
    while (text.size > 0) {
        stretch *part = self->filling = self->filling ? self->filling : empty_stretch(self);
        size_t room = STRETCH_SIZE - part->size, size = text.size < room ? text.size : room;
        memcpy(part->text + part->size, text.data, size);
        part->size += size;
        text = span_between(text.data + size, span_end(text));
        if (size < room)
            return;
        packer_cut(self);
        worker writer = current_worker();
        size_t team = (size_t)worker_team_size(&writer);
        if (self->cut - self->taken > MOST_WAITING_A_THREAD * (team - 1))
            pipeline_share(&writer, team, 1, work_on_slice, self);
    }
}
