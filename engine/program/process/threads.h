// The program's threads, which are OpenMP's.
#pragma once

#include "pipeline/pipeline.h"

extern const crew openmp_crew;

// Calls `work` here, or on a thread of its own if the user's settings may have left this one too
// little stack for the kernels. False if that thread could not be started.
bool call_with_enough_stack(void *(*work)(void *context), void *context);

// For a request of zero, the default. Any is cut to one more than the CPUs: a spare thread can work
// while another waits for a file, but more only make the blocks smaller, which costs time.
int program_threads(int asked);
