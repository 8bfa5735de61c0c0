/* Single rays against shapes whose crossings are known. `-m thorough` sends a hundred times as many. */
#include "trace/models.h"
#include "trace/world.h"

/* Everything is half transparent, so the light that passes counts the crossings. */
static BtWorld *world_of(const char *objects)
{
    g_autoptr(BtLoaded) loaded =
        bt_test_load_members("'objects': [%s], 'materials': {'veil': {'transparency': 0.5}}", objects);
    g_autoptr(BtScene) scene = bt_scene_new(loaded->document, NULL);
    return bt_world_new(scene, NULL, 0, 1, NULL);
}

static BtWorld *world_of_surface(const BtSurface *surface)
{
    g_autofree char *json = bt_test_surface_json("s", surface, ", 'material': 'veil'");
    return world_of(json);
}

static int n_rays(int usually)
{
    return g_test_thorough() ? 100 * usually : usually;
}

static BtProbe probe_through(BtVec3 point, BtVec3 direction, double from)
{
    return (BtProbe){{bt_vec3_add_scaled(point, direction, -from), direction}, 0, INFINITY};
}

static BtRayHit first_hit(const BtWorld *world, BtProbe probe)
{
    BtRayHit hit;
    bt_world_intersect(world, &probe, 1, &hit);
    return hit;
}

static int count_crossings(const BtWorld *world, BtProbe probe)
{
    double seen;
    bt_world_transmit(world, &probe, 1, &seen);
    return (int)lround(-log2(seen));
}

/* A direction at about `angle` to the surface that has this normal. */
static BtVec3 slanted(GRand *rand, BtVec3 normal, double angle)
{
    return bt_vec3_unit(
        bt_vec3_add_scaled(bt_vec3_unit(bt_vec3_cross(bt_test_direction(rand), normal)), normal, angle));
}

typedef struct {
    const char *name;
    BtBasis basis[2];
    double bumps, heaviest;
} Sheet;

/* A ray aimed at a point of the surface, however flatly, finds that point among its crossings. */
static void test_no_point_is_missed(gconstpointer data)
{
    const Sheet *sheet = data;
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(BtSurface) surface = bt_test_sheet(rand, sheet->basis, sheet->bumps, sheet->heaviest);
    g_autoptr(BtWorld) world = world_of_surface(surface);

    for (int i = 0; i < n_rays(sheet->basis[BT_U].degree > 16 ? 150 : 2000); i++) {
        double u = i % 16 ? g_rand_double(rand) : i % 5 / 4.0, v = g_rand_double(rand);
        BtVec3 normal = bt_surface_normal(surface, u, v);
        double angle =
            (g_rand_boolean(rand) ? 1 : -1) * pow(10, g_rand_double_range(rand, i % 16 ? -3 : -1, 1));
        BtProbe probe = probe_through(bt_surface_point(surface, u, v), slanted(rand, normal, angle), 3);

        BtRayHit hit;
        int n_before = -1;
        BtProbe rest = probe;
        do {
            hit = first_hit(world, rest);
            g_assert_nonnull(hit.material);
            rest.near = hit.distance + bt_ray_hit_depth(&hit, probe.ray.direction);
            n_before++;
        } while (hit.distance < 3 - 5e-9);
        g_assert_cmpfloat_with_epsilon(hit.distance, 3, 5e-9);
        bt_assert_near(hit.normal, normal, 1e-3);

        probe.far = 3 + 5e-9;
        g_assert_cmpint(count_crossings(world, probe), ==, n_before + 1);
    }
}

static double torus_distance(BtVec3 point)
{
    return hypot(hypot(point.x, point.y) - 2, point.z) - 0.5;
}

/* Steps by the distance to the torus, which never passes it. */
static double march_to_torus(BtRay ray)
{
    double distance = 0;
    while (distance < 20 && torus_distance(bt_ray_at(ray, distance)) > 1e-12)
        distance += torus_distance(bt_ray_at(ray, distance));
    return distance;
}

static void test_torus(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    g_autoptr(BtSurface) torus = bt_test_torus(2, 0.5);
    g_autoptr(BtWorld) world = world_of_surface(torus);
    for (int i = 0; i < n_rays(4000); i++) {
        BtProbe probe = probe_through(bt_vec3_scale(bt_test_direction(rand), 2), bt_test_direction(rand), 6);
        double expected = march_to_torus(probe.ray);
        BtRayHit hit = first_hit(world, probe);
        g_assert_cmpint(hit.material != NULL, ==, expected < 20);
        g_assert_cmpint(count_crossings(world, probe) % 2, ==, 0);
        if (hit.material)
            g_assert_cmpfloat_with_epsilon(hit.distance, expected, 1e-7);
    }
}

static void test_silhouette_is_sharp(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(3);
    g_autoptr(BtSurface) ball = bt_surface_new_sphere(bt_vec3(0, 0, 0), 1);
    g_autoptr(BtWorld) world = world_of_surface(ball);
    for (int i = 0; i < n_rays(500); i++) {
        BtVec3 normal = bt_test_direction(rand), direction = slanted(rand, normal, 0);
        double gap = pow(10, g_rand_double_range(rand, -9, -2));
        g_assert_cmpint(count_crossings(world, probe_through(bt_vec3_scale(normal, 1 + gap), direction, 5)),
                        ==, 0);
        g_assert_cmpint(count_crossings(world, probe_through(bt_vec3_scale(normal, 1 - gap), direction, 5)),
                        ==, 2);
    }
}

typedef struct {
    const char *name;
    double radius;
    BtVec3 center;
} Ball;

/* Every point aimed at is on a seam, a leaf's rim or a pole, or within rounding of one. */
static void test_seams_and_poles(gconstpointer data)
{
    const Ball *ball = data;
    g_autoptr(GRand) rand = g_rand_new_with_seed(4);
    g_autoptr(BtSurface) surface = bt_surface_new_sphere(ball->center, ball->radius);
    g_autoptr(BtWorld) world = world_of_surface(surface);
    for (int i = 0; i < n_rays(600); i++) {
        BtVec3 normal = bt_test_direction(rand);
        normal = bt_vec3_mul(normal, bt_vec3(i & 1, i & 2, i % 8 == 0 ? 1 : i & 4));
        if (i % 3 == 0)
            normal = bt_vec3_add_scaled(bt_vec3_unit(normal), bt_test_direction(rand),
                                        pow(10, g_rand_double_range(rand, -15, -5)));
        normal = bt_vec3_unit(normal);
        BtVec3 direction =
            i % 5 ? slanted(rand, normal, -g_rand_double_range(rand, 0.1, 3)) : bt_vec3_scale(normal, -1);
        BtProbe probe = probe_through(bt_vec3_add_scaled(ball->center, normal, ball->radius), direction,
                                      4 * ball->radius);

        BtRayHit hit = first_hit(world, probe);
        g_assert_nonnull(hit.material);
        g_assert_cmpfloat_with_epsilon(hit.distance / ball->radius, 4, 1e-6);
        bt_assert_near(hit.normal, normal, 1e-3);
        g_assert_cmpint(count_crossings(world, probe), ==, 2);

        /* Rays that leave the hit do not find it again. */
        for (int side = -1; side <= 1; side += 2) {
            BtVec3 start =
                bt_vec3_add_scaled(bt_ray_at(probe.ray, hit.distance), hit.normal, side * hit.clearance);
            BtProbe leaving = {
                {start, slanted(rand, hit.normal, side * pow(10, -(i % 3)))}, 0, INFINITY, hit.leaf};
            g_assert_cmpint(count_crossings(world, leaving), ==, side < 0);
        }
    }
}

static void test_cone_tip(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(5);
    g_autoptr(BtWorld) world =
        world_of("{'id': 'cone', 'type': 'surface', 'material': 'veil', 'degree': [2, 1], 'weights': [[1, "
                 "1], [1, 1], [2, 2]],"
                 " 'points': [[[1, 0, 0], [0, 0, 2]], [[1, 1, 0], [0, 0, 2]], [[0, 1, 0], [0, 0, 2]]]}");
    for (int i = 0; i < n_rays(200); i++) {
        double radius = pow(10, g_rand_double_range(rand, -9, 0)),
               angle = g_rand_double_range(rand, 0, G_PI / 2);
        BtRayHit hit = first_hit(
            world, probe_through(bt_vec3(radius * cos(angle), radius * sin(angle), 0), bt_vec3(0, 0, -1), 5));
        g_assert_nonnull(hit.material);
        g_assert_cmpfloat_with_epsilon(hit.distance, 3 + 2 * radius, 1e-9);
        g_assert_cmpfloat_with_epsilon(hit.normal.z, 1 / sqrt(5), 1e-4);
    }
}

/* Repeated rows stop the surface at its edges, and its continuation folds back over it. */
static void test_repeated_rows(void)
{
    g_autoptr(BtWorld) world =
        world_of("{'id': 's', 'type': 'surface', 'material': 'veil', 'degree': [3, 1], 'points':"
                 " [[[0, 0], [0, 1]], [[0, 0], [0, 1]], [[1, 0], [1, 1]], [[1, 0], [1, 1]]]}");
    for (int digits = 1; digits < 10; digits++) {
        for (int side = -1; side <= 1; side += 2) {
            BtProbe probe = probe_through(bt_vec3(side * pow(10, -digits), 0.3, 0), bt_vec3(0.6, 0, -0.8), 2);
            g_assert_cmpint(count_crossings(world, probe), ==, side > 0);
        }
    }
}

static void test_shapes_without_area(void)
{
    g_autoptr(BtWorld) world = world_of(
        "{'id': 'dot', 'type': 'surface', 'degree': [1, 1], 'points': [[[1, 0], [1, 0]], [[1, 0], [1, 0]]]},"
        "{'id': 'line', 'type': 'surface', 'degree': [1, 1], 'points': [[[0, 0], [1, 0]], [[2, 0], [4, 0]]]},"
        "{'id': 'edge-on', 'type': 'surface', 'degree': [1, 1], 'points': [[[1, -1, 1], [1, 1, 1]], [[1, -1, "
        "2], [1, 2, 3]]]}");
    g_assert_null(first_hit(world, probe_through(bt_vec3(1, 0, 0), bt_vec3(0, 0, -1), 5)).material);
}

static void test_mirror_keeps_the_outside(void)
{
    g_autoptr(BtSurface) torus = bt_test_torus(2, 0.5);
    g_autofree char *json =
        bt_test_surface_json("s", torus, ", 'transform': [-1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0]");
    g_autoptr(BtWorld) world = world_of(json);
    BtRayHit hit = first_hit(world, probe_through(bt_vec3(1.2, 1.6, 0), bt_vec3(0, 0, -1), 5));
    bt_assert_near(hit.normal, bt_vec3(0, 0, 1), 1e-5);
}

static void test_surface_shows_on_a_plane(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(6);
    g_autoptr(BtWorld) world =
        world_of("{'id': 'floor', 'type': 'plane', 'origin': [0, 0, 0.3], 'normal': [0, 0, 1]},"
                 "{'id': 'rug', 'type': 'surface', 'material': 'veil', 'degree': [1, 1],"
                 " 'points': [[[-2, -2, 0.3], [-2, 2, 0.3]], [[2, -2, 0.3], [2, 3, 0.3]]]}");
    for (int i = 0; i < n_rays(200); i++) {
        BtVec3 point = bt_test_direction(rand);
        point.z = 0.3;
        BtRayHit hit = first_hit(world, probe_through(point, slanted(rand, bt_vec3(0, 0, 1), -0.3), 7));
        g_assert_cmpfloat(hit.material->transparency, ==, 0.5);
    }
}

/* The tube of a circle is a torus. */
static void test_tube(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(7);
    g_autoptr(BtWorld) world =
        world_of("{'id': 'ring', 'type': 'curve', 'material': 'veil', 'degree': 2, 'knots': [0, 0, 0, 1, 1, "
                 "2, 2, 3, 3, 3],"
                 " 'weights': [1, 0.5, 1, 0.5, 1, 0.5, 1], 'points': [[0, -1], [1.7320508075688772, -1], "
                 "[0.8660254037844386, 0.5],"
                 " [0, 2], [-0.8660254037844386, 0.5], [-1.7320508075688772, -1], [0, -1]]}");
    double radius = world->tube_radius;
    g_assert_cmpfloat(radius, >, 0.002);
    g_assert_cmpfloat(radius, <, 0.02);
    for (int i = 0; i < n_rays(1000); i++) {
        double angle = i < 12 ? i * G_PI / 6 : g_rand_double_range(rand, 0, 2 * G_PI);
        double aside = g_rand_double_range(rand, -0.6, 0.6);
        BtVec3 outward = {cos(angle), sin(angle), 0}, down = {0, 0, -1};
        BtProbe probe = probe_through(bt_vec3_scale(outward, 1 + aside * radius), down, 5);
        g_assert_cmpint(count_crossings(world, probe), ==, 2);
        BtVec3 normal = first_hit(world, probe).normal;
        bt_assert_near(
            normal, bt_vec3_add_scaled(bt_vec3_scale(outward, aside), down, -sqrt(1 - aside * aside)), 0.06);
        g_assert_cmpfloat(fabs(bt_vec3_cross(normal, outward).z), <, 0.01);
        g_assert_cmpint(
            count_crossings(world, probe_through(bt_vec3_scale(outward, 1 + 1.1 * radius), down, 5)), ==, 0);
    }
}

/* A quarter of the unit disc is all that is left of a square, however near its arc a ray passes. */
static void test_trimmed_edge_is_exact(void)
{
    g_autoptr(BtWorld) world = world_of(
        "{'id': 's', 'type': 'surface', 'material': 'veil', 'degree': 1, 'knots': [[0,0,0.5,2,2], [0,0,2,2]],"
        "'points': [[[0,0,0], [0,2,0]], [[0.5,0,0], [0.5,2,0]], [[2,0,0], [2,2,0]]], 'trims': [["
        "{'degree': 2, 'points': [[1,0], [1,1], [0,1]], 'weights': [1,1,2]},"
        "{'degree': 1, 'points': [[0,1], [0,0], [1,0]]}]]}");
    g_autoptr(GRand) rand = g_rand_new_with_seed(5);
    for (int i = 0; i < n_rays(2000); i++) {
        bool inside = i % 2;
        double angle = g_rand_double_range(rand, 0.01, 1.56);
        double radius = 1 + (inside ? -1 : 1) * pow(10, g_rand_double_range(rand, -9, -0.1));
        BtProbe probe = probe_through(bt_vec3(radius * cos(angle), radius * sin(angle), 0),
                                      slanted(rand, bt_vec3_axis(2), 1), 3);
        g_assert_true((first_hit(world, probe).material != NULL) == inside);
        g_assert_cmpint(count_crossings(world, probe), ==, inside);
    }
}

static void test_trim_leaves_seam_closed(void)
{
    g_autoptr(BtWorld) world =
        world_of("{'id': 'ball', 'type': 'sphere', 'center': [0,0,0], 'radius': 1, 'hidden': true},"
                 "{'id': 'dome', 'type': 'trim', 'of': 'ball', 'origin': [0,0,0.2], 'material': 'veil'}");
    for (int i = -4; i < 5; i++)
        g_assert_cmpint(
            count_crossings(world, probe_through(bt_vec3(0, 0, 0.2 * i + 0.1), bt_vec3_axis(0), 3)), ==,
            i > 0 ? 2 : 0);
    BtProbe up = probe_through(bt_vec3(0, 0, 0), bt_vec3_axis(2), 3);
    g_assert_cmpfloat_with_epsilon(first_hit(world, up).distance, 4, 1e-9);
}

int main(int argc, char **argv)
{
    static const Sheet sheets[] = {
        {"bilinear", {{1, 4}, {1, 3}}, 0.3, 1},         {"bicubic", {{3, 7}, {3, 5}}, 0.1, 1},
        {"crumpled", {{3, 4}, {3, 4}}, 1, 1},           {"uneven-weights", {{2, 4}, {3, 4}}, 0.2, 1000},
        {"degrees-7-and-2", {{7, 9}, {2, 4}}, 0.15, 4}, {"degree-32", {{32, 33}, {32, 33}}, 0.02, 2},
    };
    static const Ball balls[] = {
        {"unit", 1, {0, 0, 0}},
        {"tiny", 0.001, {0.002, 0, 0}},
        {"huge", 10000, {0, -30000, 1}},
        {"far", 1, {1e6, -1e6, 1e6}},
    };

    g_test_init(&argc, &argv, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(sheets); i++) {
        g_autofree char *path = g_strconcat("/crossings/no-point-is-missed/", sheets[i].name, NULL);
        g_test_add_data_func(path, &sheets[i], test_no_point_is_missed);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(balls); i++) {
        g_autofree char *path = g_strconcat("/crossings/seams-and-poles/", balls[i].name, NULL);
        g_test_add_data_func(path, &balls[i], test_seams_and_poles);
    }
    g_test_add_func("/crossings/torus", test_torus);
    g_test_add_func("/crossings/silhouette-is-sharp", test_silhouette_is_sharp);
    g_test_add_func("/crossings/cone-tip", test_cone_tip);
    g_test_add_func("/crossings/repeated-rows", test_repeated_rows);
    g_test_add_func("/crossings/shapes-without-area", test_shapes_without_area);
    g_test_add_func("/crossings/mirror-keeps-the-outside", test_mirror_keeps_the_outside);
    g_test_add_func("/crossings/surface-shows-on-a-plane", test_surface_shows_on_a_plane);
    g_test_add_func("/crossings/tube", test_tube);
    g_test_add_func("/trace/crossings/trimmed-edge", test_trimmed_edge_is_exact);
    g_test_add_func("/trace/crossings/trimmed-seam", test_trim_leaves_seam_closed);
    return g_test_run();
}
