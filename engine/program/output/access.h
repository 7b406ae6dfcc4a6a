// Who may read and write a file that replaces another.
#pragma once

#include <sys/stat.h>

// Gives a draft, which is ours and private, the owner, group, mode and ACL of the file at `path`,
// whose status is `old`. Where that is not allowed, it gives less access, and never more.
void copy_access(int draft, const char *path, const struct stat *old);
