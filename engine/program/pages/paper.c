#include "pages/paper.h"

#include "base/buffer.h"
#include "idioms.h"

#include <math.h>

const paper loose_sheet = {210, 279, 15, 15, 4, 3, 4};

static const struct {
    const char *name, *size;
} named[] = {{"a4", "210x297mm"}, {"a5", "148x210mm"}, {"letter", "8.5x11"}, {"6x9", "6x9"}, {0}};

static const struct {
    const char *name;
    double millimetres;
} units[] = {{"", 25.4}, {"in", 25.4}, {"cm", 10}, {"mm", 1}};

const char *paper_name(int index) {
    return named[index].name;
}

static bool lay_out(double width, double height, paper *size) {
    enum { ANSWER_WIDTH = 50, ANSWER_HEIGHT = 58, TOP_AND_BOTTOM = 40 };
    *size = width >= 190   ? (paper){width, height, 22, 14, .usual_per_page = 4}
            : width >= 135 ? (paper){width, height, 20, 12, .usual_per_page = 2}
                           : (paper){width, height, 15, 9, .usual_per_page = 1};
    if (!(fmin(width, height) >= 80 && fmax(width, height) <= 1000))
        return false;
    size->usual_per_page = height < 190 ? 1 : size->usual_per_page;
    size->answers_across =
        (size_t)fmax((width - size->inner_margin - size->outer_margin) / ANSWER_WIDTH, 2);
    size->answers_down = (size_t)fmax((height - TOP_AND_BOTTOM) / ANSWER_HEIGHT + 0.1, 1);
    return true;
}

bool read_paper(const char *text, paper *size) {
    for (int index = 0; named[index].name; index++)
        text = span_is_word(span_of(text), named[index].name) ? named[index].size : text;
    const char *sign = strpbrk(text, "xX"),
               *unit = sign ? sign + 1 + strspn(sign + 1, "0123456789. ") : "";
    double width, height;
    if (!sign || !span_to_number(span_trim(span_between(text, sign)), &width) ||
        !span_to_number(span_trim(span_between(sign + 1, unit)), &height))
        return false;
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (span_is_word(span_of(unit), units[i].name))
            return lay_out(width * units[i].millimetres, height * units[i].millimetres, size);
    return false;
}
