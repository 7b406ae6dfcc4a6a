// Turns the text of an expression into postfix steps, by recursive descent.
#include "filter/where.h"

enum { DEEPEST_WHERE = 100 };

static const char spaces[] = " \t\r\n";
static const char word_ends[] = " \t\r\n()<>=!&|\"'`";

typedef struct {
    where *filter;
    const char *next;
    buffer *error;
} where_parser;

static bool expected(where_parser *parser, const char *what) {
    if (*parser->next)
        buffer_printf(parser->error, "expected %s at '%.40s'", what, parser->next);
    else
        buffer_printf(parser->error, "expected %s at the end", what);
    return false;
}

static bool take_symbol(where_parser *parser, const char *symbol) {
    parser->next += strspn(parser->next, spaces);
    bool found = strncmp(parser->next, symbol, strlen(symbol)) == 0;
    parser->next += found ? strlen(symbol) : 0;
    return found;
}

static bool take_keyword(where_parser *parser, const char *keyword) {
    parser->next += strspn(parser->next, spaces);
    span word = {parser->next, strcspn(parser->next, word_ends)};
    bool found = span_is_word(word, keyword);
    parser->next += found ? word.size : 0;
    return found;
}

// A bare word, or anything between a pair of quotes of one kind.
static bool take_operand(where_parser *parser, const char *what, span *text, bool *quoted) {
    const char *start = parser->next += strspn(parser->next, spaces);
    *quoted = *start && strchr("\"'`", *start);
    const char *end = *quoted ? strchr(start + 1, *start) : start + strcspn(start, word_ends);
    if (!end || end == start)
        return expected(parser, *quoted ? "a closing quote" : what);
    *text = span_between(start + *quoted, end);
    parser->next = end + *quoted;
    return true;
}

static unsigned take_relation(where_parser *parser) {
    static const struct {
        const char *symbol;
        unsigned relation;
    } relations[] = {
        {"<=", IS_LESS | IS_EQUAL},
        {">=", IS_GREATER | IS_EQUAL},
        {"!=", IS_LESS | IS_GREATER},
        {"<>", IS_LESS | IS_GREATER},
        {"==", IS_EQUAL},
        {"=", IS_EQUAL},
        {"<", IS_LESS},
        {">", IS_GREATER},
    };
    for (size_t i = 0; i < COUNT_OF(relations); i++)
        if (take_symbol(parser, relations[i].symbol))
            return relations[i].relation;
    return take_keyword(parser, "has") ? HAS_WORD : 0;
}

static void add_step(where *filter, where_step step) {
    filter->steps = grow_array(filter->steps, &filter->capacity, filter->count + 1, sizeof step);
    filter->steps[filter->count++] = step;
}

static bool take_comparison(where_parser *parser) {
    where_step step = {STEP_COMPARE, .size = 1};
    bool name_quoted;
    if (!take_operand(parser, "a column", &step.name, &name_quoted))
        return false;
    step.relation = take_relation(parser);
    if (!step.relation)
        return expected(parser, "=, !=, <, <=, >, >= or has");
    if (!take_operand(parser, "a value", &step.value, &step.value_quoted))
        return false;
    add_step(parser->filter, step);
    return true;
}

static bool take_series(where_parser *parser, step_kind kind, int depth);

// A comparison, a `not` with its term, or an expression in brackets.
static bool take_term(where_parser *parser, int depth) {
    bool negates = take_keyword(parser, "not") || take_symbol(parser, "!");
    if (!negates && !take_symbol(parser, "("))
        return take_comparison(parser);
    if (depth == DEEPEST_WHERE) {
        buffer_printf(parser->error, "it is nested more than %d deep", DEEPEST_WHERE);
        return false;
    }
    if (!negates)
        return take_series(parser, STEP_OR, depth + 1) &&
               (take_symbol(parser, ")") ||
                expected(parser, *parser->next ? "'and' or 'or'" : "')'"));
    size_t first = parser->filter->count;
    bool is_read = take_term(parser, depth + 1);
    add_step(parser->filter, (where_step){STEP_NOT, .size = parser->filter->count - first + 1});
    return is_read;
}

// Terms joined by `and`, or such series joined by `or`.
static bool take_series(where_parser *parser, step_kind kind, int depth) {
    bool is_or = kind == STEP_OR;
    size_t first = parser->filter->count, operands = 0;
    do {
        if (!(is_or ? take_series(parser, STEP_AND, depth) : take_term(parser, depth)))
            return false;
        operands++;
    } while (take_keyword(parser, is_or ? "or" : "and") ||
             take_symbol(parser, is_or ? "||" : "&&"));
    if (operands > 1)
        add_step(parser->filter, (where_step){kind, .size = parser->filter->count - first + 1});
    return true;
}

static bool take_end(where_parser *parser) {
    if (*parser->next != ')')
        return !*parser->next || expected(parser, "'and' or 'or'");
    buffer_printf(parser->error, "a ')' has no '('");
    return false;
}

where *where_parse(const char *text, buffer *error) {
    where *filter = allocate_zeroed(1, sizeof *filter);
    filter->text = copy_string(span_of(text));
    where_parser parser = {filter, filter->text, error};
    if (take_series(&parser, STEP_OR, 0) && take_end(&parser))
        return filter;
    where_free(filter);
    return NULL;
}

void where_free(where *filter) {
    if (!filter)
        return;
    free(filter->steps);
    free(filter->conditions);
    free(filter->text);
    free(filter);
}
