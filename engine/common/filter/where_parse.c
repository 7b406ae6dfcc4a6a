// Turns the text of an expression into postfix steps, by the shunting-yard method.
#include "filter/where_parse.h"

#include <stdlib.h>

static const char spaces[] = " \t\r\n";
static const char word_ends[] = " \t\r\n()<>=!&|\"'`";

typedef struct {
    where *filter;
    const char *next;
    buffer *error;
    step_kind waiting[DEEPEST_WHERE];
    size_t depth;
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

static bool push(where_parser *parser, step_kind kind) {
    if (parser->depth == DEEPEST_WHERE) {
        buffer_printf(parser->error, "it is nested more than %d deep", DEEPEST_WHERE);
        return false;
    }
    parser->waiting[parser->depth++] = kind;
    return true;
}

// Emits the waiting operators that bind at least as tightly as `kind`.
static void unwind(where_parser *parser, step_kind kind) {
    while (parser->depth > 0 && parser->waiting[parser->depth - 1] >= kind)
        add_step(parser->filter, (where_step){.kind = parser->waiting[--parser->depth]});
}

static bool take_comparison(where_parser *parser) {
    where_step step = {.kind = STEP_COMPARE};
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

// A comparison with the `not`s and brackets around it.
static bool take_term(where_parser *parser) {
    for (;;) {
        bool negates = take_keyword(parser, "not") || take_symbol(parser, "!");
        if (!negates && !take_symbol(parser, "("))
            break;
        if (!push(parser, negates ? STEP_NOT : STEP_OPEN))
            return false;
    }
    if (!take_comparison(parser))
        return false;
    while (take_symbol(parser, ")")) {
        unwind(parser, STEP_OR);
        if (parser->depth == 0) {
            buffer_printf(parser->error, "a ')' has no '('");
            return false;
        }
        parser->depth--;
    }
    return true;
}

static bool take_expression(where_parser *parser) {
    while (take_term(parser)) {
        if (!*parser->next) {
            unwind(parser, STEP_OR);
            return parser->depth == 0 || expected(parser, "')'");
        }
        bool both = take_keyword(parser, "and") || take_symbol(parser, "&&");
        if (!both && !take_keyword(parser, "or") && !take_symbol(parser, "||"))
            return expected(parser, "'and' or 'or'");
        unwind(parser, both ? STEP_AND : STEP_OR);
        if (!push(parser, both ? STEP_AND : STEP_OR))
            break;
    }
    return false;
}

where *where_parse(const char *text, buffer *error) {
    where *filter = allocate_zeroed(1, sizeof *filter);
    filter->text = copy_string(span_of(text));
    if (take_expression(&(where_parser){.filter = filter, .next = filter->text, .error = error}))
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
