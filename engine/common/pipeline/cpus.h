// How many threads are worth starting.
#ifndef GRADOKU_PIPELINE_CPUS_H
#define GRADOKU_PIPELINE_CPUS_H

// Those that the calling thread may run on.
int allowed_cpus(void);

// Of so many, those that the process's cgroup quota lets it use.
int usable_cpus(int allowed);

// OMP_NUM_THREADS, or else that.
int default_threads(int allowed);

// The tightest CPU quota, rounded up, on the cgroups listed in the file `membership` and on their
// ancestors under the folder `root`. Zero if there is none.
int cgroup_cpu_quota(const char *membership, const char *root);

#endif
