#include "ops/driver.h"
#include "ops/presets.h"

static BtScene *three_balls(void)
{
    return bt_test_build("material id=clay diffuse=0.5 shininess=8\n"
                         "sphere id=a center=0,0,0 radius=1 material=clay\n"
                         "sphere id=b center=0,0,0 radius=1 material=clay\n"
                         "sphere id=c center=0,0,0 radius=1");
}

static void test_material_changes_every_user(void)
{
    g_autoptr(BtScene) scene = three_balls();
    bt_test_apply(&scene, "material id=clay diffuse=0.1,0.2,0.3 ior=2\nmaterial id=clay ior=");
    bt_assert_near(scene->items[1].material->diffuse, bt_vec3(0.1, 0.2, 0.3), 0);
    g_assert_cmpfloat(scene->items[1].material->shininess, ==, 8);
    g_assert_cmpfloat(scene->items[1].material->ior, ==, 1.5);
    bt_test_refuse(scene, "material id=clay colour=1", "diffuse");
}

static void test_shared_material_is_copied_once(void)
{
    g_autoptr(BtScene) scene = three_balls();
    bt_test_apply(&scene, "set-material objects=a diffuse=0.9\nset-material objects=a specular=1");
    g_assert_cmpint(scene->document->n_materials, ==, 2);
    bt_test_expect_field(scene, "a", "material", "clay2");
    g_assert_cmpfloat(scene->items[0].material->diffuse.x, ==, 0.9);
    g_assert_cmpfloat(scene->items[0].material->shininess, ==, 8);
    g_assert_cmpfloat(scene->items[1].material->diffuse.x, ==, 0.5);
    bt_test_refuse(scene, "set-material objects=a id=clay", "cannot be changed");
}

static void test_glass_is_not_called_clay(void)
{
    g_autoptr(BtScene) scene = three_balls();
    bt_test_apply(&scene, "set-material objects=a,b preset=clay");
    bt_test_expect_field(scene, "a", "material", "clay");
    bt_test_apply(&scene, "set-material objects=a,b preset=metal\nset-material objects=a,b preset=glass");
    bt_test_expect_field(scene, "a", "material", "material");
    g_assert_cmpint(scene->document->n_materials, ==, 2);
    g_assert_cmpfloat(bt_material_read(bt_document_material(scene->document, "clay")).transparency, ==, 0);
}

static void test_own_material_changes_in_place(void)
{
    g_autoptr(BtScene) scene = three_balls();
    bt_test_apply(&scene, "group id=g\nset objects=b,c parent=g\nset-material objects=a,g diffuse=0.9");
    bt_test_expect_field(scene, "b", "material", "clay");
    bt_test_expect_field(scene, "c", "material", "material");
    for (int i = 0; i < 3; i++)
        g_assert_cmpfloat(scene->items[i].material->diffuse.x, ==, 0.9);
    g_assert_cmpfloat(scene->items[2].material->shininess, ==, 32);
}

static void test_light_edit_ends_the_studio(void)
{
    g_autoptr(BtScene) studio = three_balls();
    g_autoptr(BtScene) scene = bt_scene_ref(studio);
    bt_test_apply(&scene, "set-light light=key intensity=2 color=1,0.5,0\nset-light light=1 intensity=0");
    g_assert_false(scene->document->studio);
    g_assert_cmpint(scene->n_lights, ==, studio->n_lights);
    bt_assert_near(scene->lights[0].energy, bt_vec3(0, 0, 0), 0);
    bt_assert_near(scene->lights[1].energy, bt_vec3(2, 1, 0), 0);
    g_assert_true(bt_record_equal(scene->document->lights[2], studio->document->lights[2]));
    bt_test_refuse(scene, "set-light light=0 intensity=1", "2 (key)");
    bt_test_refuse(scene, "set-light light=1 position=0,0,0", "light “1”: there is no key “position”");

    g_autoptr(BtScene) dark = bt_test_scene("{'batten': 1, 'lights': []}");
    bt_test_refuse(dark, "set-light light=1 intensity=1", "no lights");
}

static void test_studio_effects_are_written_in(void)
{
    g_autoptr(BtScene) scene = three_balls();
    bt_test_apply(&scene, "set-render occlusion=false");
    g_assert_true(scene->document->studio && scene->render.ground && !scene->render.occlusion);
    BtRenderSettings before = scene->render;
    int n_lights = scene->n_lights;

    bt_test_apply(&scene, "add-light type=point id=lamp position=1,2,3 radius=4\ndelete-light light=key");
    g_assert_false(scene->document->studio);
    g_assert_cmpint(scene->n_lights, ==, n_lights);
    g_assert_cmpfloat(scene->lights[n_lights - 1].radius, ==, 4);
    g_assert_true(scene->render.ground && !scene->render.occlusion && scene->render.tone == BT_TONE_SOFT);
    bt_assert_near(scene->render.background_top, before.background_top, 0);
    bt_test_refuse(scene, "add-light type=ambient id=lamp", "two lights are named");
    bt_test_refuse(scene, "add-light type=point", "“position” is missing");

    bt_test_apply(&scene, "set-lighting preset=studio\nset-render background=1");
    g_assert_true(scene->document->studio && scene->render.occlusion);
    bt_assert_near(scene->render.background_top, bt_vec3(1, 1, 1), 0);
}

static void test_presets(void)
{
    g_autoptr(BtScene) scene = three_balls();
    for (const BtChoice *preset = bt_lighting_choices; preset->word; preset++) {
        g_autofree char *line = g_strconcat("set-lighting preset=", preset->word, NULL);
        g_autoptr(BtScene) before = bt_scene_ref(scene);
        bt_test_apply(&scene, line);
        g_assert_cmpint(bt_document_equal(before->document, scene->document), ==,
                        preset == bt_lighting_choices);
    }
    bt_test_apply(&scene, "set-material objects=a pattern=wood");
    for (const BtChoice *preset = bt_finish_choices; preset->word; preset++) {
        g_autofree char *line = g_strconcat("set-material objects=a shininess=7 preset=", preset->word, NULL);
        bt_test_apply(&scene, line);
        const BtMaterial *material = scene->items[0].material;
        g_assert_true(material->pattern.kind == BT_PATTERN_WOOD && material->shininess == 7);
        g_assert_cmpint(material->metallic, ==, g_str_equal(preset->word, "metal"));
        g_assert_cmpint(material->transparency > 0, ==, g_str_equal(preset->word, "glass"));
    }
}

static void test_settings(void)
{
    g_autoptr(BtScene) scene = three_balls();
    bt_test_apply(&scene, "set-render size=64,48\nset-render highlight=blinn\nset-units units=in");
    g_assert_cmpint(scene->render.height, ==, 48);
    g_assert_cmpint(scene->render.highlight, ==, BT_HIGHLIGHT_BLINN);
    g_assert_cmpint(scene->document->units, ==, BT_UNITS_IN);
    bt_test_expect_field(scene, "a", "radius", "1");
    bt_test_refuse(scene, "set-render samples=0", "samples");
    bt_test_refuse(scene, "set-render environment=a.hdr environment-faces=a,b,c,d,e,f", "not both");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ops/look/material-changes-every-user", test_material_changes_every_user);
    g_test_add_func("/ops/look/shared-material-is-copied-once", test_shared_material_is_copied_once);
    g_test_add_func("/ops/look/own-material-changes-in-place", test_own_material_changes_in_place);
    g_test_add_func("/ops/look/light-edit-ends-the-studio", test_light_edit_ends_the_studio);
    g_test_add_func("/ops/look/settings", test_settings);
    g_test_add_func("/ops/look/studio-effects-are-written-in", test_studio_effects_are_written_in);
    g_test_add_func("/ops/look/glass-is-not-called-clay", test_glass_is_not_called_clay);
    g_test_add_func("/ops/look/presets", test_presets);
    return g_test_run();
}
