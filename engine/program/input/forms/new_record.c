#include "input/forms/new_record.h"

#include "grids/position.h"
#include "grids/reading.h"

// The count is narrow so that the loop is quick.
static int count_blanks(const gradoku_grid *grid) {
    uint8_t blanks = 0;
    for (int cell = 0; cell < CELLS; cell++)
        blanks = (uint8_t)(blanks + (grid->cells[cell] == '.'));
    return blanks;
}

// In a game, the marks beside a grid are the player's. With no grid they are too, unless the record
// is a position.
static fault read_with_marks(parse *text, const field *puzzle, const reading *partner,
                             span beside) {
    const reader_options *options = text->options;
    record_block *block = text->block;
    written_marks marks;
    bool has_marks = beside.size > 0,
         are_notes = options->want_notes && (partner || !options->marks);
    if (has_marks && !read_marks(beside, &marks) && !read_hodoku(beside, &marks))
        return (fault){FAULT_BAD_MARKS, 0};
    if (options->want_notes)
        block->notes[block->count] = has_marks && are_notes ? marks.digits : (gradoku_marks){{0}};
    if (!options->marks && puzzle->reading.fault.kind)
        return puzzle->reading.fault;
    fault problem = read_position(options->marks ? puzzle->text : span_of(""), &puzzle->reading,
                                  has_marks && !are_notes ? &marks : NULL, options->variant,
                                  &block->puzzles[block->count], &block->ruled_out[block->count]);
    return partner && !problem.kind ? partner->fault : problem;
}

static void add_with_marks(parse *text, const field *puzzle, const reading *partner, span marks) {
    record_block *block = text->block;
    block_reserve(block, 1);
    partner = partner && partner->fault.kind != FAULT_EMPTY ? partner : NULL;
    fault problem = read_with_marks(text, puzzle, partner, marks);
    if (problem.kind) {
        block_add_malformed(block, text->line, problem);
        return;
    }
    size_t index = block_add_record(block, text->line);
    block->records[index].has_partner = partner;
    if (partner)
        block->partners[index] = partner->grid;
}

void add_record(parse *text, const field *own, const reading *partner, grid_pairing pairing,
                span marks) {
    record_block *block = text->block;
    const reading *puzzle = &own->reading;
    if (!text->shape->has_record) // Other threads may be reading it once it is set.
        text->shape->has_record = true;
    if (takes_marks(text->options)) {
        add_with_marks(text, own, partner, span_trim(marks));
        return;
    }
    if (puzzle->fault.kind == FAULT_EMPTY && partner && pairing == PUZZLE_OPTIONAL) {
        puzzle = partner;
        partner = NULL;
    }
    fault problem = partner && !puzzle->fault.kind ? partner->fault : puzzle->fault;
    if (problem.kind) {
        block_add_malformed(block, text->line, problem);
        return;
    }
    size_t index = block_add_record(block, text->line);
    bool swapped = partner && pairing == BY_CLUES &&
                   count_blanks(&partner->grid) > count_blanks(&puzzle->grid);
    block->puzzles[index] = swapped ? partner->grid : puzzle->grid;
    block->records[index].has_partner = partner;
    if (partner)
        block->partners[index] = swapped ? puzzle->grid : partner->grid;
}

void check_beside(parse *text, span other, span name, const reading *puzzle) {
    if (other.size < CELLS / 2 ||
        !has_other_puzzle(other, puzzle->fault.kind ? NULL : &puzzle->grid) || is_our_name(name))
        return;
    remark *note = add_remark(text, (fault){FAULT_SECOND_PUZZLE, 0}, name);
    if ((uintptr_t)name.data - (uintptr_t)text->next < (size_t)(text->end - text->next))
        note->line = line_at(text, name.data); // A record of JSON may have many lines.
}

const char *column_advice(const parse *text) {
    return text->options->side_option ? "--column in a run of 'gradoku solve --format line', and "
                                        "use its output as the list"
                                      : "--column";
}

bool is_decided(parse *text, uint64_t line, choice chosen) {
    if (chosen.rival == NO_FIELD)
        return true;
    bool is_puzzle = chosen.partner == NO_FIELD;
    size_t best = is_puzzle ? chosen.puzzle : chosen.partner;
    span one = text->fields.at[best].name, other = text->fields.at[chosen.rival].name;
    const char *what = is_puzzle ? "puzzle" : "grid";
    const char *option = is_puzzle ? column_advice(text) : "--grid-column";
    // An option can make a table of a file whose first record has spaces between its grids.
    span between =
        span_between(text->fields.at[best].text.data, span_end(text->fields.at[chosen.rival].text));
    bool has_columns = text->shape->form == FORM_LINES && !text->shape->has_record &&
                       best < chosen.rival && memchr(between.data, ' ', between.size);
    if (one.size > 0 && other.size > 0)
        parse_fail(text, line, "both '%.*s' and '%.*s' could be the %s; choose with %s",
                   SPAN_ARGUMENTS(one), SPAN_ARGUMENTS(other), what, option);
    else if (text->shape->form != FORM_LINES)
        parse_fail(text, line, "both field %zu and field %zu could be the %s; choose with %s",
                   best + 1, chosen.rival + 1, what, option);
    else
        parse_fail(text, line, "two grids in the line could be the %s; give each record a line%s%s",
                   what, has_columns ? ", or choose with " : "", has_columns ? option : "");
    return false;
}

void take_fields(parse *text, choice chosen) {
    static const field missing = {.reading.fault = {FAULT_EMPTY, 0}};
    const reading *puzzle = &missing.reading, *partner = chosen.lacks_partner ? puzzle : NULL;
    field *fields = text->fields.at;
    if (chosen.partner != NO_FIELD) {
        partner = &fields[chosen.partner].reading;
        if (partner->likeness == LIKE_NOTHING)
            look_inside(fields[chosen.partner].text, LIKE_FULL, &fields[chosen.partner].reading);
    }
    if (chosen.puzzle != NO_FIELD)
        puzzle = &fields[chosen.puzzle].reading;
    if (chosen.puzzle != NO_FIELD && puzzle->likeness == LIKE_NOTHING) {
        // For `verify`, a grid with none beside it is the one to check.
        field *own = &fields[chosen.puzzle];
        bool is_answer =
            text->options->want_partners && !text->options->only_named_partners && !partner;
        look_inside(own->text, is_answer ? LIKE_FULL : LIKE_PUZZLE, &own->reading);
        if (puzzle->fault.kind == FAULT_EMPTY)
            own->reading.fault.detail = chosen.is_ours;
        else if (puzzle->likeness == LIKE_PUZZLE)
            check_beside(text, own->text, span_of(""), puzzle);
    }
    for (size_t i = chosen.accounted; i < text->fields.count; i++) {
        const reading *other = &fields[i].reading;
        if (is_chosen(&chosen, i) ||
            (other->likeness == LIKE_FULL && puzzle->likeness != LIKE_FULL))
            continue;
        check_beside(text, other->fault.kind ? fields[i].text : (span){other->grid.cells, CELLS},
                     fields[i].name, puzzle);
    }
    if (chosen.has_unused_marks)
        add_remark(text, (fault){FAULT_UNUSED_MARKS, 0}, span_of(""));
    add_record(text, chosen.puzzle == NO_FIELD ? &missing : &fields[chosen.puzzle], partner,
               chosen.pairing, chosen.marks == NO_FIELD ? span_of("") : fields[chosen.marks].text);
}

// The first field of that name that has not been kept yet, which is then marked as kept.
static span take_named(field_list *fields, size_t *first_left, span name) {
    while (*first_left < fields->count && !fields->at[*first_left].name.data)
        ++*first_left;
    for (size_t i = *first_left; i < fields->count; i++) {
        if (fields->at[i].name.data && span_equals(fields->at[i].name, name)) {
            fields->at[i].name.data = NULL;
            return fields->at[i].text;
        }
    }
    return span_of("");
}

static void keep_named_fields(parse *text, choice chosen, bool is_first) {
    file_shape *shape = text->shape;
    for (size_t i = 0; i < text->fields.count; i++) {
        if (is_chosen(&chosen, i))
            text->fields.at[i].name.data = NULL;
        else if (is_first && shape->names.count < MAX_FIELDS)
            *LIST_ADD(shape->names) = copy_string(text->fields.at[i].name);
    }
    for (size_t column = 0, first_left = 0; column < shape->names.count; column++)
        block_add_field(text->block,
                        take_named(&text->fields, &first_left, span_of(shape->names.at[column])),
                        ' ');
    FOR_EACH_FIELD(late, text->fields) {
        if (late->name.data && late->name.size == 0)
            block_add_field(text->block, late->text, ' ');
        else if (late->name.data)
            add_remark(text, (fault){FAULT_UNKEPT_KEY, 0}, late->name)->record--;
    }
}

void take_named_fields(parse *text, choice chosen) {
    bool is_first = !text->shape->has_record;
    if (!is_decided(text, text->line, chosen))
        return;
    FOR_EACH_FIELD(each, text->fields)
        if (span_equals(each->name, span_of("variant")))
            check_variant(text, each->text);
    if (is_first && chosen.partner != NO_FIELD && text->fields.at[chosen.partner].name.size > 0)
        text->shape->partner_key = copy_string(text->fields.at[chosen.partner].name);
    take_fields(text, chosen);
    if (text->options->keep_fields)
        keep_named_fields(text, chosen, is_first);
}

void check_variant(parse *text, span value) {
    gradoku_variant other =
        text->options->variant == GRADOKU_CLASSIC ? GRADOKU_DIAGONAL : GRADOKU_CLASSIC;
    if (span_is_word(span_trim(value), gradoku_variant_name(other)))
        add_remark(text, (fault){FAULT_OTHER_VARIANT, other}, span_of(""));
}
