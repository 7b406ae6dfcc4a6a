// A step reads as follows, where only chains and trials have a proof:
//
//     REASON, so EFFECT.
//     PROOF
#include "explain/deduction.h"

#define SAME(a, b) ((int)(a) == (int)(b))
_Static_assert(SAME(NO_UNIT, GRADOKU_NO_UNIT) && SAME(FIRST_ROW, GRADOKU_FIRST_ROW) &&
                   SAME(FIRST_COLUMN, GRADOKU_FIRST_COLUMN) && SAME(FIRST_BOX, GRADOKU_FIRST_BOX) &&
                   SAME(DIAGONAL, GRADOKU_FIRST_DIAGONAL) && SAME(MAX_UNITS, GRADOKU_UNITS),
               "units keep their numbers in the public form");
_Static_assert(_Alignof(gradoku_link) == 1 && _Alignof(gradoku_move) == 1,
               "sets, links, moves and text are packed into one block without padding");

// --- In words ---

// Room for the longest step there can be.
enum { LONGEST_STEP_TEXT = 1 << 16 };

// As gk_say, without the cost of reading a format.
static void add_text(gk_words *words, const char *text) {
    for (; *text && words->length + 1 < words->room; text++)
        words->data[words->length++] = *text;
    words->data[words->length] = '\0';
}

static void add_number(gk_words *words, int from_zero) {
    add_text(words, (char[]){(char)('1' + from_zero), '\0'});
}

// What comes before an item of a list such as "a, b and c", where `last` is " and ".
static void add_joint(gk_words *words, int index, int count, const char *last) {
    add_text(words, index == 0 ? "" : index == count - 1 ? last : ", ");
}

static void word_cells(gk_words *words, cell_set cells) {
    int index = 0;
    FOR_EACH_CELL(cell, cells) {
        add_joint(words, index++, count_cells(cells), " and ");
        add_text(words, CELL(cell));
    }
}

// Digits, or the numbers of parallel lines.
static void word_numbers(gk_words *words, cell_set numbers, const char *last) {
    int index = 0;
    FOR_EACH_CELL(number, numbers) {
        add_joint(words, index++, count_cells(numbers), last);
        add_number(words, number % 9);
    }
}

void gk_word_contradiction(gk_words *words, gradoku_contradiction where) {
    if (where.unit == NO_UNIT)
        gk_say(words, "%s has no candidate left", CELL(where.cell));
    else
        gk_say(words, "%d has no place left in %s", where.digit, UNIT(where.unit));
}

static cell_set set_of(const uint8_t *items, int count) {
    cell_set set = 0;
    while (count > 0)
        set |= only_cell(items[--count]);
    return set;
}

static bool has_sets_for_nodes(const gk_step *step) {
    return step->is_chain && step->set_count > step->link_count;
}

// The nth node of a chain, from 0: "r1c2 is 3", or for a group "one of r1c2 and r1c3 is 3".
static void word_node(gk_words *words, const gk_step *step, int n, bool is_true) {
    gk_candidate node = n < step->link_count ? step->links[n].from : step->links[n - 1].to;
    cell_set cells = has_sets_for_nodes(step) ? step->sets[n].cells : only_cell(node.cell);
    add_text(words, is_true && !is_one_cell(cells) ? "one of " : "");
    word_cells(words, cells);
    add_text(words, is_true ? " is " : is_one_cell(cells) ? " is not " : " are not ");
    add_number(words, node.digit);
}

// One of the names in braces that step.h lists.
static void word_field(gk_words *words, const gk_step *step, const char *name) {
    size_t length = strcspn(name, "0123}");
    int n = name[length] == '}' ? 0 : name[length] - '0';
    int first_count = step->cell_count - step->second_count, lines = step->unit_count / 2;
#define IS(field) (length == sizeof(field) - 1 && memcmp(name, field, length) == 0)
    if (IS("cell") || IS("other")) {
        add_text(words, CELL(step->cells[IS("cell") ? n : first_count + n]));
    } else if (IS("digit")) {
        add_number(words, step->digits[n]);
    } else if (IS("unit") || IS("link")) {
        add_text(words, UNIT(IS("unit") ? step->units[n] : step->links[n].unit));
    } else if (IS("cells")) {
        word_cells(words, set_of(step->cells, first_count));
    } else if (IS("others")) {
        word_cells(words, set_of(step->cells + first_count, step->second_count));
    } else if (IS("s")) {
        add_text(words, first_count == 1 ? "s" : "");
    } else if (IS("digits") || IS("set")) {
        word_numbers(words,
                     IS("set") ? step->sets[n].digits : set_of(step->digits, step->digit_count),
                     " and ");
    } else if (IS("lines")) {
        gk_say(words, "%ss ", gk_unit_kind(step->units[n * lines]));
        word_numbers(words, set_of(step->units + n * lines, lines), " and ");
    } else if (IS("across")) {
        add_text(words, gk_unit_kind(step->units[lines]));
    } else if (IS("node")) {
        add_text(words, CELL(step->links[n].from.cell));
    } else if (IS("members")) {
        word_cells(words, step->sets[n].cells);
    } else if (IS("start") || IS("end")) {
        word_node(words, step, IS("end") ? step->link_count : 0, true);
    } else {
        gk_word_contradiction(words, public_contradiction(step->contradiction));
    }
}

static void word_template(gk_words *words, const gk_step *step, const char *text) {
    for (; text && *text && words->length + 1 < words->room; text++) {
        if (*text == '{') {
            word_field(words, step, text + 1);
            text = strchr(text, '}');
        } else {
            words->data[words->length++] = *text;
        }
    }
    words->data[words->length] = '\0';
}

// Cells that lose the same digits are named together: "r1c1 and r1c6 cannot be 4 or 7".
static void word_effect(gk_words *words, const gk_step *step) {
    if (step->places)
        word_template(words, step, "{cell0} is {digit0}");
    gk_board lost = {0};
    for (int digit = 0; digit < DIGITS; digit++)
        lost.open |= lost.places[digit] = step->removals[digit];
    while (lost.open) {
        digit_set digits = gk_digits_in(&lost, first_cell(lost.open));
        cell_set alike = 0;
        FOR_EACH_CELL(cell, lost.open)
            if (gk_digits_in(&lost, cell) == digits)
                alike |= only_cell(cell);
        word_cells(words, alike);
        add_text(words, " cannot be ");
        word_numbers(words, digits, " or ");
        lost.open &= ~alike;
        add_text(words, lost.open ? "; " : "");
    }
}

// A line for each almost locked set.
static void word_sets(gk_words *words, const gk_step *step) {
    for (int i = 0; i < step->set_count; i++) {
        gk_link link = step->links[2 * i];
        gk_say(words, "\n%s %d is not in ", i ? "Then" : "If", link.from.digit + 1);
        word_cells(words, step->sets[i].cells);
        add_text(words, is_one_cell(step->sets[i].cells) ? ", which can hold only "
                                                         : ", which hold all but one of ");
        word_numbers(words, step->sets[i].digits, " and ");
        gk_say(words, ", %s %d is.", i ? "so" : "then", link.to.digit + 1);
    }
}

// A line for each strong link, with the weak link that leads to it.
static void word_links(gk_words *words, const gk_step *step) {
    for (int i = 0; i < step->link_count; i += 2) {
        gk_link link = step->links[i];
        add_text(words, i ? "\nThen " : "\nIf ");
        word_node(words, step, i, false);
        if (i && step->links[i - 1].unit != NO_UNIT)
            gk_say(words, " (%s)", UNIT(step->links[i - 1].unit));
        add_text(words, i ? ", so " : ", ");
        if (link.unit == NO_UNIT) {
            gk_say(words, "it is %d (its other candidate).", link.to.digit + 1);
            continue;
        }
        word_node(words, step, i + 1, true);
        bool is_group = has_sets_for_nodes(step) && !is_one_cell(step->sets[i + 1].cells);
        gk_say(words, " (the other place%s in %s).", is_group ? "s" : "", UNIT(link.unit));
    }
}

static void word_path(gk_words *words, const gk_step *step) {
    if (step->path_length < 2)
        return;
    word_template(words, step, "\nIf {cell0} is {digit0}, then ");
    for (int i = 1; i < step->path_length; i++) {
        gk_move move = step->path[i];
        gk_say(words, move.kind == GRADOKU_MOVE_REFUTED ? "%s is not %d (by trial)" : "%s is %d",
               CELL(move.candidate.cell), move.candidate.digit + 1);
        if (move.unit != NO_UNIT)
            gk_say(words, " (%s)", UNIT(move.unit));
        add_text(words, ", ");
    }
    word_template(words, step, "and {contradiction}.");
}

// --- As data ---

static void add_digit_to(uint16_t *cells, uint64_t which, int digit) {
    FOR_EACH_BIT(cell, which)
        cells[cell] |= (uint16_t)(1U << digit);
}

gradoku_marks gk_public_marks(const gk_board *board, const cell_set marks[DIGITS]) {
    gradoku_marks result = {{0}};
    for (int digit = 0; digit < DIGITS; digit++) {
        // Every turn converts a whole board, and two loops of 64 bits are quicker than one of 128.
        cell_set cells = marks[digit] & candidates_of(board, digit);
        add_digit_to(result.cells, (uint64_t)cells, digit);
        add_digit_to(result.cells + 64, (uint64_t)(cells >> 64), digit);
    }
    return result;
}

static void mark(cell_set marks[DIGITS], gk_candidate candidate) {
    marks[candidate.digit] |= only_cell(candidate.cell);
}

static void copy_pattern(gradoku_deduction *told, const gk_board *board, const gk_step *step) {
    cell_set pattern[DIGITS] = {0};
    for (int i = 0; i < step->link_count; i++) {
        mark(pattern, step->links[i].from);
        mark(pattern, step->links[i].to);
    }
    for (int i = 0; step->is_chain && i < step->set_count; i++)
        FOR_EACH_BIT(digit, step->sets[i].digits)
            pattern[digit] |= step->sets[i].cells;
    for (int i = 0; i < step->path_length; i++)
        mark(pattern, step->path[i].candidate);
    for (int i = 0; i < step->cell_count && step->link_count == 0; i++)
        for (int k = 0; k < step->digit_count; k++)
            mark(pattern, candidate_at(step->cells[i], step->digits[k]));
    told->pattern = gk_public_marks(board, pattern);
    for (int i = 0; i < step->cell_count; i++)
        told->cells[told->cell_count++] = step->cells[i];
    told->second_count = (uint8_t)step->second_count;
    for (int i = 0; i < step->digit_count; i++)
        told->digits[told->digit_count++] = (uint8_t)(step->digits[i] + 1);
    for (int i = 0; i < step->unit_count; i++)
        told->units[told->unit_count++] = step->units[i];
}

static gradoku_set public_set(gk_set set) {
    gradoku_set told = {.unit = (int8_t)set.unit, .digits = (uint16_t)set.digits};
    FOR_EACH_CELL(cell, set.cells)
        told.cells[told.cell_count++] = (uint8_t)cell;
    return told;
}

// Writes a terminated string at `*room`, and moves that past it.
static const char *copy_text(char **room, const char *text, size_t length) {
    char *copy = memcpy(*room, text, length);
    copy[length] = '\0';
    *room += length + 1;
    return copy;
}

gradoku_deduction *gk_deduction_new(const gk_board *board, const gk_step *step) {
    char text[LONGEST_STEP_TEXT];
    gk_words words = {text, sizeof text, 0};
    for (size_t i = 0; i < COUNT_OF(step->reason); i++)
        word_template(&words, step, step->reason[i]);
    size_t reason_length = words.length;
    add_text(&words, ", so ");
    size_t effect_begin = words.length;
    word_effect(&words, step);
    size_t effect_length = words.length - effect_begin;
    add_text(&words, ".");
    if (step->is_chain)
        (step->set_count && !has_sets_for_nodes(step) ? word_sets : word_links)(&words, step);
    word_path(&words, step);
    size_t text_bytes = (words.length + 1) + (reason_length + 1) + (effect_length + 1);

    gradoku_deduction *told = malloc(sizeof *told + (size_t)step->set_count * sizeof(gradoku_set) +
                                     (size_t)step->link_count * sizeof(gradoku_link) +
                                     (size_t)step->path_length * sizeof(gradoku_move) + text_bytes);
    if (!told)
        return NULL;
    gradoku_set *sets = (gradoku_set *)(told + 1);
    gradoku_link *links = (gradoku_link *)(sets + step->set_count);
    gradoku_move *path = (gradoku_move *)(links + step->link_count);
    char *strings = (char *)(path + step->path_length);

    *told = (gradoku_deduction){
        .links = links, .path = path, .pass = (int8_t)step->pass, .type = step->type, .sets = sets};
    for (int i = 0; i < step->set_count; i++)
        sets[told->set_count++] = public_set(step->sets[i]);
    if (step->places)
        told->placement = public_candidate(candidate_at(step->cells[0], step->digits[0]));
    told->removals = gk_public_marks(board, step->removals);
    copy_pattern(told, board, step);
    for (int i = 0; i < step->link_count; i++) {
        gk_link link = step->links[i];
        links[told->link_count++] = (gradoku_link){
            public_candidate(link.from), public_candidate(link.to), link.unit, link.strong};
    }
    for (int i = 0; i < step->path_length; i++) {
        gk_move move = step->path[i];
        path[told->path_length++] =
            (gradoku_move){public_candidate(move.candidate), move.unit, move.kind};
    }
    if (step->path_length > 0)
        told->contradiction = public_contradiction(step->contradiction);
    told->text = copy_text(&strings, text, words.length);
    told->reason = copy_text(&strings, text, reason_length);
    told->effect = copy_text(&strings, text + effect_begin, effect_length);
    const char *sentence_end = strchr(told->text, '\n');
    told->proof = sentence_end ? sentence_end + 1 : "";
    return told;
}
