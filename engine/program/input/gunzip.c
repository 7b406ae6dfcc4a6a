// Reads gzip (RFC 1952). The data may end only after a whole member, or in zeros that pad it to the
// end.
#include "gzip/bgzf.h"
#include "input/stream.h"
#include "pipeline/pipeline.h"

enum { READ_SIZE = 1 << 17, RESERVED_FLAGS = 0xe0 };
enum { MOST_MEMBERS = 128, MEMBERS_PER_THREAD = 8, USUAL_MEMBER_SIZE = 1 << 14 };

typedef struct {
    span packed;
    buffer text; // Empty unless the member is sound.
} member;

typedef struct {
    stream base;
    inflater *inflater;        // Null before the first member.
    inflate_result state;      // INFLATE_END between members.
    bool is_blocked, has_text; // Of the latest member.
    bool is_padded;

    // Members of blocked gzip are inflated several at once, on the pipeline's idle threads.
    member members[MOST_MEMBERS];
    size_t count, next, given; // `given` is of the next member's text.
    bool has_given_up;
} gunzip;

static void inflate_members(void *members, size_t begin, size_t end, worker *helper) {
    (void)helper;
    for (member *each = (member *)members + begin; begin < end; begin++, each++) {
        span input = each->packed;
        size_t size = BGZF_LARGEST_MEMBER + 1; // With room to spare, one call reaches the end.
        each->text.size = 0;
        inflater *state = inflater_new();
        if (inflater_run(state, &input, buffer_reserve(&each->text, size), &size) == INFLATE_END)
            each->text.size = input.size == 0 ? size : 0;
        inflater_free(state);
    }
}

static void inflate_ahead(gunzip *self, stream *below) {
    worker caller = current_worker();
    size_t wanted = MIN(MEMBERS_PER_THREAD * (size_t)worker_team_size(&caller), MOST_MEMBERS);
    if (bgzf_member_size(stream_ahead(below)) > stream_ahead(below).size)
        stream_more(below, wanted * USUAL_MEMBER_SIZE); // The caller will meet any end or failure.
    span input = stream_ahead(below);
    for (self->count = self->next = 0; self->count < wanted; self->count++) {
        size_t size = bgzf_member_size(input);
        if (size <= bgzf_end_mark.size || size > input.size)
            break;
        self->members[self->count].packed = (span){input.data, size};
        input = span_between(input.data + size, span_end(input));
    }
    pipeline_share(&caller, self->count, 1, inflate_members, self->members);
}

// Returns the bytes of text written. Zero leaves the next member to the slow way: the first of a
// file, which shows whether it is BGZF, or one that is not whole and sound, to be told why.
static size_t read_blocks(gunzip *self, char *out, size_t room) {
    if (self->state != INFLATE_END || !self->is_blocked || self->is_padded || self->has_given_up)
        return 0;
    if (self->next == self->count)
        inflate_ahead(self, self->base.below);
    const member *first = &self->members[self->next];
    // Going on would have a file of odd members inflated many times over.
    self->has_given_up = self->count > 0 && first->text.size == 0;
    if (self->count == 0 || self->has_given_up)
        return 0;
    size_t size = MIN(first->text.size - self->given, room);
    memcpy(out, first->text.data + self->given, size);
    self->given += size;
    if (self->given == first->text.size) { // Not sooner, as progress is measured by what is used.
        stream_use(self->base.below, span_end(first->packed));
        self->next++;
        self->given = 0;
    }
    return size;
}

// Passes any padding, or starts on a member once enough has come to tell whether it is a block.
// False if other bytes follow the last one.
static bool begin_member(gunzip *self, span *input) {
    for (; input->size > 0 && *input->data == 0; input->data++, input->size--)
        self->is_padded = true;
    if (self->is_padded || memcmp(input->data, "\x1f\x8b\x08", MIN(input->size, 3)) != 0)
        return input->size == 0;
    if (input->size >= bgzf_telling_size(*input)) {
        inflater_free(self->inflater);
        self->inflater = inflater_new();
        self->state = input->data[3] & RESERVED_FLAGS ? BAD_HEADER : INFLATE_MORE;
        self->is_blocked = bgzf_member_size(*input) > 0;
        self->has_text = false;
    }
    return true;
}

static ptrdiff_t damaged(gunzip *self, const char *cause) {
    return stream_fail(&self->base, "the gzip data is damaged: %s", cause);
}

static ptrdiff_t finish(gunzip *self) {
    if (self->state != INFLATE_END || stream_ahead(self->base.below).size > 0)
        return stream_fail(&self->base, "the gzip data is cut short");
    if (self->is_blocked && self->has_text)
        return stream_fail(&self->base, "the gzip data is cut short: it is BGZF, and the empty "
                                        "block that marks its end is missing");
    return STREAM_END;
}

static ptrdiff_t read_gzip(stream *base, char *out, size_t room) {
    static const char *const causes[] = {[BAD_HEADER] = "bad header",
                                         [BAD_DATA] = "it does not decompress",
                                         [BAD_CHECKSUM] = "its checksum is wrong"};
    gunzip *self = (gunzip *)base;
    for (;;) {
        size_t size = read_blocks(self, out, room);
        span input = stream_ahead(base->below);
        if (size == 0 && self->state == INFLATE_END && !begin_member(self, &input))
            return damaged(self, self->inflater ? "other bytes follow it" : causes[BAD_HEADER]);
        bool is_starved = self->state == INFLATE_END;
        if (self->state == INFLATE_MORE) {
            size = room;
            self->state = inflater_run(self->inflater, &input, out, &size);
            is_starved = self->state == INFLATE_MORE;
        }
        stream_use(base->below, input.data);
        self->has_text |= size > 0;
        if (size > 0 && self->state != BAD_DATA) // A wrong checksum shows at the next read.
            return (ptrdiff_t)size;
        if (causes[self->state])
            return damaged(self, causes[self->state]);
        ptrdiff_t more = is_starved ? stream_more(base->below, READ_SIZE) : 1;
        if (more <= 0)
            return more == STREAM_END ? finish(self) : more;
    }
}

static void release_gzip(stream *base) {
    gunzip *self = (gunzip *)base;
    inflater_free(self->inflater);
    for (size_t i = 0; i < MOST_MEMBERS; i++)
        buffer_free(&self->members[i].text);
}

stream *gunzip_stream(stream *below) {
    gunzip *self = stream_new(sizeof *self, below, read_gzip, release_gzip);
    self->state = INFLATE_END;
    return &self->base;
}
