// What scripts/rate-cluster asks of the program.
#pragma once

#include "options/command.h"

// Reads the script's command line, and refuses what cannot be sharded. The plan goes to descriptor
// 3, as assignments for bash; the script says what each variable means.
extern const command plan_cluster_command;

// Writes the header on standard input, and then the text of FOLDER/1.gz, 2.gz and so on, to the
// path. A summary, unless that is null, gets the text of FOLDER/summary.gz. Returns the exit
// status.
int merge_cluster(const char *folder, uint64_t shards, const char *path, const char *summary_path);
