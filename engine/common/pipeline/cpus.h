// How many threads are worth starting.
#ifndef GRADOKU_PIPELINE_CPUS_H
#define GRADOKU_PIPELINE_CPUS_H

// For a request of zero, OMP_NUM_THREADS, or else the CPUs that this process may run on within its
// cgroup quota. A request is cut to one more than those CPUs: a spare thread can work while another
// waits for a file, but more only make the blocks smaller, which costs time.
int threads_to_use(int asked);

// The tightest CPU quota, rounded up, on the cgroups listed in the file `membership` and on their
// ancestors under the folder `root`. Zero if there is none.
int cgroup_cpu_quota(const char *membership, const char *root);

#endif
