#include "geom/pending-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

void bt_pending_file_clear(BtPendingFile *file)
{
    if (file->stream)
        fclose(file->stream);
    if (file->path)
        g_unlink(file->path);
    g_free(file->path);
    g_free(file->target);
}

/* Where a chain of links ends, even if nothing is there yet. It must not be a ring. */
static char *follow_links(const char *path)
{
    g_autofree char *link = g_file_read_link(path, NULL);
    if (!link)
        return g_strdup(path);
    g_autofree char *folder = g_path_get_dirname(path), *beside = g_build_filename(folder, link, NULL);
    return follow_links(g_path_is_absolute(link) ? link : beside);
}

bool bt_pending_file_open(BtPendingFile *file, const char *path)
{
    GStatBuf existing;
    bool exists = g_stat(path, &existing) == 0;
    if (exists && S_ISDIR(existing.st_mode)) {
        errno = EISDIR;
        return false;
    }
    if (exists ? g_access(path, W_OK) != 0 : errno != ENOENT)
        return false;

    /* A link stays a link: the file that it names is replaced. */
    file->target = follow_links(path);
    g_autofree char *folder = g_path_get_dirname(file->target);
    g_autofree char *name = g_build_filename(folder, BT_PENDING_PREFIX "XXXXXX", NULL);
    int descriptor = g_mkstemp_full(name, O_WRONLY | O_CLOEXEC, exists ? (int)existing.st_mode & 0777 : 0666);
    if (descriptor < 0)
        return false;
    file->path = g_steal_pointer(&name);
    if (exists) {
        /* As far as the user and the file system allow. The umask may have taken permissions away. */
        if (fchown(descriptor, existing.st_uid, existing.st_gid) != 0)
            (void)!fchown(descriptor, (uid_t)-1, existing.st_gid);
        fchmod(descriptor, existing.st_mode & 0777);
    }
    file->stream = fdopen(descriptor, "wb");
    return file->stream != NULL;
}

bool bt_pending_file_commit(BtPendingFile *file)
{
    if (fflush(file->stream) != 0 || g_fsync(fileno(file->stream)) != 0 ||
        g_rename(file->path, file->target) != 0)
        return false;
    g_clear_pointer(&file->path, g_free);
    return true;
}
