// XML, in which a record is an element with a grid in an attribute or as its text. Only OpenSudoku
// files are known by their content. There, each `game` is a record, with its puzzle in `data`.
#include "grids/reading.h"
#include "input/forms/forms.h"
#include "input/forms/new_record.h"
#include "process/exit.h"

#include <expat.h>

// Text passes through in whatever 8-bit encoding it has, here as in every other form. So expat is
// told to read each byte beyond ASCII as a private-use character, which restore_bytes undoes.
enum { PRIVATE_BYTES = 0xf700 };

typedef struct xml_reader {
    XML_Parser expat;
    parse *text;
    uint64_t first_line;
    XML_Index bytes_fed, bytes_done;
    unsigned depth;
    buffer content; // The text since the last tag, which started on `content_line`.
    uint64_t content_line;
} xml_reader;

static int describe_encoding(void *context, const XML_Char *name, XML_Encoding *encoding) {
    (void)context, (void)name;
    for (int byte = 0; byte < 256; byte++)
        encoding->map[byte] = byte < 0x80 ? byte : PRIVATE_BYTES + byte;
    return XML_STATUS_OK;
}

// In UTF-8, those characters are EF 9E 80 to EF 9F BF.
static span restore_bytes(span raw, buffer *plain) {
    char *start = buffer_reserve(plain, raw.size), *out = start;
    for (const char *at = raw.data; at < span_end(raw); at++) {
        bool is_private = *at == '\xef' && (at[1] == '\x9e' || at[1] == '\x9f');
        *out++ = is_private ? (char)((at[1] & 3) << 6 | (at[2] & 0x3f)) : *at;
        at += is_private ? 2 : 0;
    }
    buffer_commit(plain, out);
    return span_between(start, out);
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
static bool read_saved_game(span data, reading *result) {
    enum { FEWEST_FIELDS = 3, MOST_FIELDS = 8 };
    char endings[MOST_FIELDS * CELLS], cells[CELLS]; // The last letter of each field.
    size_t count = 0;
    for (const char *at = data.data; at + 1 < span_end(data) && count < sizeof endings; at++)
        if (*at != '|' && at[1] == '|')
            endings[count++] = *at;
    size_t width = count / CELLS;
    if (count % CELLS != 0 || width < FEWEST_FIELDS)
        return false;
    for (size_t cell = 0; cell < CELLS; cell++)
        cells[cell] = endings[cell * width + width - 1] == '0' ? endings[cell * width] : '.';
    judge_values((span){cells, CELLS}, result);
    return true;
}

// Makes a record of the parse's `fields` if they have a grid or are a game's. If not, they go to
// the ledger.
static void take_element(parse *text, bool is_game) {
    const char *column = text->options->column ? text->options->column : is_game ? "data" : NULL;
    FOR_EACH_FIELD(each, text->fields)
        if (!is_game || !read_saved_game(each->text, &each->reading))
            read_whole(each->text, &each->reading);
    choice chosen =
        choose_fields(&text->fields, &(reader_options){.marks = text->options->marks}, column);
    chosen.accounted = text->options->column ? chosen.accounted : 0;
    if (is_game || (chosen.puzzle != NO_FIELD &&
                    text->fields.at[chosen.puzzle].reading.likeness > LIKE_PART)) {
        ledger_close(&text->state->unclaimed, text->block);
        take_named_fields(text, chosen);
        return;
    }
    for (size_t i = 0; i < text->fields.count; i++)
        ledger_pass(&text->state->unclaimed, text->fields.at[i].text, text->line, text->block);
}

// The text between two tags is an element with one field.
static void take_content(xml_reader *xml) {
    parse *text = xml->text;
    text->line = xml->content_line;
    text->fields.count = text->scratch.size = 0;
    add_field(&text->fields, span_of(""),
              restore_bytes(buffer_span(&xml->content), &text->scratch));
    if (xml->content.size > 0)
        take_element(text, false);
    xml->content.size = 0;
}

static void note_place(xml_reader *xml) {
    xml->bytes_done = XML_GetCurrentByteIndex(xml->expat);
    xml->text->line = xml->first_line + XML_GetCurrentLineNumber(xml->expat) - 1;
}

static void start_element(void *context, const XML_Char *name, const XML_Char **attributes) {
    xml_reader *xml = context;
    parse *text = xml->text;
    take_content(xml);
    note_place(xml);
    if (++xml->depth > DEEPEST_NESTING)
        parse_fail(text, text->line, "the XML is nested deeper than the limit of %d",
                   DEEPEST_NESTING);
    text->fields.count = text->scratch.size = 0;
    size_t size = 0;
    for (const XML_Char **each = attributes; *each; each += 2)
        size += strlen(each[0]) + strlen(each[1]);
    buffer_reserve(&text->scratch, size); // So that the fields stay where they are put.
    for (; *attributes; attributes += 2)
        add_field(&text->fields, restore_bytes(span_of(attributes[0]), &text->scratch),
                  restore_bytes(span_of(attributes[1]), &text->scratch));
    if (!text->failed)
        take_element(text, strcmp(name, "game") == 0 &&
                               (text->fields.count > 0 || text->options->form != FORM_XML));
    if (text->failed)
        XML_StopParser(xml->expat, XML_FALSE);
}

static void end_element(void *context, const XML_Char *name) {
    (void)name;
    take_content(context);
    ((xml_reader *)context)->depth--;
}

static void add_content(void *context, const XML_Char *more, int size) {
    xml_reader *xml = context;
    if (xml->content.size > LONGEST_LINE)
        take_content(xml);
    note_place(xml);
    xml->content_line = xml->content.size > 0 ? xml->content_line : xml->text->line;
    buffer_append(&xml->content, (span){more, (size_t)size});
}

// Comments and instructions.
static void pass_other(void *context, const XML_Char *other, int size) {
    (void)other, (void)size;
    note_place(context);
}

void parse_xml(parse *text) {
    xml_reader *xml = text->shape->xml;
    if (!xml) {
        const char *start = memchr(text->next, '<', (size_t)(text->end - text->next));
        move_to(text, start ? start : text->end);
        show_to_ledger(text);
        if (!start && !text->final)
            return;
        xml = text->shape->xml = allocate_zeroed(1, sizeof *xml);
        *xml = (xml_reader){new_expat(xml, start_element), .first_line = text->line};
        XML_SetEndElementHandler(xml->expat, end_element);
        XML_SetCharacterDataHandler(xml->expat, add_content);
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
    text->next = text->accounted = text->end;
}

void xml_free(xml_reader *xml) {
    if (!xml)
        return;
    XML_ParserFree(xml->expat);
    buffer_free(&xml->content);
    free(xml);
}
