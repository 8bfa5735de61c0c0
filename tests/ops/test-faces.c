/* Caps, flat faces, symmetry, edges and isocurves. */
#include "geom/bounds.h"
#include "geom/closest.h"
#include "geom/measure.h"
#include "model/measures.h"
#include "ops/driver.h"

#define PIPE "circle id=ring center=0,0,0 radius=2\nextrude id=pipe profile=ring by=0,0,5\n"
#define SQUARE "curve id=square degree=1 points=[[-3,-3],[3,-3],[3,3],[-3,3]] periodic=true\n"
/* Wigley's hull, of length 100, beam 10 and draught 6.25. This half faces the other. */
#define HALF_HULL \
    "surface id=half degree=2 points=[[[-50,0,-6.25],[-50,0,-3.125],[-50,0,0]]," \
    "[[0,0,-6.25],[0,10,-3.125],[0,10,0]],[[50,0,-6.25],[50,0,-3.125],[50,0,0]]]\n"

static const BtResult *result_of(const BtScene *scene, const char *id, int n_shapes)
{
    const BtResult *result = bt_scene_find(scene, id)->result;
    g_assert_cmpstr(result->failure, ==, NULL);
    g_assert_cmpint(result->n_shapes, ==, n_shapes);
    return result;
}

static BtVec3 outside_of(const BtShape *shape)
{
    return bt_vec3_scale(bt_surface_normal(shape->surface, 0.5, 0.5), shape->flipped ? -1 : 1);
}

/* Its border lies on the surfaces of `beside`, unless that is NULL. */
static void check_face(const BtShape *shape, BtVec3 normal, double area, const BtResult *beside)
{
    BtFace face = bt_shape_face(shape);
    bt_assert_near(outside_of(shape), normal, 1e-7);
    g_assert_cmpfloat_with_epsilon(bt_face_area(&face), area, 1e-6 * area);
    g_autoptr(GArray) borders = bt_face_borders(&face);
    for (guint i = 0; beside && i < 5 * borders->len; i++) {
        const BtCurve *path = g_array_index(borders, BtBorder, i / 5).path;
        BtVec3 at = bt_curve_point(path, bt_interval_at(bt_basis_domain(&path->basis), i % 5 * 0.21));
        double gap = INFINITY;
        for (int k = 0; k < beside->n_shapes; k++)
            gap = fmin(
                gap, bt_surface_closest(beside->shapes[k].surface, bt_surface_point(face.surface, at.x, at.y))
                         .distance);
        g_assert_cmpfloat(gap, <=, shape->deviation + 1e-9 * bt_box_size(face.surface->hull));
    }
}

static void check_volume(const BtScene *scene, double volume)
{
    BtMeasures measures = bt_scene_measure(scene, NULL);
    g_assert_true(measures.closed);
    g_assert_cmpfloat_with_epsilon(measures.solid.volume, volume, 1e-6 * volume);
}

static void expect_failure(const char *objects, const char *part)
{
    g_autofree char *json = g_strdup_printf("{'batten': 1, 'objects': [%s]}", objects);
    g_autoptr(BtScene) scene = bt_test_scene(json);
    const char *failure = scene->items[0].result->failure;
    g_assert_nonnull(failure);
    g_assert_cmpstr(strstr(failure, part) ? part : failure, ==, part);
}

static void test_cap_both_ends(void)
{
    g_autoptr(BtScene) scene = bt_test_build(PIPE "cap id=ends of=pipe");
    for (int pass = 0; pass < 2; pass++) {
        const BtResult *ends = result_of(scene, "ends", 2);
        double area = pass ? 4e8 * G_PI : 4 * G_PI;
        check_face(&ends->shapes[0], bt_vec3(0, 0, -1), area, result_of(scene, "pipe", 1));
        check_face(&ends->shapes[1], bt_vec3(0, 0, 1), area, result_of(scene, "pipe", 1));
        g_assert_cmpfloat(ends->shapes[0].deviation, ==, 0);
        bt_test_apply(&scene, "scale objects=ring,pipe,ends by=-10000,10000,10000 origin=-70,0,0");
    }
}

static void test_cap_cone(void)
{
    g_autoptr(BtScene) scene = bt_test_build("curve id=side degree=1 points=[[10,0,0],[0,0,20]]\nrevolve "
                                             "id=cone profile=side\ncap id=base of=cone");
    check_face(result_of(scene, "base", 1)->shapes, bt_vec3(0, 0, -1), 100 * G_PI,
               result_of(scene, "cone", 1));
    check_volume(scene, 2094.395);
}

static void test_cap_with_hole(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build(PIPE SQUARE "extrude id=box profile=square by=0,0,5\ncap id=ends of=pipe,box");
    check_face(&result_of(scene, "ends", 2)->shapes[1], bt_vec3(0, 0, 1), 36 - 4 * G_PI, NULL);
}

static void test_cap_a_cut(void)
{
    g_autoptr(BtScene) scene = bt_test_build("sphere id=ball center=0,0,0 radius=5\ntrim id=dome of=ball "
                                             "origin=3,0,0 normal=0.6,0,0.8\ncap id=base of=dome");
    const BtShape *base = result_of(scene, "base", 1)->shapes;
    check_face(base, bt_vec3(-0.6, 0, -0.8), G_PI * (25 - 1.8 * 1.8), result_of(scene, "ball", 1));
    g_assert_cmpfloat(base->deviation, <, 5e-6);
    bt_test_apply(&scene, "set objects=dome origin=0,0,0 normal=0,1,0");
    check_face(result_of(scene, "base", 1)->shapes, bt_vec3(0, -1, 0), G_PI * 25,
               result_of(scene, "ball", 1));
}

/* A plane at the distance d from the centre of the unit ball cuts off π (1 − d)² (2 + d) / 3. */
static void test_capped_cuts_close(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(6);
    for (int i = 0; i < (g_test_thorough() ? 300 : 8); i++) {
        BtVec3 normal = {g_rand_int_range(rand, -2, 3), g_rand_int_range(rand, -2, 3), i % 4};
        normal = bt_vec3_length(normal) > 0 ? bt_vec3_unit(normal) : bt_vec3_axis(0);
        double d = g_rand_int_range(rand, -3, 4) / 4.0;
        g_autofree char *lines =
            g_strdup_printf("sphere id=s center=0,0,0 radius=1\ntrim id=t of=s origin=%.17g,%.17g,%.17g "
                            "normal=%.17g,%.17g,%.17g\ncap of=t",
                            d * normal.x, d * normal.y, d * normal.z, normal.x, normal.y, normal.z);
        g_test_message("%s", lines);
        g_autoptr(BtScene) scene = bt_test_build(lines);
        check_volume(scene, G_PI * (1 - d) * (1 - d) * (2 + d) / 3);
    }
}

/* NACA 0012, whose blunt trailing edge is a second curve. */
static void test_wing(void)
{
    g_autoptr(GString) lines = g_string_new("interpolate id=foil points=[");
    for (int i = -60; i <= 60; i++) {
        double x = (1 - cos(G_PI * i / 60)) / 2;
        double y = 0.6 * (0.2969 * sqrt(x) + x * (-0.126 + x * (-0.3516 + x * (0.2843 - 0.1015 * x))));
        g_string_append_printf(lines, "[%.17g,%.17g]%c", x, i < 0 ? y : -y, i < 60 ? ',' : ']');
    }
    g_string_append(lines,
                    "\ncurve id=heel degree=1 points=[[1,0.00126],[1,-0.00126]]\n"
                    "extrude id=skin profile=foil by=0.5,0,4\nextrude id=back profile=heel by=0.5,0,4\n"
                    "cap id=tips of=skin,back");
    g_autoptr(BtScene) scene = bt_test_build(lines->str);
    double area = bt_face_area((BtFace[]){bt_shape_face(result_of(scene, "tips", 2)->shapes)});
    g_assert_cmpfloat_with_epsilon(area, 0.08221, 1e-5);
    BtBox foil = bt_curve_bounds(bt_test_shape(scene, "foil")->curve);
    g_assert_cmpfloat_with_epsilon(foil.max.y - foil.min.y, 0.12003, 1e-5);
    bt_assert_near(outside_of(result_of(scene, "tips", 2)->shapes), bt_vec3(0, 0, -1), 1e-9);
    check_volume(scene, 4 * area);
}

static void test_hull(void)
{
    g_autoptr(BtScene) scene = bt_test_build(HALF_HULL "symmetry id=hull of=half\ncap id=deck of=hull");
    const BtResult *hull = result_of(scene, "hull", 2);
    check_volume(scene, 2777.778);
    g_assert_cmpfloat(outside_of(&hull->shapes[0]).y, >, 0);
    g_assert_cmpfloat(outside_of(&hull->shapes[1]).y, <, 0);
    check_face(result_of(scene, "deck", 1)->shapes, bt_vec3(0, 0, 1), 2000 / 3.0, hull);
    g_assert_true(bt_scene_find(scene, "half")->hidden);
}

static void test_symmetry_shares_what_is_in_the_mirror(void)
{
    g_autoptr(BtScene) scene = bt_test_build(
        SQUARE "circle id=ring center=0,0,4 radius=1\nsymmetry id=both of=square,ring normal=0,0,2");
    g_assert_cmpfloat_with_epsilon(result_of(scene, "both", 3)->shapes[2].curve->hull.max.z, -4, 1e-12);
}

static void test_face_with_holes(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build("circle id=island center=0,0,0 radius=1\ncircle id=hole center=0,0,0 radius=2\n"
                      "curve id=a degree=1 points=[[3,-3],[-3,-3],[-3,3]]\ncurve id=b degree=1 "
                      "points=[[3,-3],[3,3],[-3,3]]\n"
                      "face id=plate curves=a,island,b,hole");
    const BtResult *plate = result_of(scene, "plate", 2);
    check_face(&plate->shapes[0], bt_vec3(0, 0, 1), G_PI, NULL);
    check_face(&plate->shapes[1], bt_vec3(0, 0, -1), 36 - 4 * G_PI, NULL);
    bt_test_apply(&scene, "bake objects=plate");
    check_face(bt_test_shape(scene, "plate.2"), bt_vec3(0, 0, -1), 36 - 4 * G_PI, NULL);
}

#define FACE_OF(points) \
    "{'id': 'f', 'type': 'face', 'curves': 'c'}, {'id': 'c', 'type': 'curve', 'degree': 1, " \
    "'points': " points "}"
#define CAP_OF(points) \
    "{'id': 'f', 'type': 'cap', 'of': 's'}, {'id': 's', 'type': 'surface', 'degree': 1, 'points': " points "}"

static void test_reasons(void)
{
    expect_failure(FACE_OF("[[0,0], [1,0], [1,1]]"), "one ends at (1, 1, 0)");
    expect_failure(FACE_OF("[[0,0], [1,0], [1,1,1], [0,1], [0,0]]"), "not flat");
    expect_failure(FACE_OF("[[0,0], [1,1], [1,0], [0,1], [0,0]]"), "crosses itself");
    expect_failure(FACE_OF("[[0,0], [1,1], [0,0]]"), "no area");
    expect_failure(FACE_OF("[[1,1], [1,1]]"), "no area");
    expect_failure(CAP_OF("[[[0,0], [0,1]], [[1,0], [1,1,1]]]"), "no opening is flat");
    expect_failure(CAP_OF("[[[0,0], [0,1]], [[1,0], [1,1]]]"), "flat itself");
    expect_failure(
        "{'id': 'f', 'type': 'cap', 'of': 's'}, {'id': 's', 'type': 'sphere', 'center': [0,0], 'radius': 1}",
        "closed already");
}

static void test_edges(void)
{
    g_autoptr(BtScene) scene = bt_test_build(PIPE "edge id=top of={of:pipe,edge:v1}\n"
                                                  "trim id=spout of=pipe origin=0,0,2.5 normal=0,3,4\n"
                                                  "edge id=rims of=spout");
    g_assert_cmpfloat_with_epsilon(bt_curve_length(bt_test_shape(scene, "top")->curve), 4 * G_PI, 1e-8);
    /* An ellipse with the half axes 2 and 2.5. */
    g_assert_cmpfloat_with_epsilon(bt_curve_length(result_of(scene, "rims", 2)->shapes[1].curve), 14.180834,
                                   1e-5);
    bt_test_apply(&scene, "set objects=top of={of:spout,edge:u0}");
    g_assert_cmpfloat_with_epsilon(bt_curve_length(bt_test_shape(scene, "top")->curve), 2.5, 1e-7);
}

static void test_isocurve_keeps_its_place(void)
{
    g_autoptr(BtScene) scene = bt_test_build("bezier-patch id=s size=8\nisocurve id=line of=s fraction=0.25");
    static const char *const edits[] = {"reverse objects=s", "swap-directions objects=s",
                                        "mirror objects=s,line normal=0,1,0",
                                        "reverse objects=s direction=v"};
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
        bt_test_apply(&scene, edits[i]);
        bt_assert_near(bt_test_shape(scene, "line")->curve->hull.min, bt_vec3(-2, -4, 0), 1e-12);
        bt_assert_near(bt_test_shape(scene, "line")->curve->hull.max, bt_vec3(-2, 4, 0), 1e-12);
    }
}

static void test_isocurve_through_a_hole(void)
{
    g_autoptr(BtScene) scene = bt_test_build(
        SQUARE
        "circle id=hole center=0,0,0 radius=2\nface id=plate curves=square,hole\nisocurve id=line of=plate");
    for (int i = 0; i < 2; i++)
        g_assert_cmpfloat_with_epsilon(bt_curve_length(result_of(scene, "line", 2)->shapes[i].curve), 1,
                                       1e-9);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ops/faces/face/holes", test_face_with_holes);
    g_test_add_func("/ops/faces/symmetry/in-the-mirror", test_symmetry_shares_what_is_in_the_mirror);
    g_test_add_func("/ops/faces/isocurve/keeps-its-place", test_isocurve_keeps_its_place);
    g_test_add_func("/ops/faces/isocurve/through-a-hole", test_isocurve_through_a_hole);
    g_test_add_func("/ops/faces/cap/both-ends", test_cap_both_ends);
    g_test_add_func("/ops/faces/cap/cone", test_cap_cone);
    g_test_add_func("/ops/faces/cap/hole", test_cap_with_hole);
    g_test_add_func("/ops/faces/cap/cut", test_cap_a_cut);
    g_test_add_func("/ops/faces/cap/cuts-close", test_capped_cuts_close);
    g_test_add_func("/ops/faces/wing", test_wing);
    g_test_add_func("/ops/faces/hull", test_hull);
    g_test_add_func("/ops/faces/reasons", test_reasons);
    g_test_add_func("/ops/faces/edges", test_edges);
    return g_test_run();
}
