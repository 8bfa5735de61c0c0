#include "output/convert.h"

#include "shade/displace.h"

static bool names_displacement(const BtScene *scene)
{
    for (int i = 0; i < scene->n_items; i++)
        if (!scene->items[i].hidden && scene->items[i].material->maps[BT_MAP_DISPLACEMENT])
            return true;
    return false;
}

BtModelMesh *bt_convert_mesh(const BtScene *scene, double tolerance, GPtrArray *warnings,
                             GCancellable *cancellable, GError **error)
{
    g_autoptr(BtModelMesh) mesh = bt_model_mesh_new(scene, tolerance, error);
    if (!mesh || !names_displacement(scene))
        return g_steal_pointer(&mesh);
    g_autoptr(BtStage) stage = bt_stage_new(scene, NULL);
    bt_stage_warn(stage, warnings);
    BtStitched *displaced =
        bt_displace(stage, mesh->skin, mesh->stitched,
                    (BtFineness){tolerance, BT_MOST_DISPLACED_TRIANGLES, true}, cancellable);
    if (displaced)
        bt_model_mesh_replace(mesh, displaced);
    return g_cancellable_set_error_if_cancelled(cancellable, error) ? NULL : g_steal_pointer(&mesh);
}

bool bt_convert_to_file(const char *path, const char *variant, const BtScene *scene, const BtViews *views,
                        double tolerance, GPtrArray *warnings, GError **error)
{
    const BtFormat *format = bt_format_for_writing(path, variant, error);
    if (format && format->write)
        return bt_formats_save(path, scene->document, views, error);

    tolerance = tolerance > 0 ? tolerance : bt_mesh_default_tolerance(scene);
    g_autoptr(GBytes) bytes = format && format->write_shapes
                                  ? bt_formats_write_shapes(format, path, scene, tolerance, warnings, error)
                                  : NULL;
    g_autoptr(BtModelMesh) mesh =
        format && format->write_mesh ? bt_convert_mesh(scene, tolerance, warnings, NULL, error) : NULL;
    if (bytes)
        return bt_formats_replace_file(path, bytes, error);
    if (!mesh) {
        g_autofree char *name = g_filename_display_name(path);
        g_prefix_error(error, "%s: ", name);
        return false;
    }
    bt_model_mesh_warn(mesh, warnings);
    return bt_formats_save_mesh(path, mesh, warnings, error);
}
