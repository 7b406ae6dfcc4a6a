// What a job asks of the library's generator, once its filter is taken into account.
#ifndef GRADOKU_TASKS_REQUESTS_H
#define GRADOKU_TASKS_REQUESTS_H

#include "filter/query.h"

// Steers the request by what the query's condition demands. False, with the reason in `error`, if
// no puzzle can meet both. Otherwise `*rarity` is null, or says why such puzzles are very rare.
bool fit_request(gradoku_request *request, const query *wanted, const char **rarity, buffer *error);

#endif
