#include "input/forms/choice.h"

#include "grids/reading.h"
#include "idioms.h"

// `words` has a space before and after each, and is in lower case.
static bool is_one_of(span name, const char *words) {
    char spaced[16] = {' '};
    name = span_trim(name);
    if (name.size < 4 || name.size > sizeof spaced - 3 || memchr(name.data, ' ', name.size))
        return false;
    for (size_t i = 0; i < name.size; i++)
        spaced[i + 1] = name.data[i] | (name.data[i] >= 'A' && name.data[i] <= 'Z' ? ' ' : 0);
    spaced[name.size + 1] = ' ';
    return strstr(words, spaced);
}

role role_of(span name) {
    static const struct {
        char name[11];
        uint8_t size, role;
    } roles[] = {{"puzzle", 6, ROLE_PUZZLE},    {"solution", 8, ROLE_SOLUTION},
                 {"puzzles", 7, ROLE_PUZZLE},   {"solutions", 9, ROLE_SOLUTION},
                 {"quiz", 4, ROLE_PUZZLE},      {"answer", 6, ROLE_SOLUTION},
                 {"quizzes", 7, ROLE_PUZZLE},   {"answers", 7, ROLE_SOLUTION},
                 {"question", 8, ROLE_PUZZLE},  {"board", 5, ROLE_ANY_GRID},
                 {"problem", 7, ROLE_PUZZLE},   {"cells", 5, ROLE_ANY_GRID},
                 {"givens", 6, ROLE_PUZZLE},    {"grid", 4, ROLE_ANY_GRID},
                 {"sudoku", 6, ROLE_ANY_GRID},  {"marks", 5, ROLE_MARKS},
                 {"candidates", 10, ROLE_MARKS}};
    name = span_trim(name);
    for (size_t i = 0; name.size >= 4 && i < COUNT_OF(roles); i++)
        if (name.size == roles[i].size && (*name.data | ' ') == *roles[i].name &&
            span_is_word(name, roles[i].name))
            return roles[i].role;
    return ROLE_NONE;
}

bool is_our_name(span name) {
    for (gradoku_column column = 0; column < GRADOKU_COLUMN_COUNT; column++)
        if (span_is_word(name, gradoku_describe_column(column)->name))
            return true;
    return is_one_of(name, " grid candidates marks ");
}

// The last word tells, as in "model_output".
static bool names_attempt(const field *candidate) {
    const char *end = span_end(candidate->name), *word = end;
    while (word > candidate->name.data && !is_among(word[-1], " _-."))
        word--;
    return candidate->role != ROLE_SOLUTION &&
           is_one_of(span_between(word, end),
                     " answer attempt completion guess output outputs pred predicted prediction "
                     "predictions reply response responses submission ");
}

field *add_field(field_list *fields, span name, span text) {
    field *added = LIST_ADD(*fields);
    added->name = name;
    added->text = text;
    added->role = name.size > 0 ? role_of(name) : ROLE_NONE;
    added->is_container = false;
    added->reading.likeness = LIKE_NOTHING;
    added->reading.fault = (fault){FAULT_OTHER_TEXT, 0};
    return added;
}

size_t option_number(const char *option) {
    if (!option || !is_digit(*option) || option[strspn(option, "0123456789")])
        return NO_FIELD;
    return strtoul(option, NULL, 10) - 1;
}

bool option_names(const char *option, span name) {
    return option && option_number(option) == NO_FIELD && span_is_word(span_trim(name), option);
}

size_t find_given(const field_list *fields, const char *option) {
    size_t found = option_number(option) < fields->count ? option_number(option) : NO_FIELD;
    for (size_t i = fields->count; option && i-- > 0;) {
        span name = fields->at[i].name;
        if (option_names(option, name) && (found == NO_FIELD || span_equals(name, span_of(option))))
            found = i;
    }
    return found;
}

// A name speaks for its field however bad the content, unless that is a number, such as an id.
static bool name_counts(const field *candidate) {
    return candidate->name.size > 0 &&
           (candidate->reading.likeness > LIKE_PART || !span_to_number(candidate->text, NULL));
}

// The claims to be a record's puzzle, from the weakest.
enum {
    PUZZLE_NAMED_LIKE_GRID = 1, // Such as "board", with no grid in it.
    PUZZLE_PART,
    PUZZLE_NAMED_SOLUTION,
    PUZZLE_RATHER_THAN_SOLUTION, // As the first, for a command that has no use for solutions.
    PUZZLE_FULL,
    PUZZLE_NAMED_TEXT, // Called "puzzle", but perhaps only a title.
    PUZZLE_BROKEN,
    PUZZLE_WITH_BLANKS,
    PUZZLE_NAMED, // Plus its likeness.
};

static int claim_to_be_puzzle(const field *candidate, const reader_options *options) {
    static const int by_content[] = {0, PUZZLE_PART, PUZZLE_FULL, PUZZLE_BROKEN,
                                     PUZZLE_WITH_BLANKS};
    const reading *content = &candidate->reading;
    if (candidate->role == ROLE_MARKS && takes_marks(options))
        return content->likeness > LIKE_NOTHING ? PUZZLE_RATHER_THAN_SOLUTION
                                                : PUZZLE_NAMED_LIKE_GRID;
    if (candidate->role == ROLE_PUZZLE && name_counts(candidate))
        return content->likeness > LIKE_PART || content->fault.kind == FAULT_EMPTY
                   ? PUZZLE_NAMED + (int)content->likeness
                   : PUZZLE_NAMED_TEXT;
    if (content->likeness > LIKE_NOTHING)
        return candidate->role == ROLE_SOLUTION ? PUZZLE_NAMED_SOLUTION
                                                : by_content[content->likeness];
    if (candidate->role != ROLE_ANY_GRID || !name_counts(candidate))
        return 0;
    return options->want_partners ? PUZZLE_NAMED_LIKE_GRID : PUZZLE_RATHER_THAN_SOLUTION;
}

// Whether there is a grid of that kind, or several, inside a field's text.
static reading grid_inside(const field *candidate, likeness wanted) {
    reading found = {.likeness = LIKE_NOTHING};
    if (candidate->reading.likeness == LIKE_NOTHING && !candidate->is_container)
        look_inside(candidate->text, wanted, &found);
    return found;
}

// The claims to be the grid beside it.
enum { CLAIM_OF_SPOILT = 1, CLAIM_OF_ATTEMPT, CLAIM_OF_ANY_GRID, CLAIM_OF_SOLUTION, CLAIM_OF_GRID };

static int claim_to_be_partner(const field *candidate, const reader_options *options) {
    const reading *content = &candidate->reading;
    bool is_grid = content->likeness > LIKE_PART, is_empty = content->fault.kind == FAULT_EMPTY;
    bool is_named = options->only_named_partners ? is_grid || is_empty : name_counts(candidate);
    if (is_named && span_is_word(candidate->name, "grid"))
        return CLAIM_OF_GRID;
    if (options->only_named_partners || span_is_word(candidate->name, "canonical"))
        return 0;
    if (is_named && candidate->role == ROLE_SOLUTION)
        return is_grid || is_empty ? CLAIM_OF_SOLUTION : CLAIM_OF_SPOILT;
    if (content->fault.kind == FAULT_PENCIL_MARKS)
        return 0;
    if (is_grid && content->likeness != LIKE_BROKEN)
        return CLAIM_OF_ANY_GRID;
    if (is_named && names_attempt(candidate))
        return CLAIM_OF_ATTEMPT;
    if (is_grid || count_clues(candidate->text) < CELLS)
        return is_grid ? CLAIM_OF_SPOILT : 0;
    reading inner = grid_inside(candidate, LIKE_FULL);
    return inner.likeness == LIKE_FULL || inner.fault.kind == FAULT_SEVERAL ? CLAIM_OF_SPOILT : 0;
}

bool is_rival(const choice *chosen, const reader_options *options, span name, span text) {
    field other = {.name = name, .text = text, .role = role_of(name)};
    read_whole(text, &other.reading);
    return claim_to_be_partner(&other, options) >= chosen->rival_claim;
}

typedef struct {
    size_t index, second; // The two best, or NO_FIELD.
    int claim, second_claim;
} ranking;

static ranking rank(const field_list *fields, const reader_options *options, size_t taken,
                    int (*claim_of)(const field *, const reader_options *)) {
    ranking best = {NO_FIELD, NO_FIELD, 0, 0};
    for (size_t i = 0; i < fields->count; i++) {
        int claim = i == taken ? 0 : claim_of(&fields->at[i], options);
        if (claim > best.claim)
            best = (ranking){i, best.index, claim, best.claim};
        else if (claim > best.second_claim)
            best.second = i, best.second_claim = claim;
    }
    return best;
}

// A puzzle with blanks is seldom verified alone. So if its record has just one empty field, that is
// taken for an answer that was never given.
static size_t find_unfilled_grid(const field_list *fields, size_t puzzle) {
    size_t found = NO_FIELD, empty = 0;
    for (size_t i = 0; i < fields->count; i++)
        if (fields->at[i].reading.fault.kind == FAULT_EMPTY)
            found = i, empty++;
    return empty == 1 && fields->at[puzzle].reading.likeness == LIKE_PUZZLE ? found : NO_FIELD;
}

static void choose_partner(const field_list *fields, const reader_options *options, bool has_column,
                           choice *chosen) {
    ranking best = rank(fields, options, chosen->puzzle, claim_to_be_partner);
    if (options->only_named_partners && !best.claim)
        return;
    chosen->partner = best.claim ? best.index : find_unfilled_grid(fields, chosen->puzzle);
    // Beside anything that could be an answer, a good grid may well be only the key to mark it by.
    chosen->rival_claim = best.claim == CLAIM_OF_GRID                            ? 0
                          : best.claim && names_attempt(&fields->at[best.index]) ? CLAIM_OF_ATTEMPT
                                                                                 : CLAIM_OF_SPOILT;
    if (best.second_claim == best.claim ||
        (chosen->rival_claim && best.second_claim >= chosen->rival_claim))
        chosen->rival = best.second;
    if (best.claim == CLAIM_OF_GRID)
        chosen->pairing = PUZZLE_OPTIONAL;
    else if (best.claim <= CLAIM_OF_ANY_GRID && !has_column &&
             fields->at[chosen->puzzle].role != ROLE_PUZZLE)
        chosen->pairing = BY_CLUES;
}

// A full grid alone is checked only by the rules, so its puzzle is sought in a prompt. An answer
// that repeats the puzzle is no prompt.
static size_t find_prompt(const field_list *fields, const reader_options *options, size_t taken) {
    for (size_t i = 0; i < fields->count; i++)
        if (i != taken && grid_inside(&fields->at[i], LIKE_PUZZLE).likeness == LIKE_PUZZLE &&
            !claim_to_be_partner(&fields->at[i], options))
            return i;
    return NO_FIELD;
}

static bool has_text(const field_list *fields, size_t index, const char *text) {
    return index < fields->count && span_equals(fields->at[index].text, span_of(text));
}

// In our own rows, the puzzle is followed by its variant, or by a grid and the verdict on it. All
// else that they hold is meant.
static bool is_our_row(const field_list *fields, size_t puzzle) {
    return has_text(fields, puzzle + 1, "classic") || has_text(fields, puzzle + 1, "diagonal") ||
           has_text(fields, puzzle + 2, "incomplete") || has_text(fields, puzzle + 2, "wrong");
}

// Marks go with the filled cells of a `grid`, even if the record also has the puzzle that it came
// from.
static void choose_marks(const field_list *fields, const reader_options *options, bool has_column,
                         choice *chosen) {
    size_t found = NO_FIELD;
    for (size_t i = 0; i < fields->count; i++) {
        bool is_named = fields->at[i].role == ROLE_MARKS && takes_marks(options);
        if (!is_chosen(chosen, i) &&
            (is_named ||
             (found == NO_FIELD && fields->at[i].reading.fault.kind == FAULT_PENCIL_MARKS)))
            found = i;
    }
    chosen->marks = takes_marks(options) ? found : NO_FIELD;
    chosen->has_unused_marks = found != chosen->marks;
    size_t grid = found == NO_FIELD || has_column ? NO_FIELD : find_given(fields, "grid");
    if (grid == NO_FIELD || fields->at[grid].reading.likeness <= LIKE_FULL)
        return;
    chosen->accounted = SIZE_MAX; // As in a round of `explain`, whose steps list many cells.
    if (options->marks && !options->want_partners)
        chosen->puzzle = grid;
}

choice choose_fields(const field_list *fields, const reader_options *options, const char *column) {
    bool seeks_partner = options->want_partners && !options->partner_column;
    choice chosen = only_field(find_given(fields, column));
    chosen.partner = find_given(fields, options->partner_column);
    chosen.lacks_partner = options->partner_column && chosen.partner == NO_FIELD;
    if (option_names(options->partner_column, span_of("grid")))
        chosen.pairing = PUZZLE_OPTIONAL;
    if (!column) {
        ranking best = rank(fields, options, chosen.partner, claim_to_be_puzzle);
        if (best.claim && best.second_claim == best.claim && !seeks_partner &&
            fields->at[best.second].reading.likeness == LIKE_PUZZLE &&
            !is_our_row(fields, best.index))
            return (choice){best.index, NO_FIELD, best.second, .marks = NO_FIELD};
        bool is_alone = options->want_partners && !options->only_named_partners &&
                        best.claim <= PUZZLE_FULL && (best.claim || options->partner_column);
        chosen.puzzle = is_alone ? find_prompt(fields, options, chosen.partner) : NO_FIELD;
        if (chosen.puzzle == NO_FIELD && (chosen.partner == NO_FIELD || best.claim > PUZZLE_PART))
            chosen.puzzle = best.index;
        if (chosen.puzzle == NO_FIELD)
            chosen = only_field(chosen.partner);
    }
    if (seeks_partner && chosen.puzzle != NO_FIELD)
        choose_partner(fields, options, column, &chosen);
    chosen.is_ours = chosen.puzzle != NO_FIELD && is_our_row(fields, chosen.puzzle);
    chosen.accounted = column || chosen.is_ours ? SIZE_MAX : 0;
    choose_marks(fields, options, column, &chosen);
    return chosen;
}
