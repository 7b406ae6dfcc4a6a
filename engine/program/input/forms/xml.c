#include "input/forms/xml.h"

#include "input/forms/fields.h"
#include "input/forms/new_record.h"

#include "process/exit.h"

#include <expat.h>
#include <stdlib.h>

// Text passes through in whatever 8-bit encoding it has, here as in every other form. So expat is
// told to read each byte beyond ASCII as a private-use character, which restore_bytes undoes.
enum { PRIVATE_BYTES = 0xf700 };

typedef struct xml_reader {
    XML_Parser expat;
    parse *text;
    uint64_t first_line;
    XML_Index bytes_fed, bytes_done;
    unsigned depth;
} xml_reader;

static int describe_encoding(void *context, const XML_Char *name, XML_Encoding *encoding) {
    (void)context, (void)name;
    for (int byte = 0; byte < 256; byte++)
        encoding->map[byte] = byte < 0x80 ? byte : PRIVATE_BYTES + byte;
    return XML_STATUS_OK;
}

// In UTF-8, those characters are EF 9E 80 to EF 9F BF.
static void restore_bytes(span raw, buffer *plain) {
    for (const char *at = raw.data; at < span_end(raw); at++) {
        bool is_private = *at == '\xef' && (at[1] == '\x9e' || at[1] == '\x9f');
        buffer_put(plain, is_private ? (char)((at[1] & 3) << 6 | (at[2] & 0x3f)) : *at);
        at += is_private ? 2 : 0;
    }
}

static XML_Parser new_expat(void *context, XML_StartElementHandler on_start) {
    XML_Parser expat = XML_ParserCreate("bytes");
    if (!expat)
        fail("out of memory");
    XML_SetUnknownEncodingHandler(expat, describe_encoding, NULL);
    XML_SetUserData(expat, context);
    XML_SetStartElementHandler(expat, on_start);
    return expat;
}

static void note_root(void *context, const XML_Char *name, const XML_Char **attributes) {
    (void)attributes;
    recognition *found = context;
    if (*found == NEEDS_MORE_TEXT)
        *found = strcmp(name, "opensudoku") == 0 ? RECOGNISED : NOT_RECOGNISED;
}

recognition is_opensudoku(span text, bool final) {
    recognition found = NEEDS_MORE_TEXT;
    XML_Parser expat = new_expat(&found, note_root);
    bool is_xml = XML_Parse(expat, text.data, (int)text.size, final) == XML_STATUS_OK;
    XML_ParserFree(expat);
    return found == NEEDS_MORE_TEXT && !is_xml ? NOT_RECOGNISED : found;
}

// The app saves a game as "version: 3" and then "value|notes|editable|" for each cell. Later
// versions put more fields in the middle. A cell that can be edited is no clue.
static bool read_saved_game(const char *data, reading *result) {
    enum { FEWEST_FIELDS = 3, MOST_FIELDS = 8 };
    char endings[MOST_FIELDS * CELLS], cells[CELLS]; // The last letter of each field.
    size_t count = 0;
    for (const char *at = data; *at && count < sizeof endings; at++)
        if (*at != '|' && at[1] == '|')
            endings[count++] = *at;
    size_t width = count / CELLS;
    if (count % CELLS != 0 || width < FEWEST_FIELDS)
        return false;
    for (size_t cell = 0; cell < CELLS; cell++)
        cells[cell] = endings[cell * width + width - 1] == '0' ? endings[cell * width] : '.';
    read_whole((span){cells, CELLS}, result);
    return true;
}

static void take_game(parse *text, const XML_Char **attributes) {
    text->field_count = 0;
    for (; *attributes && text->field_count < MAX_FIELDS; attributes += 2)
        add_field(text, span_of(attributes[0]), span_of(attributes[1]));
    const char *column = text->options->column;
    grid_fields chosen = only_field(find_given(text, column ? column : "data"));
    field *puzzle = chosen.puzzle == NO_FIELD ? NULL : &text->fields[chosen.puzzle];
    if (puzzle && !read_saved_game(puzzle->text.data, &puzzle->reading))
        read_whole(puzzle->text, &puzzle->reading);
    add_named_record(text, chosen, restore_bytes);
}

static void note_place(xml_reader *xml) {
    xml->bytes_done = XML_GetCurrentByteIndex(xml->expat);
    xml->text->line = xml->first_line + XML_GetCurrentLineNumber(xml->expat) - 1;
}

static void start_element(void *context, const XML_Char *name, const XML_Char **attributes) {
    xml_reader *xml = context;
    note_place(xml);
    if (++xml->depth > DEEPEST_NESTING) {
        parse_fail(xml->text, xml->text->line, "the XML is nested deeper than the limit of %d",
                   DEEPEST_NESTING);
        XML_StopParser(xml->expat, XML_FALSE);
    } else if (strcmp(name, "game") == 0) {
        take_game(xml->text, attributes);
    }
}

static void end_element(void *context, const XML_Char *name) {
    (void)name;
    ((xml_reader *)context)->depth--;
}

static void pass_other(void *context, const XML_Char *other, int size) {
    (void)other, (void)size;
    note_place(context);
}

void parse_xml(parse *text) {
    xml_reader *xml = text->shape->xml;
    if (!xml) {
        move_to(text, memchr(text->next, '<', (size_t)(text->end - text->next)));
        xml = text->shape->xml = allocate_zeroed(1, sizeof *xml);
        *xml = (xml_reader){new_expat(xml, start_element), .first_line = text->line};
        XML_SetEndElementHandler(xml->expat, end_element);
        XML_SetDefaultHandlerExpand(xml->expat, pass_other);
    }
    xml->text = text;
    xml->bytes_fed += text->end - text->next;
    if (!XML_Parse(xml->expat, text->next, (int)(text->end - text->next), text->final)) {
        enum XML_Error error = XML_GetErrorCode(xml->expat);
        bool is_cut = error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN;
        note_place(xml);
        parse_fail(text, text->line, "the XML is %s%s",
                   is_cut ? "cut short" : "not valid: ", is_cut ? "" : XML_ErrorString(error));
    } else if (xml->bytes_fed - xml->bytes_done > LONGEST_LINE) {
        parse_fail(text, text->line, "the tag is longer than the limit of %d MiB",
                   LONGEST_LINE >> 20);
    }
    text->next = text->end;
}

void xml_free(xml_reader *xml) {
    if (xml)
        XML_ParserFree(xml->expat);
    free(xml);
}
