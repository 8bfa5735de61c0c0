#include "geom/volume.h"

#include "geom/faces.h"
#include "geom/known-splines.h"

#define OPEN (-1)

static void check_volume(const GArray *faces, double expected)
{
    for (int i = 0; i < N_PLACEMENTS; i++) {
        BtAffine map = known_placement(i);
        g_autoptr(GArray) placed = faces_placed(faces, &map);
        double scale = bt_affine_uniform_scale(&map);
        g_autoptr(BtJoins) joins = bt_joins_new((BtFace *)placed->data, (int)placed->len, 1e-6 * scale);
        g_autofree bool *flipped = g_new0(bool, placed->len);
        bool closed = bt_joins_orient(joins, flipped);
        check_near(closed ? bt_joins_solid(joins, flipped).volume / pow(scale, 3) : OPEN, expected,
                   1e-8 * fabs(expected));
    }
}

static void check_single(BtSurface *surface, double expected)
{
    g_autoptr(GArray) faces = faces_new();
    faces_add(faces, surface, false);
    check_volume(faces, expected);
}

static void test_closing_on_itself(void)
{
    check_single(bt_surface_new_sphere(bt_vec3(1, 2, 3), 3), 36 * G_PI);
    check_single(known_torus(3, 1), 6 * G_PI * G_PI);
    g_autoptr(BtCurve) cone = known_polyline(3, (BtVec3[]){{0, 0}, {10, 0}, {0, 20}});
    check_single(known_revolution(cone), 2000 * G_PI / 3);
    g_autoptr(BtCurve) cup =
        known_polyline(6, (BtVec3[]){{0, 0}, {40, 0}, {40, 100}, {38, 100}, {38, 3}, {0, 3}});
    check_single(known_revolution(cup), G_PI * (40 * 40 * 100 - 38 * 38 * 97));
    g_autoptr(BtCurve) arc = known_arc();
    check_single(known_revolution(arc), OPEN);
}

/* A square ring of square section, which has no edges at all. */
static void test_periodic(void)
{
    static const BtVec2 square[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    BtVec3 points[16];
    for (int k = 0; k < 16; k++) {
        double reach = 2 + square[k % 4].x;
        points[k] = bt_vec3(square[k / 4].x * reach, square[k / 4].y * reach, square[k % 4].y);
    }
    check_single(bt_surface_new((BtBasis[]){{1, 4, true}, {1, 4, true}}, points, NULL), (36 - 4) * 2);
}

static void test_faces_turned_any_way(void)
{
    for (int mask = 0; mask < 64; mask += 3) {
        g_autoptr(GArray) faces = faces_new();
        faces_add_cube(faces, bt_vec3(0, 0, 0), 2, false);
        for (int k = 0; k < 6; k++)
            g_array_index(faces, BtFace, k).flipped = mask >> k & 1;
        check_volume(faces, 8);
    }
}

static void test_edges_meeting_in_part(void)
{
    g_autoptr(GArray) faces = faces_new();
    faces_add_cube(faces, bt_vec3(0, 0, 0), 1, false);
    g_array_remove_index(faces, 5);
    check_volume(faces, OPEN);
    faces_add(faces, known_rectangle(bt_vec3(0, 0, 1), bt_vec3(0.98, 0, 0), bt_vec3(0, 1, 0)), false);
    check_volume(faces, OPEN);
    faces_add(faces, known_rectangle(bt_vec3(1, 0, 1), bt_vec3(-0.02, 0, 0), bt_vec3(0, 1, 0)), false);
    check_volume(faces, 1);
}

static void test_sheets(void)
{
    g_autoptr(GArray) faces = faces_new();
    check_volume(faces, OPEN);
    for (int copy = 0; copy < 2; copy++) {
        faces_add(faces, known_patch(2, 2, (BtVec3[]){{5, 0}, {5, 1}, {6, 0}, {6, 1, 1}}), false);
        check_volume(faces, OPEN);
    }
    g_array_remove_index(faces, 0);
    faces_add_cube(faces, bt_vec3(0, 0, 0), 1, false);
    check_volume(faces, OPEN);
}

static void test_touching_solids(void)
{
    g_autoptr(GArray) faces = faces_new();
    faces_add_cube(faces, bt_vec3(0, 0, 0), 1, false);
    faces_add_cube(faces, bt_vec3(0, 0, 1), 1, false);
    faces_add_cube(faces, bt_vec3(1, 1, 0), 1, false);
    check_volume(faces, 3);
}

static void test_cavities(void)
{
    static const struct {
        bool outer_inward, inner_inward;
        double volume;
    } cases[] = {{false, true, 64 - 8 + 1}, {true, false, 64 - 8 + 1}, {false, false, 64 + 8 + 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GArray) faces = faces_new();
        faces_add_cube(faces, bt_vec3(1.5, 1.5, 1.5), 1, cases[i].outer_inward);
        faces_add_cube(faces, bt_vec3(0, 0, 0), 4, cases[i].outer_inward);
        faces_add_cube(faces, bt_vec3(1, 1, 1), 2, cases[i].inner_inward);
        check_volume(faces, cases[i].volume);
    }

    g_autoptr(GArray) bubble = faces_new();
    faces_add(bubble, bt_surface_new_sphere(bt_vec3(0, 0, 0), 10), false);
    faces_add(bubble, bt_surface_new_sphere(bt_vec3(0, 0, 0), 9.9), true);
    check_volume(bubble, 4 * G_PI / 3 * (1000 - 970.299));

    /* In the hole of a ring is not inside it. */
    g_autoptr(GArray) ring = faces_new();
    faces_add(ring, known_torus(3, 1), false);
    faces_add_cube(ring, bt_vec3(-0.5, -0.5, -0.5), 1, true);
    check_volume(ring, 6 * G_PI * G_PI + 1);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/volume/closing-on-itself", test_closing_on_itself);
    g_test_add_func("/volume/periodic", test_periodic);
    g_test_add_func("/volume/faces-turned-any-way", test_faces_turned_any_way);
    g_test_add_func("/volume/edges-meeting-in-part", test_edges_meeting_in_part);
    g_test_add_func("/volume/sheets", test_sheets);
    g_test_add_func("/volume/touching-solids", test_touching_solids);
    g_test_add_func("/volume/cavities", test_cavities);
    return g_test_run();
}
