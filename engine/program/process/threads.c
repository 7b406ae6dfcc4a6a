#include "process/threads.h"

#include "idioms.h"
#include "pipeline/pipeline.h"
#include "process/exit.h"

#include <omp.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/resource.h>

enum { ENOUGH_STACK = 1 << 21 };

static _Atomic int threads_starting;

// OpenMP has no way to report that it cannot make a thread: libgomp prints the cause and calls
// exit.
static void explain_exit(void) {
    if (threads_starting > 0)
        fail("cannot start %d threads; ask for fewer with -j, or raise the limit on processes or "
             "memory (ulimit -u, ulimit -v)",
             threads_starting);
}

// OpenMP reads its settings before main starts, and a hard limit cannot be raised, so neither can
// be changed from here.
static bool may_have_small_stack(void) {
    static const char *const settings[] = {"OMP_STACKSIZE", "OMP_STACKSIZE_ALL", "GOMP_STACKSIZE",
                                           "KMP_STACKSIZE"};
    for (size_t i = 0; i < COUNT_OF(settings); i++)
        if (getenv(settings[i]))
            return true;
    struct rlimit limit;
    return getrlimit(RLIMIT_STACK, &limit) == 0 && limit.rlim_cur < ENOUGH_STACK;
}

bool call_with_enough_stack(void *(*work)(void *context), void *context) {
    if (!may_have_small_stack()) {
        work(context);
        return true;
    }
    pthread_t thread;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, ENOUGH_STACK);
    bool started = pthread_create(&thread, &attributes, work, context) == 0;
    pthread_attr_destroy(&attributes);
    return started && pthread_join(thread, NULL) == 0;
}

static void *work_as(void *context) {
    const worker *self = context;
    pipeline_work(self->pipeline, self->index);
    return NULL;
}

// The first thread has had enough stack since main, and does the share of any that gets none.
static void work_on_all_threads(pipeline *line, int threads) {
    static atomic_flag watching = ATOMIC_FLAG_INIT;
    if (!atomic_flag_test_and_set(&watching))
        atexit(explain_exit);
    threads_starting = threads;
#pragma omp parallel num_threads(threads)
    {
        threads_starting = 0;
        worker self = {omp_get_thread_num(), line};
        if (self.index == 0)
            work_as(&self);
        else
            call_with_enough_stack(work_as, &self);
    }
}

const crew openmp_crew = {.run = work_on_all_threads};

// Where OpenMP binds threads, it has already confined this one to a single CPU.
int program_threads(int asked) {
    int allowed = omp_get_num_procs(), most = usable_cpus(allowed) + 1;
    int wanted = asked ? asked : default_threads(allowed);
    return wanted < most ? wanted : most;
}
