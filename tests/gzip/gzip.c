// No cut and no damaged byte makes a gzip file read as anything but what it held.
#include "grid/random.h"
#include "gzip/bgzf.h"
#include "input/reader.h"
#include "input/source.h"
#include "support/expected.h"
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#define ZLIB_CONST
#include <zlib.h>

enum { PUZZLES = 12, MEMBERS = 4, LINE = CELLS + 1, MEMBER_TEXT = PUZZLES / MEMBERS * LINE };

static buffer text, packed;
static size_t member_ends[MEMBERS];

static void add_zlib_member(span content, int level, gz_header *header) {
    enum { GZIP_WRAPPER = MAX_WBITS + 16, ROOM = 1 << 18 };
    z_stream stream = {.next_in = (const Bytef *)content.data,
                       .avail_in = (uInt)content.size,
                       .next_out = (Bytef *)buffer_reserve(&packed, ROOM),
                       .avail_out = ROOM};
    assert_int_equal(deflateInit2(&stream, level, Z_DEFLATED, GZIP_WRAPPER, 8, 0), Z_OK);
    if (header)
        deflateSetHeader(&stream, header);
    assert_int_equal(deflate(&stream, Z_FINISH), Z_STREAM_END);
    packed.size += stream.total_out;
    deflateEnd(&stream);
}

static void add_own_members(span content, buffer *members) {
    deflater *state = deflater_new();
    bgzf_compress(state, content, members);
    buffer_append(members, bgzf_end_mark);
    deflater_free(state);
}

// Four members: compressed, with every optional header field, stored, and as we write them.
static int make_file(void **state) {
    (void)state;
    expected_case sample = read_standard_case(GRADOKU_CLASSIC);
    for (size_t i = 0; i < PUZZLES; i++)
        buffer_printf(&text, "%.81s\n", sample.puzzles[i].cells);
    free_expected_case(&sample);
    gz_header header = {.extra = (Bytef *)"xy\0",
                        .extra_len = 4,
                        .name = (Bytef *)"name",
                        .comment = (Bytef *)"comment",
                        .hcrc = 1};
    for (int member = 0; member < MEMBERS; member++) {
        span content = {text.data + member * MEMBER_TEXT, MEMBER_TEXT};
        if (member == MEMBERS - 1)
            add_own_members(content, &packed);
        else
            add_zlib_member(content, member == 2 ? 0 : 9, member == 1 ? &header : NULL);
        member_ends[member] = packed.size;
    }
    return 0;
}

// How many of the puzzles were read, or -1 if reading failed. Any other puzzle fails the test.
static int puzzles_in(span file) {
    reader *input = reader_open(&(reader_options){.bytes = file});
    record_block block = {0};
    buffer found = {0};
    while (reader_next(input, &block))
        for (size_t i = 0; i < block.count; i++)
            buffer_printf(&found, "%.81s\n", block.puzzles[i].cells);
    int count = reader_error(input) ? -1 : (int)(found.size / LINE);
    assert_true(count < 0 || span_starts_with(span_of(text.data), buffer_string(&found)));
    buffer_free(&found);
    block_free(&block);
    reader_close(input);
    return count;
}

// A cut just after a member leaves a whole gzip file, which no reader can tell from a longer one.
// Our own members are whole only with their end mark.
TEST(a_cut_at_any_offset_fails) {
    for (size_t size = 0, member = 0; size <= packed.size; size++) {
        bool is_whole = size == member_ends[member];
        member += is_whole;
        assert_int_equal(puzzles_in((span){packed.data, size}),
                         is_whole ? (int)member * PUZZLES / MEMBERS : -1);
    }
}

TEST(a_damaged_byte_fails_or_changes_nothing) {
    size_t failures = 0;
    for (size_t at = 0; at < packed.size; at++) {
        const char original = packed.data[at];
        for (int way = 0; way < 10; way++) {
            packed.data[at] = (char)(way < 8 ? original ^ 1 << way : way == 8 ? 0 : ~original);
            int count = puzzles_in(buffer_span(&packed));
            if (count != -1 && count != PUZZLES)
                fail_msg("damage of kind %d at byte %zu left %d puzzles", way, at, count);
            failures += count == -1;
        }
        packed.data[at] = original;
    }
    assert_true(failures > 9 * packed.size); // The rest hit times, names and other idle bytes.
}

// After its first member, such a file is inflated several members at a time.
TEST(blocked_gzip_is_checked_as_strictly) {
    buffer file = {0};
    for (int member = 0; member < MEMBERS; member++) {
        add_own_members((span){text.data + member * MEMBER_TEXT, MEMBER_TEXT}, &file);
        file.size -= bgzf_end_mark.size; // One file has one mark.
    }
    buffer_append(&file, bgzf_end_mark);
    assert_int_equal(puzzles_in(buffer_span(&file)), PUZZLES);
    for (size_t at = 1; at < file.size; at++) {
        assert_int_equal(puzzles_in((span){file.data, at}), -1);
        file.data[at] = (char)(file.data[at] ^ 1 << at % 8);
        int count = puzzles_in(buffer_span(&file));
        assert_true(count == -1 || count == PUZZLES);
        file.data[at] = (char)(file.data[at] ^ 1 << at % 8);
    }
    buffer_free(&file);
}

// Other subfields may stand around the one with the size, and other flags may be set.
TEST(any_block_needs_an_end_mark) {
    enum { SIZE_IN_EXTRA = 9, SIZE_FIELD = 12 + SIZE_IN_EXTRA };
    static const char extra[] = "XY\1\0zBC\2\0\0\0ZZ\0\0";
    buffer whole = packed;
    for (int is_text = 0; is_text < 2; is_text++) {
        gz_header header = {
            .text = is_text, .extra = (Bytef *)extra, .extra_len = sizeof extra - 1};
        packed = (buffer){0};
        for (int member = 0; member < MEMBERS; member++) {
            size_t start = packed.size;
            add_zlib_member((span){text.data + member * MEMBER_TEXT, MEMBER_TEXT}, 9, &header);
            packed.data[start + SIZE_FIELD] = (char)(packed.size - start - 1);
            packed.data[start + SIZE_FIELD + 1] = (char)((packed.size - start - 1) >> 8);
            assert_int_equal(puzzles_in(buffer_span(&packed)), -1);
        }
        buffer_append(&packed, bgzf_end_mark);
        assert_int_equal(puzzles_in(buffer_span(&packed)), PUZZLES);
        buffer_free(&packed);
    }
    packed = whole;
}

static void assert_inflates_to(span file, span wanted) {
    source *input = source_of_bytes("test", file);
    buffer found = {0};
    assert_true(source_read_all(input, &found, wanted.size));
    assert_true(span_equals(buffer_span(&found), wanted));
    buffer_free(&found);
    source_close(input);
}

// The file is read in pieces, and a member may end anywhere in one.
TEST(members_may_end_at_any_offset) {
    buffer whole = packed;
    char name[600];
    for (size_t length = 0; length < sizeof name; length++) {
        packed = (buffer){0};
        memset(name, 'n', length);
        name[length] = '\0';
        add_zlib_member((span){text.data, MEMBER_TEXT}, 9, &(gz_header){.name = (Bytef *)name});
        buffer_append(&packed, span_between(whole.data + member_ends[0], whole.data + whole.size));
        assert_inflates_to(buffer_span(&packed), buffer_span(&text));
        buffer_free(&packed);
    }
    packed = whole;
}

TEST(text_that_does_not_compress_fits_its_members) {
    buffer noise = {0}, members = {0};
    buffer_append(&noise, buffer_span(&text));
    gk_random generator = {1};
    while (noise.size < 300000)
        buffer_put(&noise, (char)random_below(&generator, 256));
    add_own_members(buffer_span(&noise), &members);
    assert_inflates_to(buffer_span(&members), buffer_span(&noise));
    buffer_free(&noise);
    buffer_free(&members);
}

static void append_piece(buffer *made, gk_random *generator) {
    static const char *const alphabets[] = {
        ".........123456789", "........1", "0123456789", "01", ",ok\n", "./9:-\xff\x80"};
    size_t kind = random_below(generator, COUNT_OF(alphabets) + 2);
    size_t length = 1 + random_below(generator, random_below(generator, 8) ? 90 : 600);
    size_t distance = 1 + random_below(generator, 1U << random_below(generator, 17));
    for (size_t i = 0; i < length; i++)
        if (kind < COUNT_OF(alphabets))
            buffer_put(made,
                       alphabets[kind][random_below(generator, (uint32_t)strlen(alphabets[kind]))]);
        else if (distance <= made->size)
            buffer_put(made, made->data[made->size - distance]);
        else
            buffer_put(made, (char)random_below(generator, 256));
}

// Runs of cells, other bytes, and repeats of every length and distance. zlib is the judge.
TEST(whatever_is_deflated_inflates_to_the_same) {
    static char deflated[BGZF_LARGEST_MEMBER], found[BGZF_LARGEST_MEMBER];
    gk_random generator = {2};
    deflater *own = deflater_new();
    buffer made = {0};
    for (size_t round = 0; round < 400; round++) {
        size_t size = round < 200 ? round + 1 : 1 + random_below(&generator, 0xff00);
        for (made.size = 0; made.size < size;)
            append_piece(&made, &generator);
        char *exact = memcpy(allocate_zeroed(size, 1), made.data, size); // For the sanitizers.
        z_stream stream = {.next_in = (const Bytef *)deflated,
                           .avail_in = (uInt)deflater_run(own, (span){exact, size}, round > 0,
                                                          deflated, sizeof deflated),
                           .next_out = (Bytef *)found,
                           .avail_out = sizeof found};
        assert_int_equal(inflateInit2(&stream, -MAX_WBITS), Z_OK);
        assert_int_equal(inflate(&stream, Z_FINISH), Z_STREAM_END);
        assert_int_equal(stream.avail_in, 0);
        assert_true(span_equals((span){found, stream.total_out}, (span){exact, size}));
        inflateEnd(&stream);
        free(exact);
    }
    buffer_free(&made);
    deflater_free(own);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cut_at_any_offset_fails),
        cmocka_unit_test(a_damaged_byte_fails_or_changes_nothing),
        cmocka_unit_test(blocked_gzip_is_checked_as_strictly),
        cmocka_unit_test(any_block_needs_an_end_mark),
        cmocka_unit_test(members_may_end_at_any_offset),
        cmocka_unit_test(whatever_is_deflated_inflates_to_the_same),
        cmocka_unit_test(text_that_does_not_compress_fits_its_members),
    };
    printf("With %s:\n", codec_name);
    return cmocka_run_group_tests(tests, make_file, NULL) != 0;
}
