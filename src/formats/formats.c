#include "formats/census.h"
#include "formats/codecs.h"
#include "formats/paths.h"
#include "geom/error.h"
#include "geom/pending-file.h"

#include <errno.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static char *stem_of(const char *path)
{
    char *stem = g_filename_display_basename(path), *dot = strrchr(stem, '.');
    if (dot)
        *dot = '\0';
    return stem;
}

static void name_file(const char *path, GError **error)
{
    g_autofree char *name = g_filename_display_name(path);
    g_prefix_error(error, "%s: ", name);
}

void bt_loaded_free(BtLoaded *loaded)
{
    g_clear_pointer(&loaded->document, bt_document_unref);
    g_clear_pointer(&loaded->warnings, g_ptr_array_unref);
    g_free(loaded);
}

const char *bt_text_of_bytes(GBytes *bytes, size_t *length, GError **error)
{
    const char *text = g_bytes_get_data(bytes, length);
    size_t mark = strlen(BYTE_ORDER_MARK);
    if (*length >= mark && memcmp(text, BYTE_ORDER_MARK, mark) == 0) {
        text += mark;
        *length -= mark;
    }

    if (*length > 0 && !memchr(text, '\0', *length))
        return text;
    g_set_error_literal(error, BT_ERROR, BT_ERROR_INVALID,
                        *length == 0 ? _("the file is empty")
                                     : _("the file is not plain text; save it as UTF-8"));
    return NULL;
}

char *bt_text_copy(GBytes *bytes, GError **error)
{
    size_t length;
    const char *text = bt_text_of_bytes(bytes, &length, error);
    return text ? g_strndup(text, length) : NULL;
}

static bool check_size(guint64 size, GError **error)
{
    if (size > (guint64)BT_MAX_FILE_MEGABYTES * 1000 * 1000)
        return bt_fail(error, _("the file is larger than the limit of %d MB"), BT_MAX_FILE_MEGABYTES);
    return true;
}

static bool take(const BtFormat *format, const char *name, GBytes *bytes, const BtReadOptions *reading,
                 BtLoaded *loaded, GError **error)
{
    g_autofree char *stem = stem_of(name);
    g_auto(BtIntake) intake = bt_intake_new(reading, stem, loaded->warnings);
    if (g_bytes_get_size(bytes) == 0)
        return bt_fail(error, _("the file is empty"));
    if (!bt_census_foreign(bytes, error))
        return false;
    loaded->document = format->take(&intake, bytes, error) ? bt_intake_finish(&intake, error) : NULL;
    return loaded->document;
}

static BtLoaded *load_bytes(const char *name, GBytes *bytes, const BtReadOptions *reading, GError **error)
{
    BtLoaded *loaded = g_new0(BtLoaded, 1);
    loaded->warnings = g_ptr_array_new_with_free_func(g_free);

    const BtFormat *format = bt_format_for_reading(name, error);
    if (!format || !check_size(g_bytes_get_size(bytes), error) ||
        !(format->read ? format->read(bytes, loaded, error)
                       : take(format, name, bytes, reading, loaded, error))) {
        name_file(name, error);
        bt_loaded_free(loaded);
        return NULL;
    }

    g_autofree char *shown = g_filename_display_name(name);
    for (guint i = 0; i < loaded->warnings->len; i++) {
        g_autofree char *warning = loaded->warnings->pdata[i];
        loaded->warnings->pdata[i] = g_strdup_printf("%s: %s", shown, warning);
    }
    return loaded;
}

BtLoaded *bt_formats_load_bytes(const char *name, GBytes *bytes, GError **error)
{
    return load_bytes(name, bytes, &(BtReadOptions){0}, error);
}

/* GLib's own messages would repeat the file's name, or give that of a temporary file. */
static bool fail_to_access(int mode, GError **error)
{
    int cause = errno;
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(cause),
                mode == R_OK ? _("cannot read the file: %s") : _("cannot write the file: %s"),
                g_strerror(cause));
    return false;
}

static bool check_access(const char *path, int mode, GError **error)
{
    return g_access(path, mode) == 0 || fail_to_access(mode, error);
}

static bool check_existing(const char *path, int mode, GStatBuf *status, GError **error)
{
    if (!check_access(path, mode, error))
        return false;
    if (g_stat(path, status) != 0 || !S_ISREG(status->st_mode))
        return bt_fail(error, _("this is a folder or a device, not a file"));
    return true;
}

BtLoaded *bt_formats_load(const char *path, GError **error)
{
    return bt_formats_load_as(path, &(BtReadOptions){0}, error);
}

BtLoaded *bt_formats_load_as(const char *path, const BtReadOptions *reading, GError **error)
{
    GStatBuf status;
    char *contents;
    size_t length;
    if (!check_existing(path, R_OK, &status, error) || !bt_format_for_reading(path, error) ||
        !check_size(status.st_size, error) || !g_file_get_contents(path, &contents, &length, error)) {
        name_file(path, error);
        return NULL;
    }
    g_autoptr(GBytes) bytes = g_bytes_new_take(contents, length);
    g_autoptr(BtLoaded) loaded = load_bytes(path, bytes, reading, error);
    if (!loaded)
        return NULL;
    g_autoptr(BtDocument) as_written = loaded->document;
    loaded->document = bt_paths_resolve(as_written, path, loaded->warnings, error);
    if (!loaded->document)
        name_file(path, error);
    return loaded->document ? g_steal_pointer(&loaded) : NULL;
}

static bool check_replaceable(const char *path, GError **error)
{
    g_autofree char *existing = realpath(path, NULL),
                    *folder = g_path_get_dirname(existing ? existing : path);
    return (!existing || check_existing(existing, W_OK, &(GStatBuf){0}, error)) &&
           check_access(folder, W_OK, error);
}

static bool replace_file(const char *path, GBytes *bytes, GError **error)
{
    if (!check_replaceable(path, error))
        return false;
    size_t size;
    const char *data = g_bytes_get_data(bytes, &size);
    BtPendingFile file = {0};
    bool replaced =
        (bt_pending_file_open(&file, path) && (size == 0 || fwrite(data, size, 1, file.stream) == 1) &&
         bt_pending_file_commit(&file)) ||
        fail_to_access(W_OK, error);
    bt_pending_file_clear(&file);
    return replaced;
}

bool bt_formats_replace_file(const char *path, GBytes *bytes, GError **error)
{
    if (replace_file(path, bytes, error))
        return true;
    name_file(path, error);
    return false;
}

bool bt_formats_save(const char *path, const BtDocument *document, const BtViews *views, GError **error)
{
    const BtFormat *format = bt_format_for_path(path);
    bool holds_all =
        (format && format->write) || bt_fail(error, _("a model is saved with the ending .batten"));
    g_autoptr(BtDocument) rebased = holds_all ? bt_paths_rebase(document, path, error) : NULL;
    g_autoptr(GBytes) bytes = rebased ? format->write(rebased, views, error) : NULL;
    if (bytes && check_size(g_bytes_get_size(bytes), error) && replace_file(path, bytes, error))
        return true;
    name_file(path, error);
    return false;
}

/* It goes first, so the file itself is replaced only once nothing else can fail. */
static bool write_companion(const char *path, const BtWritten *written, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *beside = g_build_filename(folder, written->companion_name, NULL);
    if (check_replaceable(path, error))
        return bt_formats_replace_file(beside, written->companion, error);
    name_file(path, error);
    return false;
}

bool bt_formats_save_mesh(const char *path, const BtModelMesh *mesh, GPtrArray *warnings, GError **error)
{
    g_autofree char *stem = stem_of(path);
    BtWritten written = {stem, warnings};
    const BtFormat *format = bt_format_for_path(path);
    g_assert(format && format->write_mesh);
    format->write_mesh(mesh, &written);
    bool saved = (!written.companion || write_companion(path, &written, error)) &&
                 bt_formats_replace_file(path, written.bytes, error);
    g_bytes_unref(written.bytes);
    g_bytes_unref(written.companion);
    g_free(written.companion_name);
    return saved;
}

GBytes *bt_formats_write_shapes(const BtFormat *format, const char *path, const BtScene *scene,
                                double tolerance, GPtrArray *warnings, GError **error)
{
    g_autofree char *stem = stem_of(path);
    g_auto(BtCargo) cargo = {scene, stem, tolerance, .warnings = warnings};
    g_autoptr(GBytes) bytes =
        bt_cargo_load(&cargo, format->holds, error) ? format->write_shapes(&cargo, error) : NULL;
    return bytes && check_size(g_bytes_get_size(bytes), error) ? g_steal_pointer(&bytes) : NULL;
}
