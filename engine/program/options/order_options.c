#include "options/order_options.h"

#include "columns/values.h"
#include "process/exit.h"
#include "text/figures.h"

const char *pass_at(int place) {
    return place < GRADOKU_PASS_COUNT ? gradoku_pass_name(gradoku_pass_at_rank(place)) : NULL;
}

const char *order_word_at(int place) {
    int orders = 0;
    while (gradoku_order_name((size_t)orders))
        orders++;
    return place < orders ? gradoku_order_name((size_t)place) : pass_at(place - orders);
}

static const char *pass_names(buffer *names) {
    for (int place = 0; pass_at(place); place++)
        list_name(names, pass_at(place));
    return buffer_string(names);
}

static void blank_comments(buffer *text) {
    bool in_comment = false;
    for (size_t i = 0; i < text->size; i++) {
        in_comment = text->data[i] == '#' || (in_comment && !is_line_end(text->data[i]));
        if (in_comment)
            text->data[i] = ' ';
    }
}

void set_order(void *target, const char *value, const option_row *option) {
    scoped_buffer file = *value == '@' ? read_option_file(value + 1) : formatted("%s", value);
    if (*value == '@')
        blank_comments(&file);
    const char *bad = "";
    gradoku_error error = gradoku_order_parse(buffer_string(&file), target, &bad);
    int length = (int)strcspn(bad, ", \t\r\n");
    if (error == GRADOKU_ERROR_REPEATED_PASS)
        fail_usage(gradoku_find_pass(bad, (size_t)length) == GRADOKU_NONE
                       ? "--%s: %.*s has passes that are listed already"
                       : "--%s lists %.*s twice",
                   option->name, length, bad);
    if (error == GRADOKU_ERROR_ABSENT_PASS)
        fail_usage("--%s: -%.*s must take passes out of those before it, and leave one",
                   option->name, length, bad);
    if (error == GRADOKU_SUCCESS)
        return;
    buffer orders = {0};
    for (size_t i = 0; gradoku_order_name(i); i++)
        list_name(&orders, gradoku_order_name(i));
    fail_usage("--%s: there is no pass or order '%.*s'; the orders are %s; the passes are %s",
               option->name, length, bad, buffer_string(&orders), pass_names(&(buffer){0}));
}

void set_pass(void *target, const char *value, const option_row *option) {
    gradoku_pass pass = gradoku_find_pass(value, strlen(value));
    if (pass == GRADOKU_NONE)
        fail_usage("--%s: there is no pass '%s'; the passes are %s", option->name, value,
                   pass_names(&(buffer){0}));
    *(gradoku_pass *)target = pass;
}

void cut_order(gradoku_order *order, gradoku_pass last) {
    if (last == GRADOKU_NONE)
        return;
    int position = gradoku_order_position(order, last);
    if (position < 0) {
        buffer names = {0};
        for (int i = 0; i < order->length; i++)
            list_name(&names, gradoku_pass_name(order->passes[i]));
        fail_usage("--up-to: the order has no %s; it has %s", gradoku_pass_name(last),
                   buffer_string(&names));
    }
    order->length = (uint8_t)(position + 1);
}

void warn_of_inflated_grades(const gradoku_order *order) {
    for (int position = 1; position < order->length; position++) {
        gradoku_pass before = order->passes[position - 1], after = order->passes[position];
        if (gradoku_pass_grade(before) > gradoku_pass_grade(after)) {
            say("warning: the order tries %s before the easier %s, which inflates grades",
                gradoku_pass_name(before), gradoku_pass_name(after));
            return;
        }
    }
}

const char *grade_at(int place) {
    return gradoku_grade_name((gradoku_grade)place);
}
