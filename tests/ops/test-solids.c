#include "geom/closest.h"
#include "geom/joins.h"
#include "geom/known-splines.h"
#include "geom/measure.h"
#include "ops/built.h"

#define CUP "polyline id=p points=[[0,0,0],[40,0,0],[40,0,100]]\nrevolve id=a profile=p\n"
#define VASE \
    "curve id=p degree=3 " \
    "points=[[0,0,0],[15,0,0],[28,0,0],[30,0,4],[38,0,20],[46,0,45],[42,0,70],[26,0,90]," \
    "[14,0,105],[13,0,120],[18,0,135],[25,0,142]]\nrevolve id=a profile=p\n"
#define SADDLE "surface id=a degree=1,1 points=[[[0,0,0],[0,20,8]],[[20,0,8],[20,20,0]]]\n"
#define WALL "thicken id=w of=a thickness=2"

static void expect_failure(const BtScene *scene, const char *line, const char *part)
{
    g_autofree char *named = g_strconcat(line, " id=it", NULL);
    built_expect_failure(scene, named, part);
}

static double deviation_of(const BtResult *result)
{
    double deviation = 0;
    for (int i = 0; i < result->n_shapes; i++)
        deviation = fmax(deviation, result->shapes[i].deviation);
    return deviation;
}

/* Every edge has one partner, which runs the other way. */
static const BtResult *expect_closed(const BtScene *scene, int n_parts)
{
    const BtResult *wall = built_result(scene, "w");
    g_assert_cmpint(wall->n_shapes, ==, n_parts);
    g_autofree BtFace *faces = g_new0(BtFace, n_parts);
    for (int i = 0; i < n_parts; i++)
        faces[i] = bt_shape_face(&wall->shapes[i]);
    g_autoptr(BtJoins) joins = bt_joins_new(faces, n_parts, 5e-7 * bt_box_size(faces[0].surface->hull));
    for (const BtJoint *joint = joins->joints; joint < joins->joints + joins->n_joints; joint++) {
        g_assert_cmpint(joint->n_sides, ==, joint->collapsed ? 1 : 2);
        const BtSide *a = &joins->sides[joint->sides[0]],
                     *b = &joins->sides[joint->sides[joint->n_sides - 1]];
        g_assert_true(a == b ||
                      (a->forward != faces[a->face].flipped) != (b->forward != faces[b->face].flipped));
    }
    return wall;
}

static void expect_exact_wall(const char *lines, int n_parts, double volume)
{
    g_autoptr(BtScene) scene = bt_test_build(lines);
    const BtResult *wall = expect_closed(scene, n_parts);
    built_expect_volume(scene, "w", volume, 1e-6);
    g_assert_cmpfloat(deviation_of(wall), ==, 0);
}

/* The reported deviation holds by a search of the whole source, and is at most `most`. */
static void expect_distance(const BtShape *offset, const BtScene *scene, double distance, double most)
{
    g_assert_cmpfloat(offset->deviation, <=, most);
    for (int i = 0; i < 150; i++) {
        BtVec3 place = surface_point_at_fractions(offset->surface, fmod(i * 0.618034, 1), (i + 0.5) / 150);
        check_near(bt_surface_closest(bt_test_shape(scene, "a")->surface, place).distance, distance,
                   offset->deviation + 1e-8);
    }
}

static void test_exact_walls(void)
{
    expect_exact_wall(CUP WALL, 3, G_PI * (40 * 40 * 100 - 38 * 38 * 98));
    expect_exact_wall(CUP WALL " side=outside", 3, G_PI * (42 * 42 * 102 - 40 * 40 * 100));
    expect_exact_wall(CUP WALL " side=both", 3, G_PI * (41 * 41 * 101 - 39 * 39 * 99));
    expect_exact_wall(CUP "flip objects=a\n" WALL, 3, G_PI * (42 * 42 * 102 - 40 * 40 * 100));
    expect_exact_wall("sphere id=a center=1,2,3 radius=10\n" WALL, 2, 4 * G_PI / 3 * (1000 - 512));
    expect_exact_wall("sphere id=a center=1,2,3 radius=2.1\n" WALL, 2, 4 * G_PI / 3 * (9.261 - 0.001));
    expect_exact_wall("bezier-patch id=a size=10\n" WALL, 6, 200);
    expect_exact_wall("circle id=p center=20,0,0 radius=5 normal=0,1,0\nrevolve id=a profile=p\n" WALL, 2,
                      2 * G_PI * G_PI * 20 * (25 - 9));
    /* The cone holds a ball of radius 15, so the hollow is the same cone scaled by 13/15. */
    expect_exact_wall("polyline id=p points=[[0,0,0],[30,0,0],[0,0,40]]\nrevolve id=a profile=p\n" WALL, 2,
                      12000 * G_PI * (1 - pow(13.0 / 15, 3)));
    expect_exact_wall("curve id=p degree=1 periodic=true points=[[0,0],[20,0],[20,10],[0,10]]\n"
                      "extrude id=a profile=p by=0,0,5\n" WALL,
                      2 + 2 * 4, 5 * (200 - 96));
}

static void test_placement(void)
{
    double volume = G_PI * (40 * 40 * 100 - 38 * 38 * 98);
    expect_exact_wall(CUP WALL "\nscale objects=p,a,w by=0.001", 3, 1e-9 * volume);
    expect_exact_wall(CUP WALL "\nscale objects=p,a,w by=10000", 3, 1e12 * volume);
    expect_exact_wall(
        CUP WALL "\nrotate objects=p,a,w angle=37 axis=1,2,3\ntranslate objects=p,a,w by=1e6,0,0", 3, volume);
    expect_exact_wall(CUP "mirror objects=a normal=1,0,0\n" WALL, 3, volume);
}

static void test_several_parts(void)
{
    expect_exact_wall(CUP "bake objects=a\nsplit objects=a at=0.5 direction=v\nraise-degree objects=a-2\n"
                          "insert-knot objects=a at=0.3\nreverse objects=a\nreverse objects=a direction=v\n"
                          "thicken id=w of=a,a-2 thickness=2",
                      5, G_PI * (40 * 40 * 100 - 38 * 38 * 98));
    g_autoptr(BtScene) scene = bt_test_build(VASE "bake objects=a\nsplit objects=a at=0.3\n"
                                                  "thicken id=w of=a,a-2 thickness=2");
    expect_closed(scene, 6);
    bt_test_apply(&scene, "delete objects=w\nflip objects=a");
    expect_failure(scene, "thicken of=a,a-2 thickness=2", "face opposite ways");
    bt_test_apply(&scene, "flip objects=a\nsplit objects=a at=0.5 direction=v");
    expect_failure(scene, "thicken of=a,a-2 thickness=2", "one whole edge");
}

static void test_lid(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build("circle id=p center=0,0,0 radius=10\nextrude id=a profile=p by=0,0,30\n"
                      "cap id=ends of=a\nthicken id=w of=a,ends thickness=2");
    const BtResult *wall = expect_closed(scene, 6);
    check_point(wall->shapes[3].surface->hull.min, bt_vec3(-8, -8, 2), 1e-9);
    check_point(wall->shapes[3].surface->hull.max, bt_vec3(8, 8, 28), 1e-9);
}

static void test_trimmed(void)
{
    g_autoptr(BtScene) scene =
        bt_test_scene("{'batten': 1, 'objects': [{'id': 'a', 'type': 'surface', 'degree': [1,1], 'points': "
                      "[[[0,0,0],[0,20,8]],[[20,0,8],[20,20,0]]], 'trims': [[{'degree': 1, 'points': "
                      "[[0,0],[1,0],[1,1],[0,1],[0,0]]}],"
                      "[{'degree': 2, 'points': [[0.3,0.3],[0.9,0.3],[0.3,0.9],[0.3,0.3]]}]]},"
                      "{'id': 'w', 'type': 'thicken', 'of': 'a', 'thickness': 2}]}");
    g_assert_nonnull(expect_closed(scene, built_result(scene, "w")->n_shapes)->shapes[1].trim);
}

static void test_vase(void)
{
    g_autoptr(BtScene) scene = bt_test_build(VASE WALL);
    const BtResult *wall = expect_closed(scene, 3);
    expect_distance(&wall->shapes[1], scene, 2, 0.02);
    g_assert_cmpint(wall->shapes[1].surface->basis[BT_U].count, ==, 9);
    g_assert_true(bt_test_object(scene, "a")->hidden);
}

/* The ribs of the deeper flutes are tighter than the wall is thick. */
static void test_fluted_vase(void)
{
    for (int depth = 1; depth <= 2; depth++) {
        g_autoptr(GString) lines =
            g_string_new(VASE "bake objects=a\nrebuild objects=a direction=u count=48\n");
        g_string_append_printf(lines, "scale objects=a by=%s points=0",
                               depth == 1 ? "0.97,0.97,1" : "1.2,1.2,1");
        for (int i = 1; i < 48 * 12; i++)
            if (i / 12 % 4 == 0)
                g_string_append_printf(lines, ",%d", i);
        g_autoptr(BtScene) scene = bt_test_build(g_string_append(lines, "\n" WALL)->str);
        const BtResult *wall = expect_closed(scene, 3);
        expect_distance(&wall->shapes[1], scene, 2, depth == 1 ? 0.02 : 0.4);
        g_assert_true(wall->shapes[1].surface->basis[BT_U].periodic);
    }
}

static void test_curved_crease(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build("curve id=p degree=2 points=[[0,0],[50,-20],[100,0],[50,20],[0,0]] "
                      "knots=0,0,0,1,1,2,2,2\nextrude id=a profile=p by=0,0,30\n" WALL);
    expect_distance(&expect_closed(scene, 2 + 2 * 2)->shapes[1], scene, 2, 0.02);
}

static void test_tight_fillet(void)
{
    g_autoptr(BtScene) scene = bt_test_build(CUP "round-corners objects=p radius=1\n" WALL);
    const BtResult *wall = expect_closed(scene, 3);
    expect_distance(&wall->shapes[1], scene, 2, 0.2);
}

static void test_oval_tips(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build("curve id=p degree=2 points=[[-500,0],[0,200],[500,0]]\n"
                      "revolve id=a profile=p axis=1,0,0 angle=180\nbake\nscale objects=a by=1,1,0.6\n" WALL);
    expect_distance(&expect_closed(scene, 4)->shapes[1], scene, 2, 0.6);
}

static void test_offset(void)
{
    g_autoptr(BtScene) scene = bt_test_build(SADDLE "offset-surface id=b of=a distance=3\n"
                                                    "offset-surface id=c of=a distance=-3 tolerance=1e-5");
    expect_distance(bt_test_shape(scene, "b"), scene, 3, 0.003);
    expect_distance(bt_test_shape(scene, "c"), scene, 3, 1e-5);
    check_point(bt_surface_point(bt_test_shape(scene, "b")->surface, 0.5, 0.5), bt_vec3(10, 10, 7), 0.003);
    check_point(bt_surface_point(bt_test_shape(scene, "c")->surface, 0.5, 0.5), bt_vec3(10, 10, 1), 1e-5);
}

static void test_refusals(void)
{
    g_autoptr(BtScene) scene =
        bt_test_build(CUP "surface id=rod degree=1,1 points=[[[0,0],[1,0]],[[2,0],[3,0]]]\n"
                          "surface id=dot degree=1,1 points=[[[1,1],[1,1]],[[1,1],[1,1]]]");
    expect_failure(scene, "thicken of=a thickness=45", "too tight");
    expect_failure(scene, "thicken of=a thickness=1e-5", "too thin");
    expect_failure(scene, "thicken of=p thickness=1", "not a surface");
    expect_failure(scene, "thicken of=rod thickness=1", "no area");
    expect_failure(scene, "offset-surface of=dot distance=1", "no area");
    expect_failure(scene, "offset-surface of=a distance=0", "is 0");
}

#define SIDES \
    "curve id=south degree=2 points=[[0,0,0],[5,0,4],[10,0,0]]\n" \
    "curve id=north degree=3 points=[[0,10,0],[3,10,0],[5,10,-3],[7,12,0],[10,10,2]]\n" \
    "curve id=west degree=1 points=[[0,10,0],[0,0,0]]\n" \
    "curve id=east degree=2 points=[[10,0,0],[14,5,0],[10,10,2]]\n"

static BtVec3 along(const BtScene *scene, const char *id, double fraction)
{
    return curve_point_at_fraction(bt_test_shape(scene, id)->curve, fraction);
}

static void test_coons_formula(void)
{
    g_autoptr(BtScene) scene = bt_test_build(SIDES "coons id=a edges=south,north,east,west");
    double u = 0.3, v = 0.6;
    BtVec3 corners = bt_vec3_lerp(bt_vec3(10 * u, 0, 0), bt_vec3(10 * u, 10, 2 * u), v);
    BtVec3 rulings = bt_vec3_add(bt_vec3_lerp(along(scene, "south", u), along(scene, "north", u), v),
                                 bt_vec3_lerp(along(scene, "west", 1 - v), along(scene, "east", v), u));
    check_point(bt_surface_point(bt_test_shape(scene, "a")->surface, u, v), bt_vec3_sub(rulings, corners),
                1e-12);
}

static void test_coons_of_fewer_edges(void)
{
    g_autoptr(BtScene) scene = bt_test_build(
        "curve id=arc degree=2 points=[[1,0],[1,1],[0,1]] weights=1,1,2\n"
        "polyline id=x points=[[0,0],[1,0]]\npolyline id=y points=[[0,0],[0,1]]\n"
        "polyline id=chord points=[[0,1],[1,0]]\npolyline id=post points=[[0,1,3],[0,1,0]]\n"
        "polyline id=far points=[[1,2],[0,2]]\n"
        "coons id=sector edges=arc,x,y\ncoons id=segment edges=arc,chord\ncoons id=wall edges=arc,post\n"
        "coons id=square edges=x,y\ncoons id=strip edges=x,far");
    const char *ids[] = {"sector", "segment", "wall", "square", "strip"};
    const double areas[] = {G_PI / 4, G_PI / 4 - 0.5, 1.5 * G_PI, 1, 2};
    for (size_t i = 0; i < G_N_ELEMENTS(ids); i++)
        check_near(bt_face_area(&(BtFace){bt_test_shape(scene, ids[i])->surface}), areas[i], 1e-6);
    expect_failure(scene, "coons edges=x,x", "no area");
}

static void test_coons_gap(void)
{
    g_autoptr(BtScene) scene = bt_test_build(SIDES "move-points objects=east points=2 by=0,0,0.5");
    expect_failure(scene, "coons edges=south,north,east,west",
                   "edges 3 and 2 do not meet: there is a gap of 0.5 at (10, 10, 2.5)");
    bt_test_apply(&scene, "coons id=a edges=south,north,east,west tolerance=1");
    g_assert_cmpfloat(bt_test_shape(scene, "a")->deviation, ==, 0.25);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/coons/formula", test_coons_formula);
    g_test_add_func("/coons/fewer-edges", test_coons_of_fewer_edges);
    g_test_add_func("/coons/gap", test_coons_gap);
    g_test_add_func("/offset/distance", test_offset);
    g_test_add_func("/offset/refusals", test_refusals);
    g_test_add_func("/thicken/exact", test_exact_walls);
    g_test_add_func("/thicken/placement", test_placement);
    g_test_add_func("/thicken/vase", test_vase);
    g_test_add_func("/thicken/fluted-vase", test_fluted_vase);
    g_test_add_func("/thicken/curved-crease", test_curved_crease);
    g_test_add_func("/thicken/tight-fillet", test_tight_fillet);
    g_test_add_func("/thicken/oval-tips", test_oval_tips);
    g_test_add_func("/thicken/several-parts", test_several_parts);
    g_test_add_func("/thicken/trimmed", test_trimmed);
    g_test_add_func("/thicken/lid", test_lid);
    return g_test_run();
}
