// What things are called, and the grade of each pass.
#include "core/cells.h"
#include "gradoku.h"

#define NAME_IN(names, value) ((size_t)(value) < COUNT_OF(names) ? (names)[value] : NULL)

static const struct {
    const char *name;
    gradoku_grade grade;
} catalogue[GRADOKU_PASS_COUNT] = {
    [GRADOKU_HIDDEN_SINGLE] = {"hidden_single", GRADOKU_EASY},
    [GRADOKU_NAKED_SINGLE] = {"naked_single", GRADOKU_EASY},
    [GRADOKU_POINTING] = {"pointing", GRADOKU_MEDIUM},
    [GRADOKU_CLAIMING] = {"claiming", GRADOKU_MEDIUM},
    [GRADOKU_NAKED_PAIR] = {"naked_pair", GRADOKU_HARD},
    [GRADOKU_HIDDEN_PAIR] = {"hidden_pair", GRADOKU_HARD},
    [GRADOKU_NAKED_TRIPLE] = {"naked_triple", GRADOKU_HARD},
    [GRADOKU_HIDDEN_TRIPLE] = {"hidden_triple", GRADOKU_HARD},
    [GRADOKU_NAKED_QUAD] = {"naked_quad", GRADOKU_HARD},
    [GRADOKU_HIDDEN_QUAD] = {"hidden_quad", GRADOKU_HARD},
    [GRADOKU_X_WING] = {"x_wing", GRADOKU_EXPERT},
    [GRADOKU_SWORDFISH] = {"swordfish", GRADOKU_EXPERT},
    [GRADOKU_TURBOT_FISH] = {"turbot_fish", GRADOKU_EXPERT},
    [GRADOKU_XY_WING] = {"xy_wing", GRADOKU_EXPERT},
    [GRADOKU_XYZ_WING] = {"xyz_wing", GRADOKU_EXPERT},
    [GRADOKU_W_WING] = {"w_wing", GRADOKU_EXPERT},
    [GRADOKU_JELLYFISH] = {"jellyfish", GRADOKU_EXPERT},
    [GRADOKU_X_CHAIN] = {"x_chain", GRADOKU_MASTER},
    [GRADOKU_XY_CHAIN] = {"xy_chain", GRADOKU_MASTER},
    [GRADOKU_AIC] = {"aic", GRADOKU_MASTER},
    [GRADOKU_TRIAL] = {"trial", GRADOKU_EXTREME},
    [GRADOKU_NESTED_TRIAL] = {"nested_trial", GRADOKU_MONSTER},
};

gradoku_grade gradoku_pass_grade(gradoku_pass pass) {
    if (pass < 0)
        return GRADOKU_EASY;
    return pass < GRADOKU_PASS_COUNT ? catalogue[pass].grade : GRADOKU_BEYOND;
}

const char *gradoku_pass_name(gradoku_pass pass) {
    if (pass == GRADOKU_NONE)
        return "none";
    if (pass == GRADOKU_SEARCH)
        return "search";
    return pass >= 0 && pass < GRADOKU_PASS_COUNT ? catalogue[pass].name : NULL;
}

const char *gradoku_grade_name(gradoku_grade grade) {
    static const char *const names[] = {"easy",   "medium",  "hard",    "expert",
                                        "master", "extreme", "monster", "beyond"};
    return NAME_IN(names, grade);
}

const char *gradoku_status_name(gradoku_status status) {
    static const char *const names[] = {"ok", "multiple", "unsolvable", "conflict", "malformed"};
    return NAME_IN(names, status);
}

const char *gradoku_variant_name(gradoku_variant variant) {
    static const char *const names[] = {"classic", "diagonal"};
    return NAME_IN(names, variant);
}

const char *gradoku_symmetry_name(gradoku_symmetry symmetry) {
    static const char *const names[] = {"none",   "rotate180", "rotate90",
                                        "mirror", "flip",      "transpose"};
    return NAME_IN(names, symmetry);
}

const char *gradoku_isa_name(gradoku_isa isa) {
    static const char *const names[] = {"auto", "portable", "avx2", "avx512"};
    return NAME_IN(names, isa);
}

const char *gradoku_error_message(gradoku_error error) {
    static const char *const messages[] = {
        [GRADOKU_SUCCESS] = "success",
        [GRADOKU_ERROR_ARGUMENT] = "invalid argument",
        [GRADOKU_ERROR_MEMORY] = "out of memory",
        [GRADOKU_ERROR_ISA] = "instruction set not available",
        [GRADOKU_ERROR_UNKNOWN_PASS] = "unknown pass or order",
        [GRADOKU_ERROR_REPEATED_PASS] = "pass listed twice",
        [GRADOKU_ERROR_IMPOSSIBLE] = "no puzzle can meet the request",
        [GRADOKU_ERROR_STOPPED] = "stopped on request",
    };
    const char *message = NAME_IN(messages, error);
    return message ? message : "unknown error";
}

const char *gradoku_version(void) {
    return GRADOKU_VERSION;
}
