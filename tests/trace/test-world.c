/* What a world holds, and what it shares with the one before it. */
#include "trace/models.h"
#include "trace/world.h"

/* A flat net of 10×10 cubic spans, a curve and a sphere. */
static BtScene *scene_new(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(BtSurface) sheet = bt_test_sheet(rand, (BtBasis[]){{3, 13}, {3, 13}}, 0, 1);
    g_autofree char *json = bt_test_surface_json("sheet", sheet, "");
    g_autoptr(BtLoaded) loaded = bt_test_load_members(
        "'objects': [%s, {'id': 'wire', 'type': 'curve', 'degree': 1, 'points': [[0, 2], [1, 2]]},"
        " {'id': 'ball', 'type': 'sphere', 'center': [3, 0, 0], 'radius': 1},"
        " {'id': 'ghost', 'type': 'sphere', 'center': [3, 0, 2], 'radius': 1, 'hidden': true}]",
        json);
    return bt_scene_new(loaded->document, NULL);
}

static double height_at(const BtWorld *world, double x, double y)
{
    BtProbe probe = {{{x, y, 10}, {0, 0, -1}}, 0, INFINITY};
    BtRayHit hit;
    bt_world_intersect(world, &probe, 1, &hit);
    g_assert_nonnull(hit.material);
    return 10 - hit.distance;
}

static void test_shows_what_is_visible(void)
{
    g_autoptr(BtScene) scene = scene_new();
    g_autoptr(BtWorld) world = bt_world_new(scene, NULL, 0, 2, NULL);
    g_assert_cmpint(world->n_patches, ==, 100);
    g_assert_cmpfloat_with_epsilon(height_at(world, 0.5, 0.5), 0, 1e-12);
    g_assert_cmpfloat_with_epsilon(height_at(world, 0.5, 2), world->tube_radius, 1e-12);
    g_assert_cmpfloat_with_epsilon(height_at(world, 3.6, 0), 0.8, 1e-12);
}

static void test_rebuilds_only_changed_spans(void)
{
    g_autoptr(BtScene) scene = scene_new(), edited = bt_test_lift_middle_point(scene, 0.09);
    BtWorld *first = bt_world_new(scene, NULL, 0, 1, NULL);
    g_assert_cmpint(first->n_built_patches, ==, 100);

    g_autoptr(BtWorld) second = bt_world_new(edited, first, 0, 2, NULL);
    g_assert_cmpint(second->n_built_patches, ==, 4 * 4);
    g_assert_true(second->shape_trees[0]->patches[0] == first->shape_trees[0]->patches[0]);
    g_assert_true(second->shape_trees[1] == first->shape_trees[1]);

    /* A uniform cubic basis function peaks at 2/3. */
    g_assert_cmpfloat_with_epsilon(height_at(first, 0.5, 0.5), 0, 1e-12);
    bt_world_free(first);
    g_assert_cmpfloat_with_epsilon(height_at(second, 0.5, 0.5), 0.09 * 4 / 9, 1e-10);
    g_assert_cmpfloat_with_epsilon(height_at(second, 0.02, 0.97), 0, 1e-12);

    g_autoptr(BtWorld) third = bt_world_new(edited, second, 0, 1, NULL);
    g_assert_cmpint(third->n_built_patches, ==, 0);
    g_assert_true(third->shape_trees[0] == second->shape_trees[0]);
}

static void test_cancel(void)
{
    g_autoptr(BtScene) scene = scene_new();
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    g_assert_null(bt_world_new(scene, NULL, 0, 2, cancellable));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/world/shows-what-is-visible", test_shows_what_is_visible);
    g_test_add_func("/world/rebuilds-only-changed-spans", test_rebuilds_only_changed_spans);
    g_test_add_func("/world/cancel", test_cancel);
    return g_test_run();
}
