// Reads gzip (RFC 1952). Headers and checks are handled here, so that every codec is equally
// strict: the data may end only after a whole member, or in zeros that pad it to the end.
#include "gzip/bgzf.h"
#include "input/stream.h"
#include "pipeline/pipeline.h"

enum { FIXED_HEADER_SIZE = 10, LONGEST_HEADER = 1 << 20, READ_SIZE = 1 << 17 };
enum { HAS_CRC = 2, HAS_EXTRA = 4, HAS_NAME = 8, HAS_COMMENT = 16, RESERVED_FLAGS = 0xe0 };
enum { MOST_MEMBERS = 128, MEMBERS_PER_THREAD = 8, USUAL_MEMBER_SIZE = 1 << 14 };

typedef enum { AT_HEADER, IN_DATA, AT_TRAILER, IN_PADDING } gzip_part;
typedef enum { STEP_DONE, STEP_STARVED, STEP_FAILED } step_result;

typedef struct {
    span packed;
    buffer text;
    bool is_sound;
} member;

typedef struct {
    stream base;
    inflater *inflater;
    gzip_part part;
    uint32_t crc, size;
    bool after_member, is_blocked; // The latest member is BGZF.

    // Members of blocked gzip are inflated several at once, on the pipeline's idle threads.
    member members[MOST_MEMBERS];
    size_t count, next, given; // `given` is of the next member's text.
    bool has_given_up;
    inflater *inflaters[MAX_THREADS]; // By worker.
} gunzip;

static uint32_t little_endian(const char *bytes, int count) {
    uint32_t value = 0;
    while (count-- > 0)
        value = value << 8 | (unsigned char)bytes[count];
    return value;
}

static step_result damaged(gunzip *self, const char *cause) {
    stream_fail(&self->base, "the gzip data is damaged: %s", cause);
    return STEP_FAILED;
}

static size_t after_string(span input, size_t at) {
    const char *end = at < input.size ? memchr(input.data + at, 0, input.size - at) : NULL;
    return end ? (size_t)(end + 1 - input.data) : input.size + 1;
}

// More than the input's size if the header is not all there.
static size_t header_size(span input, unsigned flags) {
    size_t size = FIXED_HEADER_SIZE;
    if (flags & HAS_EXTRA)
        size += 2 + (input.size >= size + 2 ? little_endian(input.data + size, 2) : 0);
    if (flags & HAS_NAME)
        size = after_string(input, size);
    if (flags & HAS_COMMENT)
        size = after_string(input, size);
    return flags & HAS_CRC ? size + 2 : size;
}

static step_result read_padding(gunzip *self, span *input) {
    self->part = IN_PADDING;
    for (; input->size > 0; input->data++, input->size--)
        if (*input->data != 0)
            return damaged(self, "other bytes follow it");
    return STEP_STARVED;
}

static step_result read_header(gunzip *self, span *input) {
    if (self->part == IN_PADDING || (input->size > 0 && *input->data == 0))
        return read_padding(self, input);
    if (memcmp(input->data, "\x1f\x8b\x08", input->size < 3 ? input->size : 3) != 0)
        return damaged(self, self->after_member ? "other bytes follow it" : "bad header");
    if (input->size < FIXED_HEADER_SIZE)
        return STEP_STARVED;
    unsigned flags = (unsigned char)input->data[3];
    size_t size = header_size(*input, flags);
    if (flags & RESERVED_FLAGS || size > LONGEST_HEADER)
        return damaged(self, "bad header");
    if (size > input->size)
        return STEP_STARVED;
    if (flags & HAS_CRC && little_endian(input->data + size - 2, 2) !=
                               (update_crc(0, (span){input->data, size - 2}) & 0xffff))
        return damaged(self, "bad header");
    self->is_blocked = bgzf_is_header((span){input->data, size});
    *input = span_between(input->data + size, span_end(*input));
    inflater_reset(self->inflater);
    self->crc = self->size = 0;
    self->part = IN_DATA;
    return STEP_DONE;
}

static step_result read_data(gunzip *self, span *input, char *out, size_t *size) {
    inflate_result result = inflater_run(self->inflater, input, out, size);
    if (result == INFLATE_DAMAGED)
        return damaged(self, "it does not decompress");
    self->crc = update_crc(self->crc, (span){out, *size});
    self->size += (uint32_t)*size;
    if (result == INFLATE_END)
        self->part = AT_TRAILER;
    return result == INFLATE_END || *size > 0 ? STEP_DONE : STEP_STARVED;
}

static step_result read_trailer(gunzip *self, span *input) {
    if (input->size < GZIP_TRAILER_SIZE)
        return STEP_STARVED;
    if (little_endian(input->data, 4) != self->crc ||
        little_endian(input->data + 4, 4) != self->size)
        return damaged(self, "its checksum is wrong");
    *input = span_between(input->data + GZIP_TRAILER_SIZE, span_end(*input));
    self->after_member = true;
    self->part = AT_HEADER;
    return STEP_DONE;
}

static ptrdiff_t finish(gunzip *self) {
    bool between_members = self->part == AT_HEADER || self->part == IN_PADDING;
    if (!between_members || stream_ahead(self->base.below).size > 0)
        return stream_fail(&self->base, "the gzip data is cut short");
    if (self->is_blocked && self->size > 0)
        return stream_fail(&self->base, "the gzip data is cut short: it is BGZF, and the empty "
                                        "block that marks its end is missing");
    return STREAM_END;
}

static void inflate_members(void *context, size_t begin, size_t end, worker *helper) {
    gunzip *self = context;
    inflater **state = &self->inflaters[helper->index];
    if (!*state)
        *state = inflater_new();
    for (member *each = self->members + begin; each < self->members + end; each++)
        each->is_sound = bgzf_inflate(*state, each->packed, &each->text);
}

static void inflate_ahead(gunzip *self, stream *below) {
    worker caller = current_worker();
    size_t wanted = MEMBERS_PER_THREAD * (size_t)worker_team_size(&caller);
    wanted = wanted < MOST_MEMBERS ? wanted : MOST_MEMBERS;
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
    pipeline_share(&caller, self->count, 1, inflate_members, self);
}

// Returns the bytes of text written. Zero leaves the next member to the slow way: the first of a
// file, which shows whether it is BGZF, or one that is not whole and sound, to be told why.
static size_t read_blocks(gunzip *self, char *out, size_t room) {
    if (self->part != AT_HEADER || !self->is_blocked || self->has_given_up)
        return 0;
    if (self->next == self->count)
        inflate_ahead(self, self->base.below);
    if (self->next == self->count)
        return 0;
    const member *first = &self->members[self->next];
    if (!first->is_sound || first->text.size == 0) {
        self->has_given_up = true; // Or a file of odd members would be inflated many times over.
        return 0;
    }
    size_t left = first->text.size - self->given, size = left < room ? left : room;
    memcpy(out, first->text.data + self->given, size);
    self->given += size;
    self->size = (uint32_t)size; // `finish` asks only if it is zero.
    if (size == left) {          // Not sooner, as progress is measured by what is used.
        stream_use(self->base.below, span_end(first->packed));
        self->next++;
        self->given = 0;
    }
    return size;
}

static ptrdiff_t read_gzip(stream *base, char *out, size_t room) {
    gunzip *self = (gunzip *)base;
    for (;;) {
        size_t ready = read_blocks(self, out, room);
        if (ready > 0)
            return (ptrdiff_t)ready;
        span input = stream_ahead(base->below);
        size_t size = self->part == IN_DATA ? room : 0;
        step_result step = size                       ? read_data(self, &input, out, &size)
                           : self->part == AT_TRAILER ? read_trailer(self, &input)
                                                      : read_header(self, &input);
        stream_use(base->below, input.data);
        if (step == STEP_FAILED)
            return STREAM_FAILED;
        if (size > 0)
            return (ptrdiff_t)size;
        ptrdiff_t more = step == STEP_STARVED ? stream_more(base->below, READ_SIZE) : 1;
        if (more <= 0)
            return more == STREAM_END ? finish(self) : more;
    }
}

static void release_gzip(stream *base) {
    gunzip *self = (gunzip *)base;
    inflater_free(self->inflater);
    for (size_t i = 0; i < MOST_MEMBERS; i++)
        buffer_free(&self->members[i].text);
    for (size_t i = 0; i < MAX_THREADS; i++)
        inflater_free(self->inflaters[i]);
}

stream *gunzip_stream(stream *below) {
    gunzip *self = stream_new(sizeof *self, below, read_gzip, release_gzip);
    self->inflater = inflater_new();
    return &self->base;
}
