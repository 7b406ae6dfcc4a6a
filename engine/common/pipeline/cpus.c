// Counts the CPUs that a process may use.
#include "pipeline/pipeline.h"

#include <limits.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// The nth number in a small file; zero where there is none, as for "max".
static long long number_in(const char *folder, const char *name, int index) {
    char path[PATH_MAX + 32], text[64];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "r");
    if (!file)
        return 0;
    long long number = 0;
    char *next = fgets(text, sizeof text, file);
    for (int i = 0; next && i <= index; i++)
        number = strtoll(next, &next, 10);
    fclose(file);
    return number;
}

static int quota_of(const char *folder, bool version_2) {
    long long quota = number_in(folder, version_2 ? "cpu.max" : "cpu.cfs_quota_us", 0);
    if (quota <= 0)
        return 0;
    long long period =
        version_2 ? number_in(folder, "cpu.max", 1) : number_in(folder, "cpu.cfs_period_us", 0);
    if (period <= 0 || quota / period >= MAX_THREADS)
        return 0;
    return (int)((quota + period - 1) / period);
}

static int tighter(int limit, int other) {
    return limit == 0 || (other > 0 && other < limit) ? other : limit;
}

static int quota_of_ancestry(const char *root, const char *group, bool version_2) {
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s%s%s", root, version_2 ? "" : "/cpu", group);
    int quota = 0;
    for (char *end = folder + strlen(folder); end && end >= folder + strlen(root);
         end = strrchr(folder, '/')) {
        *end = '\0';
        quota = tighter(quota, quota_of(folder, version_2));
    }
    return quota;
}

static bool lists_cpu(const char *controllers) {
    char list[256];
    snprintf(list, sizeof list, ",%s,", controllers);
    return strstr(list, ",cpu,");
}

// Each line is ID:CONTROLLERS:GROUP, with no controllers for version 2.
int cgroup_cpu_quota(const char *membership, const char *root) {
    FILE *file = fopen(membership, "r");
    if (!file)
        return 0;
    int quota = 0;
    char line[PATH_MAX / 2];
    while (fgets(line, sizeof line, file)) {
        char *group = line;
        strsep(&group, ":");
        const char *controllers = strsep(&group, ":");
        if (!group || (*controllers && !lists_cpu(controllers)))
            continue;
        group[strcspn(group, "\n")] = '\0';
        quota = tighter(quota, quota_of_ancestry(root, group, !*controllers));
    }
    fclose(file);
    return quota;
}

int allowed_cpus(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

// Reading it takes as long as a small call from Python does, so it is read once.
static int own_quota(void) {
    static atomic_int quota = -1;
    if (quota < 0)
        quota = cgroup_cpu_quota("/proc/self/cgroup", "/sys/fs/cgroup");
    return quota;
}

int usable_cpus(int allowed) {
    return tighter(tighter(MAX_THREADS, allowed), own_quota());
}

// Dask and torchrun set OMP_NUM_THREADS for their workers.
int default_threads(int allowed) {
    const char *setting = getenv("OMP_NUM_THREADS");
    long wanted = setting ? strtol(setting, NULL, 10) : 0;
    return wanted <= 0 ? usable_cpus(allowed) : wanted < MAX_THREADS ? (int)wanted : MAX_THREADS;
}
