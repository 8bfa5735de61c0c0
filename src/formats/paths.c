#include "formats/paths.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

#include "model/edit.h"

/* It stands between the folder and the path as written, which saving there again can so keep to the letter.
 */
#define JOINT "/./"

typedef char *(*PathMap)(const char *path, const char *folder, GPtrArray *warnings);

static char *resolve(const char *path, const char *folder, GPtrArray *warnings)
{
    char *resolved = g_path_is_absolute(path) ? g_strdup(path) : g_strconcat(folder, JOINT, path, NULL);
    if (!g_file_test(resolved, G_FILE_TEST_EXISTS))
        g_ptr_array_add(warnings,
                        g_strdup_printf(_("The file “%s”, which the model names, is missing"), path));
    return resolved;
}

/* Where the folder of `path` really is, since ".." leads out of that and not out of a link to it. */
static char *real_folder(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    char *real = realpath(folder, NULL);
    return real ? real : g_canonicalize_filename(folder, NULL);
}

static char *rebase(const char *path, const char *folder, G_GNUC_UNUSED GPtrArray *warnings)
{
    g_autofree char *prefix = g_strconcat(folder, JOINT, NULL);
    if (g_str_has_prefix(path, prefix))
        return g_strdup(path + strlen(prefix));

    g_autofree char *target = real_folder(path), *name = g_path_get_basename(path);
    g_auto(GStrv) from = g_strsplit(folder + 1, "/", -1), to = g_strsplit(target + 1, "/", -1);
    int shared = 0;
    while (from[shared] && g_strcmp0(from[shared], to[shared]) == 0)
        shared++;
    GString *relative = g_string_new(NULL);
    for (int i = shared; from[i]; i++)
        g_string_append(relative, "../");
    for (int i = shared; to[i]; i++)
        g_string_append_printf(relative, "%s/", to[i]);
    return g_string_free(g_string_append(relative, name), FALSE);
}

/* A copy with its paths mapped, or NULL if the record holds none. */
static BtRecord *map_record(const BtRecord *record, const char *folder, PathMap map, GPtrArray *warnings)
{
    const BtSchema *own = bt_record_schema(record);
    BtRecord *mapped = NULL;
    for (const BtParam *param = own->params; param < own->params + own->n_params; param++) {
        const BtValue *value =
            param->element == BT_ELEMENT_PATH ? bt_record_value(record, param->name) : NULL;
        if (!value)
            continue;
        g_auto(GStrv) paths = g_new0(char *, value->count + 1);
        for (int i = 0; i < value->count; i++)
            paths[i] = map(value->words[i], folder, warnings);
        mapped = mapped ?: bt_record_copy(record);
        bt_record_take(mapped, param->name, bt_value_new_words((const char *const *)paths, value->count));
    }
    return mapped;
}

static BtDocument *map_paths(const BtDocument *document, const char *model_path, PathMap map,
                             GPtrArray *warnings, GError **error)
{
    g_autofree char *linked = realpath(model_path, NULL);
    g_autofree char *folder = real_folder(linked ? linked : model_path);
    g_autoptr(BtEdit) edit = bt_edit_new(document);
    for (int i = 0; i < document->n_objects; i++) {
        g_autoptr(BtRecord) fields = map_record(document->objects[i]->fields, folder, map, warnings);
        if (!fields)
            continue;
        g_autoptr(BtObject) object = bt_object_new(document->objects[i]->type, fields, error);
        if (!object)
            return NULL;
        bt_edit_replace(edit, i, object);
    }
    for (int i = 0; i < document->n_materials; i++) {
        g_autoptr(BtRecord) material = map_record(document->materials[i], folder, map, warnings);
        if (material)
            bt_edit_put_material(edit, material);
    }
    g_autoptr(BtRecord) render = map_record(document->render, folder, map, warnings);
    if (render)
        bt_edit_set_render(edit, render);
    return bt_edit_finish(edit, error);
}

BtDocument *bt_paths_resolve(const BtDocument *document, const char *model_path, GPtrArray *warnings,
                             GError **error)
{
    return map_paths(document, model_path, resolve, warnings, error);
}

BtDocument *bt_paths_rebase(const BtDocument *document, const char *model_path, GError **error)
{
    return map_paths(document, model_path, rebase, NULL, error);
}
