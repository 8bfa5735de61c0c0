#include "formats/draft.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#include "geom/error.h"
#include "geom/pending-file.h"

#define ENDING ".batten"
#define NOTE_ENDING ".note"
#define GROUP "Draft"
/* What a kill leaves half written goes once it is this old. */
#define LITTER_SECONDS (24 * 60 * 60)

static char *drafts_folder(void)
{
    return g_build_filename(g_get_user_state_dir(), "batten", NULL);
}

static char *note_path(const BtDraft *draft)
{
    return g_strconcat(draft->path, NOTE_ENDING, NULL);
}

void bt_draft_origin_clear(BtDraftOrigin *origin)
{
    g_clear_pointer(&origin->name, g_free);
    g_clear_pointer(&origin->path, g_free);
}

static BtDraft *draft_named(const char *name)
{
    g_autofree char *folder = drafts_folder();
    BtDraft *draft = g_new(BtDraft, 1);
    *draft = (BtDraft){g_build_filename(folder, name, NULL), .lock = -1};
    return draft;
}

BtDraft *bt_draft_new(void)
{
    g_autofree char *id = g_uuid_string_random(), *name = g_strconcat(id, ENDING, NULL);
    return draft_named(name);
}

void bt_draft_free(BtDraft *draft)
{
    if (draft->lock >= 0)
        close(draft->lock);
    bt_draft_origin_clear(&draft->origin);
    g_free(draft->path);
    g_free(draft);
}

void bt_draft_discard(BtDraft *draft)
{
    g_autofree char *note = note_path(draft);
    g_unlink(draft->path);
    g_unlink(note);
    bt_draft_free(draft);
}

static bool take_lock(BtDraft *draft)
{
    g_autofree char *note = note_path(draft);
    int lock = g_open(note, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0)
        draft->lock = lock;
    else if (lock >= 0)
        close(lock);
    return draft->lock >= 0;
}

/* In place, as a new file would not be the locked one. */
static bool write_note(const BtDraft *draft, const BtDraftOrigin *origin)
{
    g_autoptr(GKeyFile) note = g_key_file_new();
    g_key_file_set_string(note, GROUP, "Name", origin->name);
    if (origin->path) {
        /* A path need not be UTF-8. */
        g_autofree char *uri = g_filename_to_uri(origin->path, NULL, NULL);
        g_key_file_set_string(note, GROUP, "File", uri ?: "");
        g_key_file_set_string(note, GROUP, "Stamp", origin->stamp.text);
    }
    gsize length;
    g_autofree char *text = g_key_file_to_data(note, &length, NULL);
    return pwrite(draft->lock, text, length, 0) == (ssize_t)length &&
           ftruncate(draft->lock, (off_t)length) == 0 && g_fsync(draft->lock) == 0;
}

/* A draft with no note, or a broken one, is still offered. */
static void read_note(BtDraft *draft)
{
    g_autofree char *path = note_path(draft);
    g_autoptr(GKeyFile) note = g_key_file_new();
    g_key_file_load_from_file(note, path, G_KEY_FILE_NONE, NULL);
    g_autofree char *uri = g_key_file_get_string(note, GROUP, "File", NULL),
                    *stamp = g_key_file_get_string(note, GROUP, "Stamp", NULL);
    draft->origin.name = g_key_file_get_string(note, GROUP, "Name", NULL) ?: g_strdup(_("Untitled"));
    draft->origin.path = uri ? g_filename_from_uri(uri, NULL, NULL) : NULL;
    g_strlcpy(draft->origin.stamp.text, stamp ?: "", sizeof draft->origin.stamp.text);
}

bool bt_draft_write(BtDraft *draft, const BtDraftOrigin *origin, const BtDocument *document,
                    const BtViews *views, GError **error)
{
    g_autofree char *folder = drafts_folder();
    if (g_mkdir_with_parents(folder, 0700) == 0 && (draft->lock >= 0 || take_lock(draft)) &&
        write_note(draft, origin))
        return bt_formats_save(draft->path, document, views, error);
    const char *cause = g_strerror(errno);
    g_autofree char *shown = g_filename_display_name(folder);
    return bt_fail(error, _("%s: cannot write in the folder: %s"), shown, cause);
}

static void sweep(const char *path)
{
    g_autofree char *model =
        g_str_has_suffix(path, NOTE_ENDING) ? g_strndup(path, strlen(path) - strlen(NOTE_ENDING)) : NULL;
    g_autofree char *name = g_path_get_basename(path);
    GStatBuf status;
    if ((model ? !g_file_test(model, G_FILE_TEST_EXISTS) : g_str_has_prefix(name, BT_PENDING_PREFIX)) &&
        g_stat(path, &status) == 0 && time(NULL) - status.st_mtime > LITTER_SECONDS)
        g_unlink(path);
}

static int newest_first(gconstpointer a, gconstpointer b)
{
    gint64 first = ((const BtDraft *)a)->written_at, second = ((const BtDraft *)b)->written_at;
    return (first < second) - (first > second);
}

GList *bt_drafts_take_orphans(void)
{
    g_autofree char *folder = drafts_folder();
    g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
    GList *orphans = NULL;
    for (const char *name; entries && (name = g_dir_read_name(entries));) {
        g_autoptr(BtDraft) draft = draft_named(name);
        GStatBuf status;
        if (!g_str_has_suffix(name, ENDING)) {
            sweep(draft->path);
        } else if (take_lock(draft) && g_stat(draft->path, &status) == 0) {
            draft->written_at = status.st_mtime;
            read_note(draft);
            orphans = g_list_insert_sorted(orphans, g_steal_pointer(&draft), newest_first);
        }
    }
    return orphans;
}
