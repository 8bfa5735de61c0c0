#include "formats/model-mesh.h"

#include "geom/error.h"
#include "geom/number.h"

#include <glib/gi18n-lib.h>

#define DEFAULT_SHARE_OF_SIZE 1e-4

double bt_mesh_default_tolerance(const BtScene *scene)
{
    BtBox bounds = bt_scene_bounds(scene);
    double size = bt_box_is_empty(bounds) ? 0 : bt_box_size(bounds);
    return bt_number_round(DEFAULT_SHARE_OF_SIZE * (size > 0 ? size : 1), 1);
}

static void find_parts(BtModelMesh *mesh)
{
    GArray *parts = g_array_new(FALSE, FALSE, sizeof(BtMeshPart));
    const int *items = mesh->skin->items, *firsts = mesh->stitched->first_triangles;
    for (int face = 0, end = 0; face < mesh->stitched->n_faces; face = end) {
        while (end < mesh->stitched->n_faces && items[end] == items[face])
            end++;
        BtMeshPart part = {&mesh->skin->scene->items[items[face]], firsts[face], firsts[end]};
        if (part.end > part.first)
            g_array_append_val(parts, part);
    }
    mesh->n_parts = (int)parts->len;
    mesh->parts = (const BtMeshPart *)g_array_free(parts, FALSE);
}

BtModelMesh *bt_model_mesh_new(const BtScene *scene, double tolerance, GError **error)
{
    g_autoptr(BtSkin) skin = bt_skin_new(scene, NULL);
    g_autoptr(BtStitched) stitched = bt_stitched_new(skin->joins, skin->flipped, tolerance, error);
    if (!stitched)
        return NULL;
    if (stitched->n_triangles == 0) {
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                    _("the model has no visible surface to make a mesh of"));
        return NULL;
    }

    BtModelMesh *mesh = g_atomic_rc_box_new(BtModelMesh);
    *mesh = (BtModelMesh){g_steal_pointer(&skin), g_steal_pointer(&stitched), .tolerance = tolerance};
    find_parts(mesh);
    mesh->n_open_edges = bt_joins_count_open(mesh->skin->joins);
    return mesh;
}

void bt_model_mesh_replace(BtModelMesh *mesh, BtStitched *stitched)
{
    g_free((BtMeshPart *)mesh->parts);
    bt_stitched_free((BtStitched *)mesh->stitched);
    mesh->stitched = stitched;
    find_parts(mesh);
}

BtModelMesh *bt_model_mesh_ref(const BtModelMesh *mesh)
{
    return g_atomic_rc_box_acquire((BtModelMesh *)mesh);
}

static void mesh_clear(BtModelMesh *mesh)
{
    g_free((BtMeshPart *)mesh->parts);
    bt_stitched_free((BtStitched *)mesh->stitched);
    bt_skin_free((BtSkin *)mesh->skin);
}

void bt_model_mesh_unref(BtModelMesh *mesh)
{
    g_atomic_rc_box_release_full(mesh, (GDestroyNotify)mesh_clear);
}

void bt_model_mesh_warn_of_textures(const BtModelMesh *mesh, GPtrArray *warnings)
{
    bool any = false;
    for (int i = 0; i < mesh->n_parts; i++) {
        const BtMaterial *material = mesh->parts[i].item->material;
        any |= material->pattern.kind != BT_PATTERN_NONE || material->maps[BT_MAP_COLOR] ||
               material->maps[BT_MAP_BUMP] || material->maps[BT_MAP_NORMAL];
    }
    if (any)
        g_ptr_array_add(warnings,
                        g_strdup(_("The materials are written in plain colours, without their textures.")));
}

void bt_model_mesh_warn(const BtModelMesh *mesh, GPtrArray *warnings)
{
    const BtScene *scene = mesh->skin->scene;
    int curves = 0;
    for (int i = 0; i < scene->n_items; i++) {
        const BtItem *item = &scene->items[i];
        if (!item->hidden && item->result->failure)
            g_ptr_array_add(warnings, g_strdup_printf(_("“%s” could not be built, so it is left out."),
                                                      item->result->object->id));
        for (int k = 0; k < item->result->n_shapes && !item->hidden && !item->feeds_surface; k++)
            curves += item->result->shapes[k].kind == BT_SHAPE_CURVE;
    }
    if (curves > 0)
        g_ptr_array_add(
            warnings,
            g_strdup_printf(g_dngettext(GETTEXT_PACKAGE,
                                        "%d curve is left out, since a mesh holds only surfaces.",
                                        "%d curves are left out, since a mesh holds only surfaces.", curves),
                            curves));
    if (mesh->stitched->deviation > mesh->tolerance)
        g_ptr_array_add(
            warnings,
            g_strdup_printf(_("In places the mesh deviates by %s, which is more than the tolerance."),
                            bt_number_rounded(mesh->stitched->deviation, 2).text));
    if (mesh->n_open_edges > 0)
        g_ptr_array_add(
            warnings,
            g_strdup_printf(
                g_dngettext(GETTEXT_PACKAGE,
                            "The mesh has %d open edge. To print it, close it with Cap or Thicken.",
                            "The mesh has %d open edges. To print it, close it with Cap or Thicken.",
                            mesh->n_open_edges),
                mesh->n_open_edges));
}
