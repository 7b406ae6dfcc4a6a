// An explanation as one line of JSON, which docs/explain.md defines.
#ifndef GRADOKU_EXPLAIN_JSON_H
#define GRADOKU_EXPLAIN_JSON_H

#include "explain/account.h"
#include "io/output.h"

void write_json(output *out, const account *story);

#endif
