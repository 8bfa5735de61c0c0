#include "model/edit.h"
#include "paint/mesh-cache.h"
#include "paint/polyline-cache.h"
#include "support/support.h"

#define NET 35 /* points a side: 32 spans, in two blocks */
#define N_SPANS ((NET - 3) * (NET - 3))

/* A wavy cubic sheet over [0, NET − 1]², with point (5, 5) raised by `bump`. */
static BtScene *sheet_scene(int bump)
{
    g_autoptr(GString) json = g_string_new(
        "{'batten': 1, 'objects': [{'id': 'sheet', 'type': 'surface', 'degree': [3, 3], 'points': [");
    for (int i = 0; i < NET; i++) {
        g_string_append(json, i ? ", [" : "[");
        for (int j = 0; j < NET; j++)
            g_string_append_printf(json, "%s[%d, %d, %d]", j ? ", " : "", i, j,
                                   (i / 3 + j / 4) % 2 + (i == 5 && j == 5 ? bump : 0));
        g_string_append(json, "]");
    }
    return bt_test_scene(g_string_append(json, "]}]}")->str);
}

/* From above, `height` units in 500 pixels. */
static BtFrustum view_of(double x, double y, double height)
{
    BtCamera camera = {.eye = {x, y, 50}, .target = {x, y, 0}, .up = {0, 1, 0}, .fov = 30, .height = height};
    BtProjection projection = bt_projection_new(&camera, 500, 500);
    return bt_frustum_new_whole(&projection);
}

/* Holds references, so that no address is used again. */
static GPtrArray *meshes_of(BtMeshCache *cache, const BtScene *scene, BtFrustum frustum, bool coarse)
{
    g_autoptr(GPtrArray) blocks = bt_mesh_cache_update(cache, scene, &frustum, coarse);
    GPtrArray *meshes = g_ptr_array_new_with_free_func((GDestroyNotify)bt_mesh_unref);
    for (guint b = 0; b < blocks->len; b++) {
        const BtMeshBlock *block = blocks->pdata[b];
        for (int i = 0; i < block->n_meshes; i++)
            g_ptr_array_add(meshes, bt_mesh_ref(block->meshes[i]));
    }
    return meshes;
}

static int count_new(GPtrArray *before, const GPtrArray *after)
{
    int count = 0;
    for (guint i = 0; i < after->len; i++)
        count += !g_ptr_array_find(before, after->pdata[i], NULL);
    return count;
}

static void test_edit_redoes_its_spans(void)
{
    g_autoptr(BtMeshCache) cache = bt_mesh_cache_new();
    g_autoptr(BtScene) flat = sheet_scene(0);
    g_autoptr(BtScene) bumped = sheet_scene(2);
    BtFrustum view = view_of(17, 17, 40);
    g_autoptr(GPtrArray) before = meshes_of(cache, flat, view, false);
    g_autoptr(GPtrArray) blocks = bt_mesh_cache_update(cache, flat, &view, false);
    guint64 newest = 0;
    for (guint b = 0; b < blocks->len; b++)
        newest = MAX(newest, ((const BtMeshBlock *)blocks->pdata[b])->serial);

    g_autoptr(GPtrArray) after = meshes_of(cache, bumped, view, false);
    g_assert_cmpuint(after->len, ==, N_SPANS);
    g_assert_cmpint(count_new(before, after), ==, 16);

    g_autoptr(GPtrArray) new_blocks = bt_mesh_cache_update(cache, bumped, &view, false);
    int uploads = 0;
    for (guint b = 0; b < new_blocks->len; b++)
        uploads += ((const BtMeshBlock *)new_blocks->pdata[b])->serial > newest;
    g_assert_cmpuint(new_blocks->len, ==, 4);
    g_assert_cmpint(uploads, ==, 1);
}

static void test_deleting_keeps_the_others(void)
{
    g_autoptr(BtMeshCache) cache = bt_mesh_cache_new();
    g_autoptr(BtScene) both = bt_test_scene(
        "{'batten': 1, 'objects': [{'id': 'a', 'type': 'sphere', 'center': [0, 0, 0], 'radius': 1}, "
        "{'id': 'b', 'type': 'sphere', 'center': [3, 0, 0], 'radius': 2}]}");
    g_autoptr(BtEdit) edit = bt_edit_new(both->document);
    bt_edit_remove(edit, 0);
    g_autoptr(BtDocument) document = bt_edit_finish(edit, NULL);
    g_autoptr(BtScene) one = bt_scene_new(document, both);

    g_autoptr(GPtrArray) before = meshes_of(cache, both, view_of(0, 0, 12), false);
    g_autoptr(GPtrArray) after = meshes_of(cache, one, view_of(0, 0, 12), false);
    g_assert_cmpuint(2 * after->len, ==, before->len);
    g_assert_cmpint(count_new(before, after), ==, 0);
}

static void test_meshes_follow_zoom(void)
{
    g_autoptr(BtMeshCache) cache = bt_mesh_cache_new();
    g_autoptr(BtScene) scene = sheet_scene(0);
    g_autoptr(GPtrArray) whole = meshes_of(cache, scene, view_of(17, 17, 48), false);
    g_autoptr(GPtrArray) nudged = meshes_of(cache, scene, view_of(17, 17, 36), false);
    g_assert_cmpint(count_new(whole, nudged), ==, 0);

    g_autoptr(GPtrArray) moving = meshes_of(cache, scene, view_of(5, 5, 5), true);
    g_assert_cmpuint(moving->len, ==, N_SPANS / 4);
    g_assert_cmpint(count_new(whole, moving), ==, 0);

    g_autoptr(GPtrArray) still = meshes_of(cache, scene, view_of(5, 5, 5), false);
    g_assert_cmpint(count_new(whole, still), ==, N_SPANS / 4);
    for (guint i = 0; i < still->len; i++)
        g_assert_cmpfloat(((const BtMesh *)still->pdata[i])->deviation, <, 0.75 * 5 / 500);

    g_autoptr(GPtrArray) away = meshes_of(cache, scene, view_of(100, 5, 5), false);
    g_assert_cmpuint(away->len, ==, 0);
}

static void test_deep_zoom_keeps_to_a_budget(void)
{
    g_autoptr(BtMeshCache) cache = bt_mesh_cache_new();
    g_autoptr(BtScene) scene = sheet_scene(0);
    bt_mesh_cache_set_meshing(cache, (BtMeshing){.whole = true});
    g_autoptr(GPtrArray) meshes = meshes_of(cache, scene, view_of(5, 5, 1e-5), false);
    int triangles = 0;
    for (guint i = 0; i < meshes->len; i++)
        triangles += ((const BtMesh *)meshes->pdata[i])->n_triangles;
    g_assert_cmpint(triangles, >, 50000);
    g_assert_cmpint(triangles, <, 2000000);
}

static void test_drafts_catch_up(void)
{
    g_autoptr(BtMeshCache) cache = bt_mesh_cache_new(), fresh = bt_mesh_cache_new();
    g_autoptr(BtScene) scene = sheet_scene(0);
    bt_mesh_cache_set_meshing(cache, (BtMeshing){.draft = true});
    bt_mesh_cache_set_meshing(fresh, (BtMeshing){.draft = true});
    g_autoptr(GPtrArray) shown = meshes_of(cache, scene, view_of(17, 17, 4000), true);
    for (int frame = 0; frame < 4; frame++) {
        g_autoptr(GPtrArray) before = shown;
        shown = meshes_of(cache, scene, view_of(17, 17, 40), true);
        g_assert_cmpint(count_new(before, shown), ==, N_SPANS / 4);
    }
    g_autoptr(GPtrArray) wanted = meshes_of(fresh, scene, view_of(17, 17, 40), true);
    for (int i = 0; i < N_SPANS; i++)
        g_assert_cmpint(((const BtMesh *)shown->pdata[i])->n_triangles, ==,
                        ((const BtMesh *)wanted->pdata[i])->n_triangles);
}

static void test_polylines_follow_zoom(void)
{
    g_autoptr(BtPolylineCache) cache = bt_polyline_cache_new();
    g_autoptr(BtCurve) curve =
        bt_curve_new(&(BtBasis){.degree = 2, .count = 3}, (BtVec3[]){{0, 0}, {4, 8}, {8, 0}}, NULL);
    BtFrustum far = view_of(4, 4, 100), near = view_of(4, 4, 1);
    int few = 0, many = 0, count = 0;
    bt_polyline_cache_get(cache, curve, &far, false, &few);
    bt_polyline_cache_sweep(cache);
    bt_polyline_cache_get(cache, curve, &near, true, &count);
    g_assert_cmpint(count, ==, few);
    bt_polyline_cache_get(cache, curve, &near, false, &many);
    g_assert_cmpint(many, >, 4 * few);

    /* A frame without the curve forgets it. */
    bt_polyline_cache_sweep(cache);
    bt_polyline_cache_sweep(cache);
    bt_polyline_cache_get(cache, curve, &far, true, &count);
    g_assert_cmpint(count, ==, few);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/mesh-cache/edit", test_edit_redoes_its_spans);
    g_test_add_func("/mesh-cache/delete", test_deleting_keeps_the_others);
    g_test_add_func("/mesh-cache/zoom", test_meshes_follow_zoom);
    g_test_add_func("/mesh-cache/budget", test_deep_zoom_keeps_to_a_budget);
    g_test_add_func("/mesh-cache/draft", test_drafts_catch_up);
    g_test_add_func("/polyline-cache/zoom", test_polylines_follow_zoom);
    return g_test_run();
}
