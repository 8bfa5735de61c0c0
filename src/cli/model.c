#include "cli/model.h"

#include "cli/print.h"
#include "explain/inspection.h"
#include "geom/error.h"

#include <glib/gi18n-lib.h>

void bt_model_clear(BtModel *model)
{
    g_clear_pointer(&model->scene, bt_scene_unref);
}

bool bt_model_load(BtModel *model, const char *path, GError **error)
{
    g_autoptr(BtLoaded) loaded = bt_formats_load(path, error);
    if (!loaded)
        return false;
    bt_print_warnings(loaded->warnings);
    *model = (BtModel){bt_scene_new(loaded->document, NULL), loaded->views};
    return true;
}

bool bt_model_check(const BtModel *model, const char *path, GError **error)
{
    for (int i = 0; i < model->scene->n_items; i++) {
        const BtResult *result = model->scene->items[i].result;
        if (result->failure)
            return bt_fail(error, _("%s: object “%s”: %s"), path, result->object->id, result->failure);
    }
    return true;
}

bool bt_model_load_whole(BtModel *model, const char *path, GError **error)
{
    return bt_model_load(model, path, error) && bt_model_check(model, path, error);
}

bool bt_model_flag_named(const BtModel *model, GStrv ids, bool **flags, GError **error)
{
    for (char **id = ids; id && *id; id++)
        if (!bt_scene_find(model->scene, *id))
            return bt_fail(error, _("there is no object “%s”"), *id);
    *flags = bt_scene_flag_named(model->scene, (const char *const *)ids);
    return true;
}

bool bt_model_write(const BtModel *model, const char *path, const char *variant, double tolerance,
                    GError **error)
{
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    if (!bt_convert_to_file(path, variant, model->scene, &model->views, tolerance, warnings, error))
        return false;
    bt_print_warnings(warnings);
    return true;
}
