#include "process/threads.h"

#include "pipeline/cpus.h"
#include "process/exit.h"

#include <omp.h>
#include <pthread.h>
#include <stdlib.h>

static _Atomic int threads_starting;

// OpenMP has no way to report that it cannot make a thread: libgomp prints the cause and calls
// exit.
static void explain_exit(void) {
    if (threads_starting > 0)
        fail("cannot start %d threads; ask for fewer with -j, or raise the limit on processes or "
             "memory (ulimit -u, ulimit -v)",
             threads_starting);
}

static void watch_exit(void) {
    atexit(explain_exit);
}

static void work_on_all_threads(void *context, pipeline *line, int threads) {
    (void)context;
    static pthread_once_t watching = PTHREAD_ONCE_INIT;
    pthread_once(&watching, watch_exit);
    threads_starting = threads;
#pragma omp parallel num_threads(threads)
    {
        threads_starting = 0;
        pipeline_work(line, omp_get_thread_num());
    }
}

const crew openmp_crew = {.run = work_on_all_threads};

// Where OpenMP binds threads, it has already confined this one to a single CPU.
int program_threads(int asked) {
    int allowed = omp_get_num_procs(), most = usable_cpus(allowed) + 1;
    int wanted = asked ? asked : default_threads(allowed);
    return wanted < most ? wanted : most;
}
