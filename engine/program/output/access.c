#include "output/access.h"

#include "base/buffer.h"

#include <errno.h>
#include <sys/xattr.h>
#include <unistd.h>

static const char acl_name[] = "system.posix_acl_access";

enum { LARGEST_ATTRIBUTE = 1 << 16 };

static bool means_no_acl(int error) {
    return error == ENODATA || error == ENOTSUP;
}

// For a draft in another group. Each group's members are "others" to one of the two files, so both
// classes get only the rights that both had.
static mode_t without_group(mode_t mode) {
    mode_t shared = mode & mode >> 3 & S_IRWXO;
    return (mode & S_IRWXU) | shared << 3 | shared;
}

void copy_access(int draft, const char *path, const struct stat *old) {
    scoped_buffer acl = {0};
    ssize_t size =
        getxattr(path, acl_name, buffer_reserve(&acl, LARGEST_ATTRIBUTE), LARGEST_ATTRIBUTE);
    bool is_plain = size < 0 && means_no_acl(errno);
    bool has_group = fchown(draft, (uid_t)-1, old->st_gid) == 0;
    mode_t mode = old->st_mode & (S_IRWXU | S_IRWXG | S_IRWXO);
    // The draft may have an ACL from its folder. An ACL can also deny, so if the old one cannot
    // be kept, only the owner is known to have had access.
    if (is_plain && (fremovexattr(draft, acl_name) == 0 || means_no_acl(errno)))
        mode = has_group ? mode : without_group(mode);
    else if (size < 0 || !has_group || fsetxattr(draft, acl_name, acl.data, (size_t)size, 0) != 0)
        mode &= S_IRWXU;
    fchmod(draft, mode);
    // Only root may give a file away. For anyone else it stays with the user who wrote it.
    (void)!fchown(draft, old->st_uid, (gid_t)-1);
}
