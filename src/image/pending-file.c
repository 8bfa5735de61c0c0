#include "image/pending-file.h"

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
    file->target = exists ? realpath(path, NULL) : g_strdup(path);
    if (!file->target)
        return false;
    g_autofree char *folder = g_path_get_dirname(file->target);
    g_autofree char *name = g_build_filename(folder, ".batten-XXXXXX", NULL);
    int descriptor = g_mkstemp_full(name, O_WRONLY | O_CLOEXEC, exists ? (int)existing.st_mode & 0777 : 0666);
    if (descriptor < 0)
        return false;
    file->path = g_steal_pointer(&name);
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
