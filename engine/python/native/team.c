// The calling thread works like any other, and starts a helper only when there is work to spare. So
// a small call starts no thread, unless it meets puzzles that the library offers to share.
#include "native/team.h"

#include "pipeline/pace.h"

enum { KEPT_POOLS = 256 };

static const double seconds_between_looks = 0.1;

// By variant. Making an engine takes longer than a small call does. There is no lock, as another
// thread might hold it during a fork.
static _Atomic(engine_pool *) kept_pools[2][KEPT_POOLS];

static engine_pool *borrow_pool(gradoku_variant variant) {
    engine_pool *pool = NULL;
    for (int i = 0; i < KEPT_POOLS && !pool; i++)
        pool = atomic_exchange(&kept_pools[variant][i], NULL);
    if (!pool && (pool = calloc(1, sizeof *pool)))
        pool->variant = variant;
    return pool;
}

// Work that gave up may have left its engines in the middle of a call.
static void return_pool(engine_pool *pool, bool is_sound) {
    for (int i = 0; is_sound && i < KEPT_POOLS && pool; i++)
        pool = atomic_exchange(&kept_pools[pool->variant][i], pool);
    if (pool)
        engine_pool_free(pool);
    free(pool);
}

gradoku_engine *team_engine(team *self, const worker *thread) {
    gradoku_engine *engine = engine_for(self->engines, thread);
    gradoku_engine_stop_when(engine, team_should_stop, self);
    return engine;
}

// False if the watch has raised an exception.
static bool tell_watch(const team *self) {
    if (self->watch == Py_None)
        return true;
    PyObject *answer = PyObject_CallFunction(self->watch, "n", (Py_ssize_t)self->done);
    Py_XDECREF(answer);
    return answer;
}

static void leave_python(team *self, PyGILState_STATE before) {
    PyErr_Fetch(&self->exception[0], &self->exception[1], &self->exception[2]);
    self->is_stopped = self->exception[0];
    leave_gil(before, true);
}

void team_warn(team *self, const char *format, const char *text) {
    PyGILState_STATE before = PyGILState_Ensure();
    PyErr_WarnFormat(PyExc_RuntimeWarning, 2, format, text);
    leave_python(self, before);
}

// Python runs signal handlers, such as that of Ctrl-C, only when the calling thread asks it to.
static void look_up(void *context) {
    team *self = context;
    if (self->is_stopped || !pthread_equal(pthread_self(), self->caller) ||
        clock_seconds() < self->next_look)
        return;
    PyGILState_STATE before = PyGILState_Ensure();
    if (PyErr_CheckSignals() == 0)
        tell_watch(self);
    leave_python(self, before);
    self->next_look = clock_seconds() + seconds_between_looks;
}

int team_should_stop(void *context) {
    look_up(context);
    return ((team *)context)->is_stopped;
}

bool team_run(team *self, void (*work)(void *team)) {
    self->crew = (crew){.look_up = look_up, self};
    self->caller = pthread_self();
    self->next_look = clock_seconds() + seconds_between_looks;
    self->engines = borrow_pool(self->variant);
    PyThreadState *python = PyEval_SaveThread();
    gradoku_error error = self->engines ? attempt(work, self) : GRADOKU_ERROR_MEMORY;
    for (int i = 0; !error && i < self->threads; i++) // A check must not outlive its context.
        gradoku_engine_stop_when(self->engines->of_worker[i], NULL, NULL);
    return_pool(self->engines, !error);
    PyEval_RestoreThread(python);

    if (self->exception[0])
        PyErr_Restore(self->exception[0], self->exception[1], self->exception[2]);
    else if (error)
        PyErr_SetString(error == GRADOKU_ERROR_MEMORY ? PyExc_MemoryError : PyExc_ValueError,
                        gradoku_error_message(error));
    return !PyErr_Occurred() && tell_watch(self);
}

static size_t lesser(size_t one, size_t other) {
    return one < other ? one : other;
}

// Blocks shrink as the work runs out, so that all threads finish together.
static bool deal(void *context, void *block, worker *Py_UNUSED(thread)) {
    team *self = context;
    size_t left = self->task.count - self->dealt, size = left / (size_t)self->threads;
    size = lesser(size > self->task.smallest_block ? size : self->task.smallest_block,
                  lesser(left, self->pace));
    *(dealt_items *)block = (dealt_items){self->dealt, self->dealt + size, clock_seconds()};
    self->dealt += size;
    return size < left && !self->is_stopped;
}

static bool count_done(void *context, void *block, worker *Py_UNUSED(thread)) {
    team *self = context;
    const dealt_items *items = block;
    size_t size = items->end - items->begin;
    self->done += size;
    if (self->watch != Py_None)
        self->pace = lesser(next_wary_block_size(size, clock_seconds() - items->start, -1),
                            self->task.largest_block);
    look_up(self);
    return true;
}

void run_blocks(void *context) {
    team *self = context;
    self->pace = self->watch == Py_None ? self->task.largest_block : 1;
    pipeline_plan plan = self->task.plan;
    plan.stages[0] = (pipeline_stage){deal, true};
    plan.stages[MAX_STAGES - 1] = (pipeline_stage){count_done, false};
    plan.context = self;
    plan.threads = self->threads;
    if (self->task.count > 0)
        pipeline_run(&plan, &self->crew);
}

int as_team(PyObject *tuple, void *made) {
    int diagonal, threads;
    PyObject *watch;
    if (!PyArg_ParseTuple(tuple, "piO", &diagonal, &threads, &watch))
        return false;
    *(team *)made = (team){diagonal ? GRADOKU_DIAGONAL : GRADOKU_CLASSIC,
                           threads ? threads : default_threads(allowed_cpus()), .watch = watch};
    return true;
}
