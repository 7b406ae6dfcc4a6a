#include "output/access.h"

#include "base/buffer.h"

#include <errno.h>
#include <unistd.h>

// For a draft in another group. Each group's members are "others" to one of the two files, so both
// classes get only the rights that both had.
static mode_t without_group(mode_t mode) {
    mode_t shared = mode & mode >> 3 & S_IRWXO;
    return (mode & S_IRWXU) | shared << 3 | shared;
}

typedef enum { NO_ACL, ACL_KEPT, ACL_LOST } acl_outcome;

// Each of these gives the draft the ACL of the old file, in place of any from its folder.
#ifdef __APPLE__
#include <sys/acl.h>

static acl_outcome copy_acl(int draft, const char *path, bool has_group) {
    acl_t old = acl_get_file(path, ACL_TYPE_EXTENDED);
    bool is_plain = !old && (errno == ENOENT || errno == ENOTSUP);
    acl_t wanted = is_plain ? acl_init(0) : old;
    bool is_set =
        wanted && (is_plain || has_group) &&
        (acl_set_fd_np(draft, wanted, ACL_TYPE_EXTENDED) == 0 || (is_plain && errno == ENOTSUP));
    if (wanted)
        acl_free(wanted);
    return !is_set ? ACL_LOST : is_plain ? NO_ACL : ACL_KEPT;
}
#else
#include <sys/xattr.h>

static bool means_no_acl(int error) {
    return error == ENODATA || error == ENOTSUP;
}

static acl_outcome copy_acl(int draft, const char *path, bool has_group) {
    enum { LARGEST_ATTRIBUTE = 1 << 16 };
    static const char name[] = "system.posix_acl_access";
    scoped_buffer acl = {0};
    ssize_t size = getxattr(path, name, buffer_reserve(&acl, LARGEST_ATTRIBUTE), LARGEST_ATTRIBUTE);
    if (size < 0)
        return means_no_acl(errno) && (fremovexattr(draft, name) == 0 || means_no_acl(errno))
                   ? NO_ACL
                   : ACL_LOST;
    return has_group && fsetxattr(draft, name, acl.data, (size_t)size, 0) == 0 ? ACL_KEPT
                                                                               : ACL_LOST;
}
#endif

void copy_access(int draft, const char *path, const struct stat *old) {
    bool has_group = fchown(draft, (uid_t)-1, old->st_gid) == 0;
    mode_t mode = old->st_mode & (S_IRWXU | S_IRWXG | S_IRWXO);
    acl_outcome acl = copy_acl(draft, path, has_group);
    // An ACL can also deny, so if the old one cannot be kept, only the owner is known to have had
    // access.
    fchmod(draft, acl == ACL_LOST ? mode & S_IRWXU : has_group ? mode : without_group(mode));
    // Only root may give a file away. For anyone else it stays with the user who wrote it.
    (void)!fchown(draft, old->st_uid, (gid_t)-1);
}
