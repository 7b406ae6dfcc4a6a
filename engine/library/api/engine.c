// Making an engine, and telling it how to stop and how to share.
#include "api/dispatch.h"

gradoku_error gradoku_engine_new(gradoku_variant variant, gradoku_isa isa,
                                 gradoku_engine **engine) {
    if (!engine)
        return GRADOKU_ERROR_ARGUMENT;
    *engine = NULL;
    if (!gradoku_variant_name(variant) || !gradoku_isa_name(isa))
        return GRADOKU_ERROR_ARGUMENT;
    if (isa == GRADOKU_ISA_AUTO)
        for (isa = GRADOKU_ISA_GFNI; !gk_build_for(isa).kernels;)
            isa--;
    gk_build build = gk_build_for(isa);
    if (!build.kernels)
        return GRADOKU_ERROR_ISA;

    gradoku_engine *made = calloc(1, sizeof *made);
    if (!made ||
        !(made->rater = gk_engine_memory(made, &made->rater, build.rating[variant]->bytes)) ||
        !(made->searcher = gk_engine_memory(made, &made->searcher, build.search->bytes))) {
        gradoku_engine_free(made);
        return GRADOKU_ERROR_MEMORY;
    }
    gk_geometry_init(&made->geometry, variant);
    made->isa = isa;
    made->kernels = build.kernels;
    made->search = build.search;
    made->rating = build.rating[variant];
    for (int i = 0; i < JOB_PUZZLES; i++)
        made->every_puzzle[i] = (uint16_t)i;
    *engine = made;
    return GRADOKU_SUCCESS;
}

gradoku_isa gradoku_engine_isa(const gradoku_engine *engine) {
    return engine->isa;
}

void gradoku_engine_stop_when(gradoku_engine *engine, gradoku_stop_check *should_stop,
                              void *context) {
    if (engine)
        engine->stopping = (gk_stopping){should_stop, context};
}

void gradoku_engine_share_with(gradoku_engine *engine, gradoku_share *share, void *context) {
    if (!engine)
        return;
    engine->share = share;
    engine->share_context = context;
}
