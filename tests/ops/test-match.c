/* Seams are measured here by closest points and the surfaces' own curvatures, not by the code that made them.
 */
#include "geom/closest.h"
#include "geom/corners.h"
#include "geom/match.h"
#include "geom/measure.h"
#include "geom/net.h"
#include "geom/random-splines.h"
#include "geom/rows.h"
#include "model/seam-check.h"
#include "ops/driver.h"
#include "support/support.h"

/* A bumpy rational sheet over the unit square at (x, y), with its directions swapped or reversed at random.
 */
static BtSurface *random_sheet(GRand *rand, double x, double y)
{
    BtBasis bases[2];
    double knots[2][16], weights[64];
    for (int d = 0; d < 2; d++) {
        int degree = g_rand_int_range(rand, 2, 5);
        bases[d] = (BtBasis){degree, degree + (degree > 2 ? g_rand_int_range(rand, 1, 4) : 1)};
        bt_basis_default_knots(&bases[d], knots[d]);
        for (int i = degree + 1; i < bases[d].count; i++)
            knots[d][i] += g_rand_double_range(rand, -0.1, 0.1);
        bases[d].knots = knots[d];
    }
    BtVec3 points[64];
    int rows = bases[0].count, columns = bases[1].count;
    for (int i = 0; i < rows * columns; i++) {
        int row = i / columns;
        points[i] = bt_vec3_add_scaled(bt_vec3(x + row / (rows - 1.0), y + i % columns / (columns - 1.0), 0),
                                       random_point(rand), 0.04);
        weights[i] = g_rand_double_range(rand, 0.7, 1.4);
    }
    g_autoptr(BtSurface) sheet = bt_surface_new(bases, points, weights);
    g_autoptr(BtSurface) turned =
        g_rand_boolean(rand) ? bt_surface_swap_directions(sheet) : bt_surface_ref(sheet);
    return g_rand_boolean(rand) ? bt_surface_reverse(turned, g_rand_boolean(rand)) : bt_surface_ref(turned);
}

static BtVec3 edge_place(const BtSurface *surface, BtEdge edge, double along)
{
    double fixed =
        bt_interval_at(bt_basis_domain(&surface->basis[bt_edge_fixed(edge)]), bt_edge_is_last(edge));
    return bt_edge_fixed(edge) == BT_U ? bt_vec3(fixed, along, 0) : bt_vec3(along, fixed, 0);
}

/* With the normal along the edge alike, the mean curvature settles the rest. */
static void expect_seam(BtBrink a, BtBrink b, int continuity)
{
    g_autoptr(BtCurve) own = bt_surface_edge(a.net, a.edge), other = bt_surface_edge(b.net, b.edge);
    double size = bt_box_size(a.net->hull);
    for (int i = 0; i <= 40; i++) {
        double t = bt_interval_at(bt_basis_domain(&own->basis), i / 40.0);
        BtClosest closest = bt_curve_closest(other, bt_curve_point(own, t));
        g_assert_cmpfloat(closest.distance, <, 1e-7 * size);
        BtVec3 here = edge_place(a.net, a.edge, t), there = edge_place(b.net, b.edge, closest.u);
        BtVec3 normal = bt_surface_normal(a.net, here.x, here.y),
               theirs = bt_surface_normal(b.net, there.x, there.y);
        double sign = copysign(1, bt_vec3_dot(normal, theirs));
        if (continuity >= 1)
            g_assert_cmpfloat(bt_degrees(bt_angle_between(normal, bt_vec3_scale(theirs, sign))), <, 0.01);
        BtSurfaceCurvature first = bt_surface_curvature(a.net, here.x, here.y),
                           second = bt_surface_curvature(b.net, there.x, there.y);
        double greatest = fabs(first.mean) + sqrt(fmax(first.mean * first.mean - first.gaussian, 0));
        if (continuity == 2)
            g_assert_cmpfloat(2 * fabs(first.mean - sign * second.mean), <, 0.01 * fmax(greatest, 1 / size));
    }
}

static void test_random_pairs(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(81);
    for (int round = 0; round < 45; round++) {
        g_autoptr(BtSurface) own = random_sheet(rand, 0, 0), to = random_sheet(rand, 1.1, 0);
        BtEdge edges[2];
        bt_nets_nearest_edges(own, to, edges);
        g_autoptr(GError) error = NULL;
        double gap = 0;
        g_autoptr(BtSurface) matched = bt_net_match((BtBrink){own, edges[0]}, (BtBrink){to, edges[1]},
                                                    (BtMatchGoal){round % 3}, &gap, &error);
        g_assert_no_error(error);
        expect_seam((BtBrink){matched, edges[0]}, (BtBrink){to, edges[1]}, round % 3);
        BtEdge far = bt_edge_of(bt_edge_fixed(edges[0]), !bt_edge_is_last(edges[0]));
        expect_seam((BtBrink){matched, far}, (BtBrink){own, far}, 0);
        g_assert_cmpint(matched->basis[!bt_edge_fixed(far)].count, <, 400);

        g_autoptr(BtSurface) beyond =
            bt_surface_transform(to, (BtAffine[]){bt_affine_translation(bt_vec3(0.5, 0, 0.3))});
        g_autoptr(BtSurface) blend = bt_net_blend_edges((BtBrink){own, edges[0]}, (BtBrink){beyond, edges[1]},
                                                        round % 3, (double[]){0.7, 1.3}, &gap, &error);
        g_assert_no_error(error);
        expect_seam((BtBrink){blend, BT_EDGE_U0}, (BtBrink){own, edges[0]}, round % 3);
        expect_seam((BtBrink){blend, BT_EDGE_U1}, (BtBrink){beyond, edges[1]}, round % 3);
        BtVec3 at = edge_place(own, edges[0], 0.5);
        double agreement = bt_vec3_dot(bt_surface_normal(blend, 0, 0.5), bt_surface_normal(own, at.x, at.y));
        g_assert_true(round % 3 == 0 || (agreement > 0) == bt_blend_keeps_side(edges[0]));
    }
}

static void expect_grades(const BtScene *scene, const char *expected)
{
    g_autoptr(GArray) seams = bt_scene_seams(scene, 0);
    g_autoptr(GString) grades = g_string_new(NULL);
    for (guint i = 0; i < seams->len; i++)
        g_string_append(grades, bt_grade_text(g_array_index(seams, BtSceneSeam, i).grade));
    for (int i = 0; i < scene->n_items; i++)
        g_assert_cmpstr(scene->items[i].result->failure, ==, NULL);
    g_assert_cmpstr(grades->str, ==, expected);
}

#define PATCHES \
    "bspline-surface id=a size=10 center=0,0,0\nbezier-patch id=b size=10 center=10,0,0 " \
    "degree=4,3\nmove-points objects=b points=5,10 by=0,0,2"

static void test_live(void)
{
    g_autoptr(BtScene) scene = bt_test_build(PATCHES);
    expect_grades(scene, "G0");
    bt_test_apply(&scene, "match id=m surface=a edge=u1 to=b to-edge=u0 continuity=1");
    g_assert_true(bt_test_object(scene, "a")->hidden);
    expect_grades(scene, "G1");
    bt_test_apply(&scene, "set objects=m continuity=2\nmove-points objects=b points=1,6 "
                          "by=0.3,0.2,1\nmove-points objects=a points=20,27 by=0,0.5,-1");
    expect_grades(scene, "G2");
    expect_seam((BtBrink){bt_test_shape(scene, "m")->surface, BT_EDGE_U1},
                (BtBrink){bt_test_shape(scene, "b")->surface, BT_EDGE_U0}, 2);
    bt_test_apply(&scene, "bake objects=m\ntranslate objects=m by=0,0,0.001");
    expect_grades(scene, "gap");
}

/* A knot right beside the edge must not confine the correction to its sliver. */
static void test_no_sliver(void)
{
    g_autoptr(BtScene) scene = bt_test_build("bezier-patch id=a size=10\ninsert-knot objects=a at=0.999 "
                                             "direction=u times=3\nbezier-patch id=b size=10 center=10,0,1\n"
                                             "match id=m surface=a edge=u1 to=b to-edge=u0 continuity=2");
    for (int i = 0; i <= 2000; i++)
        g_assert_cmpfloat(
            fabs(bt_surface_curvature(bt_test_shape(scene, "m")->surface, i / 2000.0, 0.5).mean), <, 0.1);
}

/* Four patches round a corner, three of them cut from one bumpy surface. */
static void test_second_edge(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(82);
    int n_refused = 0;
    for (int round = 0; round < 30; round++) {
        g_autoptr(BtSurface) whole = random_sheet(rand, 0, 0);
        g_autoptr(GArray) cuts = g_array_new(FALSE, FALSE, sizeof(double));
        g_array_append_vals(cuts, (double[]){0.43}, 1);
        g_autoptr(GPtrArray) halves = bt_surface_split(whole, BT_U, cuts),
                             low = bt_surface_split(halves->pdata[0], BT_V, cuts),
                             high = bt_surface_split(halves->pdata[1], BT_V, cuts);
        const BtSurface *corner = low->pdata[0];
        g_autofree BtVec3 *points = g_memdup2(corner->points, bt_surface_n_points(corner) * sizeof *points);
        for (int i = 0; i < bt_surface_n_points(corner); i++)
            points[i] = bt_vec3_add_scaled(
                points[i],
                bt_vec3(sin(5 * points[i].y), cos(4 * points[i].x), sin(7 * points[i].x + 3 * points[i].y)),
                0.02);
        g_autoptr(BtSurface) own = bt_surface_new(corner->basis, points, corner->weights);
        g_autoptr(GError) error = NULL;
        double gap = 0;
        BtMatchGoal goal = {round % 3};
        BtBrink first = {high->pdata[0], BT_EDGE_U0}, second = {low->pdata[1], BT_EDGE_V0};
        g_autoptr(BtSurface) once = bt_net_match((BtBrink){own, BT_EDGE_U1}, first, goal, &gap, &error);
        g_assert_no_error(error);
        goal.held.rows[BT_EDGE_U1] = (guint8)(goal.continuity + 1);
        g_autoptr(BtSurface) twice = bt_net_match((BtBrink){once, BT_EDGE_V1}, second, goal, &gap, &error);
        if (!twice) {
            bt_assert_message(error, "is matched already");
            g_assert_cmpint(++n_refused, <=, 1);
            continue;
        }
        expect_seam((BtBrink){twice, BT_EDGE_U1}, first, goal.continuity);
        expect_seam((BtBrink){twice, BT_EDGE_V1}, second, goal.continuity);
    }
}

static void test_opposite_edges_and_refusals(void)
{
    g_autoptr(BtScene) scene = bt_test_build(
        PATCHES "\nbezier-patch id=c size=10 center=-11,0,2\nbezier-patch id=d size=10 center=0,10,3\n"
                "match id=m surface=a edge=u1 to=b to-edge=u0 continuity=2\nmatch id=n surface=m edge=u0 "
                "to=c to-edge=u1 continuity=2");
    expect_grades(scene, "G2G2");
    bt_test_apply(
        &scene,
        "match id=o surface=n edge=v1 to=d to-edge=v0 continuity=1\nsphere id=ball center=0,0,0 radius=1\n"
        "blend id=p from=ball edge=v0 to=b to-edge=u1 continuity=1");
    g_assert_nonnull(strstr(bt_scene_find(scene, "o")->result->failure, "is matched already"));
    g_assert_nonnull(strstr(bt_scene_find(scene, "p")->result->failure, "only a point"));
}

static void test_tubes(void)
{
    g_autoptr(BtScene) scene = bt_test_build(
        "circle id=a center=0,0,0 radius=2\nextrude id=low profile=a by=0,0,-3\n"
        "curve id=b degree=3 periodic=true "
        "points=[[0,1,3],[1.5,0,3],[0.4,-1,3],[-1,-1,3],[-1,0.5,3]]\nextrude id=high profile=b by=0,1,3\n"
        "blend id=neck from=low edge=v0 to=high to-edge=v0 continuity=2");
    g_assert_cmpstr(bt_scene_find(scene, "neck")->result->failure, ==, NULL);
    expect_seam((BtBrink){bt_test_shape(scene, "neck")->surface, BT_EDGE_U0},
                (BtBrink){bt_test_shape(scene, "low")->surface, BT_EDGE_V0}, 2);
    expect_seam((BtBrink){bt_test_shape(scene, "neck")->surface, BT_EDGE_U1},
                (BtBrink){bt_test_shape(scene, "high")->surface, BT_EDGE_V0}, 2);
}

static void test_curves(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build("curve id=a degree=2 points=[[1,0],[1,1],[0,1]] weights=1,0.7071067811865476,1\n"
                      "curve id=b degree=1 points=[[-4,-1,1],[-0.2,1.1]]\nmatch-curve id=m curve=b end=end "
                      "to=a to-end=end continuity=2");
    const BtCurve *matched = bt_test_shape(scene, "m")->curve;
    bt_assert_near(bt_curve_start(matched), bt_vec3(-4, -1, 1), 1e-14);
    bt_assert_near(bt_curve_end(matched), bt_vec3(0, 1, 0), 1e-12);
    bt_assert_near(bt_curve_tangent(matched, 1), bt_vec3(1, 0, 0), 1e-12);
    g_assert_cmpfloat_with_epsilon(bt_curve_curvature(matched, 1), 1, 1e-10);
    expect_grades(scene, "G2");
    bt_test_apply(&scene, "blend-curve id=c from=a end=start to=m to-end=start continuity=1 bulge=0.5,2");
    g_assert_cmpint(bt_test_shape(scene, "c")->curve->basis.count, ==, 4);
    bt_assert_near(bt_test_shape(scene, "c")->curve->points[1], bt_vec3(1, -0.5 * sqrt(27) / 3, 0), 1e-12);
}

static void test_smooth_symmetry(void)
{
    g_autoptr(BtScene) scene = bt_test_build("bezier-patch id=a size=10 center=0,5,0\nmove-points objects=a "
                                             "points=5,9,14 by=1,0,2\nsymmetry id=s of=a");
    expect_grades(scene, "G0");
    bt_test_apply(&scene, "set objects=s smooth=true\nmove-points objects=a points=4 by=0,0.2,1");
    expect_grades(scene, "G2");
}

static void test_smooth_symmetry_keeps_matches(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build(PATCHES "\nmatch id=m surface=a edge=u1 to=b to-edge=u0 continuity=2\nsymmetry id=s "
                              "of=m,b origin=0,-5,0 smooth=true");
    for (int point = 0; point < 12; point++) {
        g_autoptr(BtScene) edited = bt_scene_ref(scene);
        g_autofree char *line = g_strdup_printf("move-points objects=b points=%d by=0.2,0,1", point);
        bt_test_apply(&edited, line);
        expect_grades(edited, "G2G2G2G2");
    }
}

static void test_edges_follow_their_surfaces(void)
{
    static const char *const lines[] = {"flip objects=b",
                                        "swap-directions objects=b",
                                        "reverse objects=a direction=u",
                                        "translate objects=b,c,n by=0,0,10",
                                        "mirror objects=b,c,n normal=1,0,0",
                                        "rotate objects=b,c,n angle=30"};
    g_autoptr(BtScene) scene =
        bt_test_build(PATCHES "\nbezier-patch id=c size=10 center=-11,0,2\nmatch id=m surface=a edge=u1 to=b "
                              "to-edge=u0 continuity=2\n"
                              "match id=n surface=m edge=u0 to=c to-edge=u1 continuity=2");
    double area = bt_face_area(&(BtFace){bt_test_shape(scene, "n")->surface});
    for (guint i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(BtScene) edited = bt_scene_ref(scene);
        bt_test_apply(&edited, lines[i]);
        expect_grades(edited, "G2G2");
        g_assert_cmpfloat_with_epsilon(bt_face_area(&(BtFace){bt_test_shape(edited, "n")->surface}), area,
                                       1e-4 * area);
    }
    bt_test_apply(&scene,
                  "curve id=p degree=1 points=[[0,0],[1,0]]\ncurve id=q degree=1 points=[[3,1],[4,1]]\n"
                  "blend-curve id=r from=p end=end to=q to-end=start continuity=1\nreverse objects=q");
    bt_assert_near(bt_curve_end(bt_test_shape(scene, "r")->curve), bt_vec3(3, 1, 0), 1e-12);
}

static void test_copies_take_the_hidden_original(void)
{
    static const char *const lines[] = {"mirror objects=m,b normal=0,1,0 origin=0,20,0 copy=true",
                                        "mirror objects=m,b normal=1,0,0 origin=40,0,0 copy=true",
                                        "duplicate objects=m,b by=0,0,30",
                                        "linear-array objects=m,b count=2 by=0,30,0"};
    for (guint i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autoptr(BtScene) scene =
            bt_test_build(PATCHES "\nmatch id=m surface=a edge=u1 to=b to-edge=u0 continuity=2");
        bt_test_apply(&scene, lines[i]);
        g_assert_true(bt_test_object(scene, "a-copy")->hidden);
        g_assert_cmpstr(bt_test_object(scene, "m-copy")->inputs[0], ==, "a-copy");
        expect_grades(scene, "G2G2");
        g_assert_cmpfloat_with_epsilon(bt_box_size(bt_test_shape(scene, "m-copy")->surface->hull),
                                       bt_box_size(bt_test_shape(scene, "m")->surface->hull), 1e-6);
    }
}

static void test_seams_of_many_faces(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build("bezier-patch id=rib size=10 center=5,0,5 plane=right\n"
                      "bezier-patch id=a size=10\nbezier-patch id=b size=10 center=10,0,0");
    expect_grades(scene, "G0G2");
    bt_test_apply(&scene, "flip objects=b");
    expect_grades(scene, "G0G2");
    bt_test_apply(&scene, "bezier-patch id=keel size=10 center=5,0,-5 plane=right");
    expect_grades(scene, "G2G2");
}

static void test_a_blend_of_turned_tubes_has_no_crease(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build("circle id=a center=0,0,0 radius=20\nextrude id=low profile=a by=0,0,30\ncircle id=b "
                      "center=0,0,60 radius=10\n"
                      "extrude id=high profile=b by=0,0,30\nrotate objects=high angle=10\nblend id=neck "
                      "from=low edge=v1 to=high to-edge=v0 continuity=2");
    g_autoptr(GArray) seams = bt_scene_seams(scene, 0);
    g_assert_cmpuint(seams->len, >=, 3);
    for (guint i = 0; i < seams->len; i++)
        g_assert_cmpfloat(g_array_index(seams, BtSceneSeam, i).seam.worst.angle, <, BT_G1_DEGREES);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/match/random-pairs", test_random_pairs);
    g_test_add_func("/match/live", test_live);
    g_test_add_func("/match/no-sliver", test_no_sliver);
    g_test_add_func("/match/opposite-edges-and-refusals", test_opposite_edges_and_refusals);
    g_test_add_func("/match/tubes", test_tubes);
    g_test_add_func("/match/curves", test_curves);
    g_test_add_func("/match/smooth-symmetry", test_smooth_symmetry);
    g_test_add_func("/match/second-edge", test_second_edge);
    g_test_add_func("/match/smooth-symmetry-keeps-matches", test_smooth_symmetry_keeps_matches);
    g_test_add_func("/match/edges-follow-their-surfaces", test_edges_follow_their_surfaces);
    g_test_add_func("/match/copies-take-the-hidden-original", test_copies_take_the_hidden_original);
    g_test_add_func("/match/seams-of-many-faces", test_seams_of_many_faces);
    g_test_add_func("/match/turned-tubes", test_a_blend_of_turned_tubes_has_no_crease);
    return g_test_run();
}
