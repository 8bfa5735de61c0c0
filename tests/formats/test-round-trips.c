/* What each writer gives reads back as the same, or within what it reports. */
#include "formats/foreign.h"
#include "geom/conic.h"
#include "geom/distance.h"
#include "geom/net.h"
#include "geom/random-splines.h"
#include "model/edit.h"

#define ROUNDS 40
#define TOLERANCE 1e-3
#define NAME "=船'\"<&>,;体"

static BtScene *scene_of(const BtShape *shape, BtUnits units)
{
    const BtObjectType *type = shape->curve ? &bt_curve_type : &bt_surface_type;
    g_autoptr(BtRecord) fields = bt_record_new(&type->schema);
    bt_record_take(fields, "id", bt_value_new_word(NAME));
    bt_fields_set_shape(fields, shape);
    g_autoptr(BtObject) object = bt_object_new(type, fields, NULL);
    g_autoptr(BtDocument) empty = bt_document_new();
    g_autoptr(BtEdit) edit = bt_edit_new(empty);
    bt_edit_add(edit, object);
    bt_edit_set_units(edit, units);
    g_autoptr(BtDocument) document = bt_edit_finish(edit, NULL);
    return bt_scene_new(document, NULL);
}

/* `lost` gets whether the writer reported anything. */
static BtOpened round_trip(const BtScene *scene, const char *name, const char *variant, bool *lost)
{
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = bt_formats_write_shapes(bt_format_for_writing(name, variant, NULL), name, scene,
                                                      TOLERANCE, warnings, &error);
    g_assert_no_error(error);
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    BtOpened opened = bt_test_open(name, text);
    g_assert_cmpstr(opened.report, ==, "");
    *lost = warnings->len > 0;
    return opened;
}

static void test_curves(void)
{
    static const struct {
        const char *name, *variant, *id;
    } formats[] = {{"a.igs", NULL, NAME},
                   {"a.obj", "free-form", NAME},
                   {"a.dxf", NULL, "_船'__&___体"},
                   {"a.dxf", "polylines", "_船'__&___体"},
                   {"a.svg", NULL, NAME}};
    g_autoptr(GRand) rand = g_rand_new_with_seed(71);
    for (int round = 0; round < ROUNDS; round++) {
        for (guint f = 0; f < G_N_ELEMENTS(formats); f++) {
            bool is_svg = g_str_has_suffix(formats[f].name, "svg"), is_arc = round % 4 == 0, lost;
            g_autoptr(BtCurve) given = is_arc
                                           ? bt_curve_new_arc(random_point(rand), random_point(rand),
                                                              random_point(rand), 9 * round, 350 - 8 * round)
                                           : random_curve(rand, 6);
            BtAffine flat = bt_affine_scaling(bt_vec3(0, 0, 0), bt_vec3(1, 1, !is_svg && round % 2));
            g_auto(BtShape) shape = {BT_SHAPE_CURVE, bt_curve_transform(given, &flat)};
            g_autoptr(BtScene) scene = scene_of(&shape, is_svg ? BT_UNITS_MM : round % 5);
            g_auto(BtOpened) opened = round_trip(scene, formats[f].name, formats[f].variant, &lost);
            g_test_message("round %d of %s", round, formats[f].name);
            g_assert_cmpint(opened.scene->document->units, ==, scene->document->units);
            g_assert_cmpfloat(bt_curve_distance(shape.curve, bt_opened_shape(&opened, formats[f].id)->curve),
                              <=, lost ? TOLERANCE : 1e-9);
            bool is_exact =
                is_svg ? is_arc || (!shape.curve->weights && shape.curve->basis.degree <= 3) : f != 3;
            g_assert_false(lost && is_exact);
        }
    }
}

/* A disc with a hole and an island in that, anywhere in the domain. */
static BtTrim *random_trim(GRand *rand, const BtSurface *surface)
{
    BtInterval u = bt_basis_domain(&surface->basis[BT_U]), v = bt_basis_domain(&surface->basis[BT_V]);
    BtVec3 center = {bt_interval_at(u, g_rand_double_range(rand, 0.4, 0.6)),
                     bt_interval_at(v, g_rand_double_range(rand, 0.4, 0.6))};
    g_autoptr(GPtrArray) loops = bt_loops_new();
    for (int i = 0, count = g_rand_int_range(rand, 1, 4); i < count; i++) {
        double radius = 0.35 - 0.1 * i;
        g_ptr_array_add(loops, bt_curves_new());
        g_ptr_array_add(loops->pdata[i],
                        bt_curve_new_arc(center, bt_vec3(radius * bt_interval_width(u), 0, 0),
                                         bt_vec3(0, radius * bt_interval_width(v), 0), 0,
                                         g_rand_boolean(rand) ? 360 : -360));
    }
    return bt_trim_new(loops);
}

static void test_faces(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(72);
    for (int round = 0; round < ROUNDS; round++) {
        g_auto(BtShape) shape = {BT_SHAPE_SURFACE, .surface = random_surface(rand, 3)};
        shape.trim = round % 4 < 2 ? random_trim(rand, shape.surface) : NULL;
        g_autoptr(BtScene) scene = scene_of(&shape, round % 5);
        bool lost;
        g_test_message("round %d", round);
        g_auto(BtOpened) opened =
            round_trip(scene, round % 2 ? "a.igs" : "a.obj", round % 2 ? NULL : "free-form", &lost);
        g_assert_false(lost);
        g_assert_cmpint(opened.scene->document->units, ==, scene->document->units);
        g_assert_cmpfloat(bt_surface_drift(shape.surface, bt_opened_shape(&opened, NAME)->surface), <, 1e-10);
        for (int i = 0; i < 50; i++) {
            double u = random_parameter(rand, &shape.surface->basis[BT_U]),
                   v = random_parameter(rand, &shape.surface->basis[BT_V]);
            int n_keeping = 0;
            for (int k = 0; k < opened.scene->n_items; k++)
                n_keeping += bt_trim_keeps(opened.scene->items[k].result->shapes->trim, u, v);
            g_assert_cmpint(n_keeping, ==, bt_trim_keeps(shape.trim, u, v));
        }
    }
}

static void test_patches(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(73);
    for (int round = 0; round < 12; round++) {
        g_autoptr(BtSurface) given =
            round == 0 ? bt_surface_new_sphere(random_point(rand), 1) : random_surface(rand, 3);
        g_auto(BtShape) shape = {
            BT_SHAPE_SURFACE,
            .surface = bt_surface_new(given->basis, given->points, round == 0 ? given->weights : NULL)};
        g_auto(BtOpened) before = bt_test_measure(scene_of(&shape, BT_UNITS_MM));
        bool lost;
        g_auto(BtOpened) after = round_trip(before.scene, "a.bpt", NULL, &lost);
        g_assert_true(lost == (round == 0));
        g_assert_cmpfloat_with_epsilon(after.area / before.area, 1, lost ? 2 * TOLERANCE : 1e-4);
        bt_assert_near(after.box.max, before.box.max, lost ? 2 * TOLERANCE : 1e-8);
    }
}

static void test_tables(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(74);
    for (int round = 0; round < ROUNDS; round++) {
        g_auto(BtShape) shape = {BT_SHAPE_CURVE, random_curve(rand, 4)};
        g_autoptr(BtScene) scene = scene_of(&shape, round % 5);
        bool lost;
        g_auto(BtOpened) net = round_trip(scene, "a.csv", NULL, &lost),
                         samples = round_trip(scene, "a.csv", "samples", &(bool){0});
        const BtCurve *read = bt_opened_shape(&net, NAME)->curve;
        g_assert_true(lost);
        g_assert_cmpint(net.scene->document->units, ==, scene->document->units);
        g_assert_cmpmem(read->points, read->basis.count * sizeof(BtVec3), shape.curve->points,
                        shape.curve->basis.count * sizeof(BtVec3));
        g_assert_cmpmem(read->weights, read->weights ? read->basis.count * sizeof(double) : 0,
                        shape.curve->weights, shape.curve->weights ? read->basis.count * sizeof(double) : 0);
        const BtValue *points = bt_scene_find(samples.scene, NAME)->result->handles;
        g_autoptr(BtCurve) chords =
            bt_curve_new(&(BtBasis){1, points->count}, bt_value_vectors(points), NULL);
        g_assert_cmpfloat(bt_curve_distance(chords, shape.curve), <=, TOLERANCE);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/round-trips/curves", test_curves);
    g_test_add_func("/round-trips/faces", test_faces);
    g_test_add_func("/round-trips/patches", test_patches);
    g_test_add_func("/round-trips/tables", test_tables);
    return g_test_run();
}
