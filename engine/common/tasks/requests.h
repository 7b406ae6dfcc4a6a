// What `generate` asks of the library, and whether it can be had.
#ifndef GRADOKU_TASKS_REQUESTS_H
#define GRADOKU_TASKS_REQUESTS_H

#include "generating/options.h"
#include "jobs/filters.h"

gradoku_request request_for(const generate_options *own, int part, const filters *sieve);

// Refuses what is impossible and warns of what is very rare, taking --where into account.
void check_requests(const generate_options *own, const filters *sieve);

#endif
