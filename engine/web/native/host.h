// What passes between the module and native.js.
#pragma once

#include "filter/query.h"
#include "grids/given.h"

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(#name))) name
#define IMPORT(name) __attribute__((import_module("host"), import_name(#name))) name
#else // Linters read the source as if for their own machine.
#define EXPORT(name) name
#define IMPORT(name) name
#endif

// Ends the call with an exception. The module cannot be used again.
_Noreturn void IMPORT(host_give_up)(const char *message);

// Hands over `current`, which has so many rows. True if no more are wanted.
bool IMPORT(host_take_rows)(size_t count);

// A call's arguments are texts, which it takes one by one. A missing one has null data.
span next_text(void);

// What a call gives back. If it returns false, this says why.
extern buffer reply;

// What the last `begin_call` set up, and the rows in hand.
extern schema table;
extern query wanted;
extern const rows *current;

gradoku_engine *the_engine(void);

// Takes the text of a puzzle, and if the table has positions that of its marks too. Returns the
// first.
span next_puzzle(likeness inside, gradoku_grid *puzzle, gradoku_marks *ruled_out, refusal *why);
