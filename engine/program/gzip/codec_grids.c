// The digits of a grid are as good as random, so a general deflater spends most of its time on
// short matches that save nothing. Here a match starts only at a byte that is no cell, such as a
// comma, and cells are coded eight at a time. A space counts as a cell, for the sake of lists of
// numbers. ISA-L makes the Huffman codes and the block's header. Its own deflater would suit other
// text a little better, but at level 1 the bytes that version 2.30 writes depend on the address of
// its state.
#include "base/buffer.h"
#include "gzip/codec.h"

#include <isa-l/igzip_lib.h>
#include <stdlib.h>

enum { WORD = 8, HASH_BITS = 12, SHORTEST_MATCH = 6, LONGEST_MATCH = 256, WINDOW = 1 << 15 };
enum { END_OF_BLOCK = 256, FIRST_LENGTH = 257, LARGEST_INPUT = UINT16_MAX, STORED_HEADER = 5 };
enum { FIRST_CELL = '.', LAST_CELL = '9', MOST_BITS_AT_ONCE = 56 };

// Counting every literal would take as long as coding it.
enum { SAMPLE_STEP = 13 };

// Literals, and then a match. Only the last phrase has none.
typedef struct {
    uint16_t literals, length, distance;
} phrase;

typedef struct {
    uint32_t code, size;
} pair_code;

struct deflater {
    uint16_t latest[1 << HASH_BITS]; // By the hash of some bytes, where they were last seen.
    phrase phrases[LARGEST_INPUT / SHORTEST_MATCH + 1];
    struct isal_huff_histogram counts;
    struct isal_hufftables codes;
    pair_code pairs[(LAST_CELL + 1) << 8]; // By two cells, or one and a zero.
    // No byte takes more than 15 bits.
    char packed[ISAL_DEF_MAX_HDR_SIZE + 2 * LARGEST_INPUT + 2 * WORD];
};

typedef struct {
    char *next;
    uint64_t bits;
    unsigned count;
} bit_writer;

deflater *deflater_new(void) {
    return allocate_zeroed(1, sizeof(deflater));
}

void deflater_free(deflater *state) {
    free(state);
}

static uint64_t word_at(const uint8_t *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

// The top bit of each byte that is no cell. Only the lowest is sure, as sums may carry from there.
static uint64_t other_than_cells(uint64_t word) {
    const uint64_t each = 0x0101010101010101;
#define AT_LEAST(byte) (word + each * (0x80 - (byte)))
    return (~AT_LEAST(' ') | (AT_LEAST(' ' + 1) & ~AT_LEAST(FIRST_CELL)) |
            AT_LEAST(LAST_CELL + 1)) &
           each * 0x80;
}

static size_t common_length(const uint8_t *one, const uint8_t *other, size_t most) {
    size_t length = 0;
    for (; length + WORD <= most; length += WORD) {
        uint64_t difference = word_at(one + length) ^ word_at(other + length);
        if (difference)
            return length + (size_t)__builtin_ctzll(difference) / 8;
    }
    return length;
}

// Returns the last phrase.
static phrase *find_phrases(deflater *state, const uint8_t *text, size_t size) {
    memset(state->latest, 0, sizeof state->latest);
    phrase *next = state->phrases;
    size_t done = 0;
    for (size_t at = 1; at + 2 * (size_t)WORD <= size;) {
        uint64_t others = other_than_cells(word_at(text + at));
        if (!others) {
            at += WORD;
            continue;
        }
        at += (size_t)__builtin_ctzll(others) / 8;
        uint64_t key = word_at(text + at) << 8 * (WORD - SHORTEST_MATCH);
        uint16_t *latest = &state->latest[key * 0x9e3779b97f4a7c15 >> (64 - HASH_BITS)];
        size_t distance = at - *latest,
               most = size - at < LONGEST_MATCH ? size - at : LONGEST_MATCH;
        size_t length = common_length(text + at, text + *latest, most);
        *latest = (uint16_t)at;
        if (length < SHORTEST_MATCH || distance > WINDOW) {
            at++;
            continue;
        }
        *next++ = (phrase){(uint16_t)(at - done), (uint16_t)length, (uint16_t)distance};
        done = at += length;
    }
    *next = (phrase){.literals = (uint16_t)(size - done)};
    return next;
}

// A length or distance is a symbol for its leading bits, and then the other bits as they are.
static unsigned extra_bits(unsigned value, unsigned leading) {
    return 32 - (unsigned)__builtin_clz(value | 1U << (leading - 1)) - leading;
}

static unsigned symbol_of(unsigned value, unsigned leading) {
    unsigned extra = extra_bits(value, leading);
    return (extra << (leading - 1)) + (value >> extra);
}

static int next_cell(int cell) {
    return cell == ' ' ? FIRST_CELL : cell + 1;
}

static void make_codes(deflater *state, const uint8_t *text, const phrase *last) {
    uint64_t *symbols = state->counts.lit_len_histogram, *distances = state->counts.dist_histogram;
    memset(symbols, 0, sizeof state->counts.lit_len_histogram);
    memset(distances, 0, sizeof state->counts.dist_histogram);
    size_t sample = 0;
    for (const phrase *each = state->phrases; each <= last; each++) {
        for (; sample < each->literals; sample += SAMPLE_STEP)
            symbols[text[sample]] += SAMPLE_STEP;
        sample -= each->literals;
        text += each->literals + each->length;
        if (each < last) {
            symbols[FIRST_LENGTH + symbol_of(each->length - 3U, 3)]++;
            distances[symbol_of(each->distance - 1U, 2)]++;
        }
    }
    // Every symbol gets a code, even one that was not counted.
    isal_create_hufftables(&state->codes, &state->counts);
    const uint16_t *codes = state->codes.lit_table;
    const uint8_t *sizes = state->codes.lit_table_sizes;
    for (int first = ' '; first <= LAST_CELL; first = next_cell(first)) {
        state->pairs[first] = (pair_code){codes[first], sizes[first]};
        for (int second = ' '; second <= LAST_CELL; second = next_cell(second))
            state->pairs[first | second << 8] =
                (pair_code){codes[first] | (uint32_t)codes[second] << sizes[first],
                            (uint32_t)(sizes[first] + sizes[second])};
    }
}

static inline void put_bits(bit_writer *out, uint64_t bits, unsigned count) {
    out->bits |= bits << out->count;
    out->count += count;
    memcpy(out->next, &out->bits, WORD);
    out->next += out->count / 8;
    out->bits >>= out->count & ~7U;
    out->count %= 8;
}

static inline void put_symbol(const deflater *state, bit_writer *out, unsigned symbol) {
    put_bits(out, state->codes.lit_table[symbol], state->codes.lit_table_sizes[symbol]);
}

// The word holds up to eight cells, and then zeros.
static inline void put_cells(const deflater *state, bit_writer *out, uint64_t word) {
    pair_code a = state->pairs[word & 0xffff], b = state->pairs[word >> 16 & 0xffff];
    pair_code c = state->pairs[word >> 32 & 0xffff], d = state->pairs[word >> 48];
    unsigned half = a.size + b.size, all = half + c.size + d.size;
    if (all <= MOST_BITS_AT_ONCE) {
        put_bits(out,
                 a.code | (uint64_t)b.code << a.size |
                     (c.code | (uint64_t)d.code << c.size) << half,
                 all);
        return;
    }
    for (; word; word >>= 8)
        put_symbol(state, out, word & 0xff);
}

// Words may be read up to `limit`.
static inline void put_literals(const deflater *state, bit_writer *out, const uint8_t *text,
                                const uint8_t *end, const uint8_t *limit) {
    while (text < end) {
        for (; end - text >= WORD && !other_than_cells(word_at(text)); text += WORD)
            put_cells(state, out, word_at(text));
        if (limit - text >= WORD) {
            size_t count =
                (size_t)__builtin_ctzll(other_than_cells(word_at(text)) | 1ULL << 63) / 8;
            count = count < (size_t)(end - text) ? count : (size_t)(end - text);
            put_cells(state, out, word_at(text) & ((1ULL << 8 * (count % WORD)) - 1));
            text += count;
        }
        if (text < end)
            put_symbol(state, out, *text++);
    }
}

static inline void put_match(const deflater *state, bit_writer *out, const phrase *match) {
    uint32_t length = state->codes.len_table[match->length - 3]; // Its size is the low five bits.
    put_bits(out, length >> 5, length & 31);
    unsigned distance = match->distance - 1U, extra = extra_bits(distance, 2);
    unsigned symbol = symbol_of(distance, 2), size = state->codes.dcodes_sizes[symbol];
    put_bits(out, state->codes.dcodes[symbol] | (distance & ((1U << extra) - 1)) << size,
             size + extra);
}

static size_t pack(deflater *state, const uint8_t *text, size_t size, const phrase *last) {
    const uint8_t *limit = text + size;
    size_t header = state->codes.deflate_hdr_count;
    unsigned odd_bits = state->codes.deflate_hdr_extra_bits;
    memcpy(state->packed, state->codes.deflate_hdr, header);
    bit_writer out = {state->packed + header,
                      state->codes.deflate_hdr[header] & ((1U << odd_bits) - 1), odd_bits};
    for (const phrase *each = state->phrases; each <= last; each++) {
        put_literals(state, &out, text, text + each->literals, limit);
        if (each < last)
            put_match(state, &out, each);
        text += each->literals + each->length;
    }
    put_symbol(state, &out, END_OF_BLOCK);
    return (size_t)(out.next - state->packed) + (out.count > 0);
}

// A last block that holds the text as it is.
static size_t store(span input, char *out) {
    uint32_t sizes = (uint32_t)(input.size | ~input.size << 16);
    *out = 1;
    memcpy(out + 1, &sizes, sizeof sizes);
    memcpy(out + STORED_HEADER, input.data, input.size);
    return STORED_HEADER + input.size;
}

size_t deflater_run(deflater *state, span input, bool is_sequel, char *out, size_t room) {
    const uint8_t *text = (const uint8_t *)input.data;
    if (input.size > LARGEST_INPUT || STORED_HEADER + input.size > room)
        return 0;
    const phrase *last = find_phrases(state, text, input.size);
    if (!is_sequel) // Making codes is slow, and the next rows are much like the last.
        make_codes(state, text, last);
    size_t size = pack(state, text, input.size, last);
    if (size > STORED_HEADER + input.size)
        return store(input, out);
    memcpy(out, state->packed, size);
    return size;
}
