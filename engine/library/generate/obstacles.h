// What the definitions rule out, and what experience shows to be very rare.
#ifndef GRADOKU_GENERATE_OBSTACLES_H
#define GRADOKU_GENERATE_OBSTACLES_H

#include "generate/plan.h"

// Null, or why no puzzle can meet the request that the plan was made from.
const char *gk_find_obstacle(const gk_plan *plan, const gradoku_request *request);

// Null, or why puzzles that meet the plan are too rare to expect.
const char *gk_plan_warning(const gk_plan *plan);

#endif
