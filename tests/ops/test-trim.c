/* Trims are checked against the equations of what cut them. */
#include "geom/face-curves.h"
#include "geom/stitch.h"
#include "model/measures.h"
#include "model/skin.h"
#include "ops/driver.h"

#define BALL "sphere id=s center=0,0,0 radius=1\n"
#define SHEET "bezier-patch id=s size=4\nmove-points objects=s points=5,10 by=0.3,0,2\n"
#define TUBE "circle id=ring center=0,0,-1 radius=1\nextrude id=s profile=ring by=0,0,2\n"
#define TORUS "circle id=ring center=2,0,0 radius=1 normal=0,1,0\nrevolve id=s profile=ring\n"

/* Positive on what is kept, and no larger in size than the distance from the cut. */
typedef double Field(BtVec3 point, const double *numbers);

typedef struct {
    const char *name, *lines;
    Field *field;
    double numbers[4];
} Case;

static double plane(BtVec3 point, const double *numbers)
{
    BtVec3 normal = {numbers[0], numbers[1], numbers[2]};
    return (bt_vec3_dot(point, normal) - numbers[3]) / bt_vec3_length(normal);
}

/* About (x, y), with a radius and a sign. */
static double disc(BtVec3 point, const double *numbers)
{
    return numbers[3] * (hypot(point.x - numbers[0], point.y - numbers[1]) - numbers[2]);
}

static double square(BtVec3 point, const double *numbers)
{
    return fmax(fabs(point.x - numbers[0]), fabs(point.y - numbers[1])) - numbers[2];
}

static double parabola(BtVec3 point, G_GNUC_UNUSED const double *numbers)
{
    return (point.y - (fabs(point.x) < 1 ? point.x * point.x : 2 * fabs(point.x) - 1)) / 3;
}

static double disc_and_plane(BtVec3 point, const double *numbers)
{
    return fmin(disc(point, numbers), point.x - 0.1);
}

static double two_planes(BtVec3 point, const double *numbers)
{
    return fmin(plane(point, numbers), point.z);
}

static const Case cases[] = {
    {"equator", BALL "trim id=t of=s", plane, {0, 0, 1, 0}},
    {"along-seam", BALL "trim id=t of=s normal=0,1,0", plane, {0, 1, 0, 0}},
    {"through-poles", BALL "trim id=t of=s normal=1,0.3,0", plane, {1, 0.3, 0, 0}},
    {"beside-poles", BALL "trim id=t of=s normal=0,1,0 origin=0,0.001,0", plane, {0, 1, 0, 0.001}},
    {"one-pole", BALL "trim id=t of=s normal=1,1,1 origin=0,0,1", plane, {1, 1, 1, 1}},
    {"over-seam", BALL "trim id=t of=s normal=1,0,0 origin=0.8,0,0 keep=inside", plane, {-1, 0, 0, -0.8}},
    {"slanted", TUBE "trim id=t of=s normal=0.2,0.5,1", plane, {0.2, 0.5, 1, 0}},
    {"through-rim", TUBE "trim id=t of=s normal=1,0,1", plane, {1, 0, 1, 0}},
    {"villarceau",
     TORUS "trim id=t of=s normal=1,0,1.7320508075688772",
     plane,
     {1, 0, 1.7320508075688772, 0}},
    {"inner-tangent", TORUS "trim id=t of=s normal=0,1,0 origin=0,1,0", plane, {0, 1, 0, 1}},
    {"hole", SHEET "circle id=c center=0.2,0.1,5 radius=1\ntrim id=t of=s curves=c", disc, {0.2, 0.1, 1, 1}},
    {"pinhole",
     SHEET "circle id=c center=0.2,0.1,5 radius=0.002\ntrim id=t of=s curves=c keep=inside",
     disc,
     {0.2, 0.1, 0.002, -1}},
    {"pinhole-near-a-pole",
     BALL "circle id=c center=-0.065,-0.015,0 radius=0.01\ntrim id=t of=s curves=c",
     disc,
     {-0.065, -0.015, 0.01, 1}},
    {"notch", SHEET "circle id=c center=2,0,0 radius=1\ntrim id=t of=s curves=c", disc, {2, 0, 1, 1}},
    {"inscribed",
     SHEET "circle id=c center=0,0,0 radius=2\ntrim id=t of=s curves=c keep=inside",
     disc,
     {0, 0, 2, -1}},
    {"bore", BALL "circle id=c center=0,0,0 radius=0.5\ntrim id=t of=s curves=c", disc, {0, 0, 0.5, 1}},
    {"bite",
     BALL "circle id=c center=0.7,0.4,0 radius=0.6\ntrim id=t of=s curves=c",
     disc,
     {0.7, 0.4, 0.6, 1}},
    {"wall",
     TUBE "circle id=c center=0.7,0.4,0 radius=0.6\ntrim id=t of=s curves=c",
     disc,
     {0.7, 0.4, 0.6, 1}},
    {"corners",
     SHEET "curve id=c degree=1 points=[[0,0],[1,0],[1,1],[0,1]] periodic=true\ntrim id=t of=s curves=c",
     square,
     {0.5, 0.5, 0.5}},
    {"open", SHEET "curve id=c degree=2 points=[[-1,1],[0,-1],[1,1]]\ntrim id=t of=s curves=c keep=inside",
     parabola},
    {"line",
     BALL "curve id=c degree=1 points=[[0,0,0.5],[0.1,0,0.5]]\ntrim id=t of=s curves=c along=0,1,0",
     plane,
     {0, 0, 1, 0.5}},
    {"twice",
     SHEET
     "circle id=c center=0,0,0 radius=1\ntrim id=a of=s curves=c\ntrim id=t of=a origin=0.1,0,0 normal=1,0,0",
     disc_and_plane,
     {0, 0, 1, 1}},
    {"wedge", BALL "trim id=a of=s\ntrim id=t of=a normal=1,2,1", two_planes, {1, 2, 1, 0}},
    {"same-again", BALL "trim id=a of=s normal=1,2,1\ntrim id=t of=a normal=1,2,1", plane, {1, 2, 1, 0}},
};

static bool is_on_side(const BtSurface *surface, BtVec3 at)
{
    BtInterval u = bt_basis_domain(&surface->basis[BT_U]), v = bt_basis_domain(&surface->basis[BT_V]);
    return fmin(fmin(at.x - u.min, u.max - at.x), fmin(at.y - v.min, v.max - at.y)) < 1e-12;
}

/* `back` takes the shape to where the field is. */
static void check_trim(const BtShape *shape, const Case *test, const BtAffine *back)
{
    g_assert_nonnull(shape->trim);
    g_assert_true(bt_trim_check(shape->trim, "trims", NULL));
    g_autoptr(BtSurface) surface = bt_surface_transform(shape->surface, back);
    g_autoptr(BtTrimTree) tree = bt_trim_tree_new(shape->trim, surface);
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    for (int i = 0; i < 500; i++) {
        double u = bt_interval_at(bt_basis_domain(&surface->basis[BT_U]), g_rand_double(rand));
        double v = bt_interval_at(bt_basis_domain(&surface->basis[BT_V]), g_rand_double(rand));
        double height = test->field(bt_surface_point(surface, u, v), test->numbers);
        g_assert_true(bt_trim_tree_keeps(tree, u, v) == (height > 0) || fabs(height) < 1e-6);
        g_assert_true(bt_trim_tree_keeps(tree, u, v) == bt_trim_keeps(shape->trim, u, v));
    }
    g_autoptr(GArray) borders = bt_face_borders((BtFace[]){bt_shape_face(shape)});
    for (guint i = 0; i < borders->len; i++) {
        const BtCurve *path = g_array_index(borders, BtBorder, i).path;
        for (int k = 0; k <= 100; k++) {
            BtVec3 at = bt_curve_point(path, bt_interval_at(bt_basis_domain(&path->basis), k / 100.0));
            double height = test->field(bt_surface_point(surface, at.x, at.y), test->numbers);
            g_assert_cmpfloat(is_on_side(surface, at) ? -height : fabs(height), <, 3e-7);
        }
    }
}

static void test_case(gconstpointer data)
{
    const Case *test = data;
    g_autoptr(BtScene) scene = bt_test_build(test->lines);
    check_trim(bt_test_shape(scene, "t"), test, (BtAffine[]){bt_affine_identity()});
    g_assert_cmpfloat(bt_test_shape(scene, "t")->deviation, <, 1e-6);

    g_autoptr(GString) ids = g_string_new("t");
    for (int i = 0; i < scene->n_items - 1; i++)
        g_string_append_printf(ids, ",%s", scene->items[i].result->object->id);
    g_autofree char *line =
        g_strdup_printf("transform objects=%s matrix=0,0.001,0,10,0,0,0.001,0,0.001,0,0,-20", ids->str);
    bt_test_apply(&scene, line);
    BtAffine back = {{{0, 0, 1000, 20000}, {1000, 0, 0, -10000}, {0, 1000, 0, 0}}};
    check_trim(bt_test_shape(scene, "t"), test, &back);
}

static void test_random_planes(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(3);
    for (int i = 0; i < (g_test_thorough() ? 2000 : 20); i++) {
        Case test = {.field = plane};
        for (int k = 0; k < 4; k++)
            test.numbers[k] = g_rand_int_range(rand, -4, 5) / (k < 3 ? 1.0 : 8.0) + (k == 2) * 0.5;
        const double *n = test.numbers;
        g_autofree char *lines = g_strdup_printf("%strim id=t of=s normal=%g,%g,%g origin=0,0,%.17g",
                                                 i % 2 ? TORUS : TUBE, n[0], n[1], n[2], n[3] / n[2]);
        g_test_message("%s", lines);
        g_autoptr(BtScene) scene = bt_test_build(lines);
        const BtShape *shape = bt_test_shape(scene, "t");
        if (shape->trim)
            check_trim(shape, &test, (BtAffine[]){bt_affine_identity()});
    }
}

static void test_random_circles(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(4);
    for (int i = 0; i < (g_test_thorough() ? 500 : 8); i++) {
        Case test = {.field = disc,
                     .numbers = {g_rand_double_range(rand, -0.7, 0.7), g_rand_double_range(rand, -0.7, 0.7),
                                 g_rand_double_range(rand, 0.05, 0.95), 1}};
        g_autofree char *lines = g_strdup_printf(BALL "circle id=c center=%.17g,%.17g,0 radius=%.17g\n"
                                                      "trim id=t of=s curves=c",
                                                 test.numbers[0], test.numbers[1], test.numbers[2]);
        g_test_message("%s", lines);
        g_autoptr(BtScene) scene = bt_test_build(lines);
        check_trim(bt_test_shape(scene, "t"), &test, (BtAffine[]){bt_affine_identity()});
    }
}

static void test_misses(void)
{
    g_autoptr(BtScene) scene = bt_test_build(TUBE "trim id=t of=s origin=0,0,-1");
    g_assert_null(bt_test_shape(scene, "t")->trim);
    g_assert_true(bt_scene_find(scene, "s")->hidden);
    bt_test_apply(&scene, "set objects=t origin=0,1,0 normal=0,-1,0");
    g_assert_null(bt_test_shape(scene, "t")->trim);
    g_autoptr(BtScene) gone = bt_test_scene_with(scene, "t", "keep", "inside");
    g_assert_nonnull(strstr(bt_scene_find(gone, "t")->result->failure, "nothing is left"));
}

static void test_bounds(void)
{
    g_autoptr(BtScene) scene = bt_test_build(BALL "trim id=t of=s normal=1,0,1 origin=0.5,0,0");
    BtBox box = bt_scene_bounds(scene);
    double radius = sqrt(0.875), low = 0.25 - radius / G_SQRT2;
    bt_assert_near(box.min, bt_vec3(low, -radius, low), 1e-7);
    bt_assert_near(box.max, bt_vec3(1, radius, 1), 1e-7);
}

static void test_trim_follows_edits(void)
{
    const Case test = {.field = disc, .numbers = {0.5, 0, 1, 1}};
    g_autoptr(BtScene) scene =
        bt_test_build(SHEET "circle id=c center=0.5,0,0 radius=1\ntrim id=t of=s curves=c\nbake objects=t");
    static const char *const edits[] = {
        "reverse objects=t direction=v", "swap-directions objects=t", "flip objects=t",
        "mirror objects=t normal=0,1,0", "raise-degree objects=t",    "insert-knot objects=t at=0.3",
        "remove-knot objects=t at=0.3",  "add-rows objects=t",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
        bt_test_apply(&scene, edits[i]);
        check_trim(bt_test_shape(scene, "t"), &test, (BtAffine[]){bt_affine_identity()});
    }
    bt_test_refuse(scene, "split objects=t at=0.5", "untrim it first");
    bt_test_apply(&scene, "untrim objects=t");
    g_assert_null(bt_test_shape(scene, "t")->trim);
    bt_test_refuse(scene, "untrim objects=t", "select a trim");
}

static void test_untrim_live(void)
{
    g_autoptr(BtScene) scene = bt_test_build(BALL "trim id=t of=s");
    g_autoptr(BtOutcome) outcome = bt_line_apply("untrim objects=t", scene, NULL);
    g_assert_cmpint(outcome->scene->n_items, ==, 1);
    g_assert_false(outcome->scene->items[0].hidden);
    g_assert_cmpuint(outcome->created->len, ==, 1);
    g_assert_cmpstr(outcome->created->pdata[0], ==, "s");
}

static void test_bad_trims_are_refused(void)
{
    static const char *const bad[][2] = {
        {"3", "must be a list of loops"},
        {"[[]]", "trims[0]"},
        {"[[{'degree': 1, 'points': [[0,0], [1,0], [1,1]]}]]", "does not close"},
        {"[[{'degree': 1, 'points': [[0,0], [1,0,1], [0,0]]}]]", "[u, v]"},
        {"[[{'degree': 1, 'points': [[0,0], [0,0]], 'colour': 1}]]", "colour"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
        g_autofree char *json = g_strdup_printf("{'batten': 1, 'objects': [{'id': 's', 'type': 'surface', "
                                                "'degree': 1, 'points': [[[0,0], [0,1]], [[1,0], [1,1]]], "
                                                "'trims': %s}]}",
                                                bad[i][0]);
        g_autoptr(GError) error = NULL;
        g_assert_null(bt_test_try_load(json, &error));
        bt_assert_message(error, bad[i][1]);
    }
}

static void expect_kept_area(const char *trims, double expected)
{
    g_autofree char *line =
        g_strdup_printf("surface id=s degree=1 points=[[[0,0],[0,1]],[[1,0],[1,1]]] trims=[%s]", trims);
    g_autoptr(BtScene) scene = bt_test_build(line);
    g_assert_cmpfloat_with_epsilon(bt_scene_measure(scene, NULL).area, expected, 1e-6);

    g_autoptr(BtSkin) skin = bt_skin_new(scene, NULL);
    g_autoptr(BtStitched) mesh = bt_stitched_new(skin->joins, NULL, 1e-5, NULL);
    double area = 0;
    for (int t = 0; t < mesh->n_triangles; t++) {
        BtVec3 corners[3];
        for (int k = 0; k < 3; k++)
            corners[k] = mesh->places[mesh->stitches[mesh->triangles[3 * t + k]].place];
        area += bt_vec3_cross(bt_vec3_sub(corners[1], corners[0]), bt_vec3_sub(corners[2], corners[0])).z / 2;
    }
    g_assert_cmpfloat_with_epsilon(area, expected, 1e-4);
}

#define POLYGON(points) "[{degree:1,points:[" points "]}]"
#define WHOLE POLYGON("[0,0],[1,0],[1,1],[0,1],[0,0]")

static void test_loops_that_cross(void)
{
    expect_kept_area(POLYGON("[0.1,0.1],[0.9,0.9],[0.9,0.1],[0.1,0.9],[0.1,0.1]"), 0.32);
    expect_kept_area(POLYGON("[0.1,0.1],[0.6,0.1],[0.6,0.6],[0.1,0.6],[0.1,0.1]") "," POLYGON(
                         "[0.4,0.4],[0.9,0.4],[0.9,0.9],[0.4,0.9],[0.4,0.4]"),
                     0.42);
    /* A notch that shares a stretch of the outer loop, and one that reaches past it. */
    expect_kept_area(WHOLE "," POLYGON("[0.2,0],[0.6,0],[0.6,0.5],[0.2,0.5],[0.2,0]"), 0.8);
    expect_kept_area(WHOLE "," POLYGON("[0.2,-1],[0.6,-1],[0.6,0.5],[0.2,0.5],[0.2,-1]"), 0.8);
    /* The parabola's segment of area 0.4 has 1/8 of that above y = 0.45. */
    expect_kept_area("[{degree:2,points:[[0,0],[0.5,1.2],[1,0]]},{degree:1,points:[[1,0],[0,0]]}]," POLYGON(
                         "[0,0.45],[1,0.45],[1,1],[0,1],[0,0.45]"),
                     0.4 + 0.55 - 2 * 0.05);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *path = g_strconcat("/ops/trim/case/", cases[i].name, NULL);
        g_test_add_data_func(path, &cases[i], test_case);
    }
    g_test_add_func("/ops/trim/random-planes", test_random_planes);
    g_test_add_func("/ops/trim/random-circles", test_random_circles);
    g_test_add_func("/ops/trim/loops-that-cross", test_loops_that_cross);
    g_test_add_func("/ops/trim/misses", test_misses);
    g_test_add_func("/ops/trim/bounds", test_bounds);
    g_test_add_func("/ops/trim/follows-edits", test_trim_follows_edits);
    g_test_add_func("/ops/trim/untrim-live", test_untrim_live);
    g_test_add_func("/ops/trim/bad-trims", test_bad_trims_are_refused);
    return g_test_run();
}
