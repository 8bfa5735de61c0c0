/* The mesh files that `convert` and `run` write, read back by their formats' own rules. */
#include "cli/program.h"

#include <math.h>

#define CUBE \
    "-e 'polyline id=square points=[[0,0],[1,0],[1,2],[0,2]] closed=true' " \
    "-e 'extrude id=walls profile=square by=0,0,3' -e 'cap id=ends of=walls'"

typedef struct {
    float x, y, z;
} Point;

typedef struct {
    Point from, to;
} Edge;

static guint32 uint_at(const char *bytes)
{
    guint32 number;
    memcpy(&number, bytes, sizeof number);
    return GUINT32_FROM_LE(number);
}

static Point point_at(const char *bytes)
{
    const guint32 numbers[] = {uint_at(bytes), uint_at(bytes + 4), uint_at(bytes + 8)};
    Point point;
    memcpy(&point, numbers, sizeof point);
    return point;
}

static int compare_edges(gconstpointer a, gconstpointer b)
{
    return memcmp(a, b, sizeof(Edge));
}

/* The volume of triangles, three Points each, of whose edges each must have exactly one twin, bit for bit. */
static double closed_volume(const GArray *corners)
{
    g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(Edge));
    double volume = 0;
    for (guint i = 0; i < corners->len; i += 3) {
        const Point *p = &g_array_index(corners, Point, i);
        for (int k = 0; k < 3; k++) {
            Point a = p[k], b = p[(k + 1) % 3], c = p[(k + 2) % 3];
            g_array_append_vals(edges, &((Edge){a, b}), 1);
            volume += a.x * ((double)b.y * c.z - (double)b.z * c.y) / 6;
        }
    }
    g_array_sort(edges, compare_edges);
    for (guint i = 0; i < edges->len; i++) {
        const Edge *edge = &g_array_index(edges, Edge, i);
        g_assert_true(i == 0 || compare_edges(edge - 1, edge) != 0);
        g_assert_true(g_array_binary_search(edges, &(Edge){edge->to, edge->from}, compare_edges, NULL));
    }
    return volume;
}

static double stl_volume(const char *name)
{
    g_autoptr(GBytes) file = bt_test_read(name);
    const char *bytes = g_bytes_get_data(file, NULL);
    guint32 count = uint_at(bytes + 80);
    g_assert_false(g_str_has_prefix(bytes, "solid"));
    g_assert_cmpuint(g_bytes_get_size(file), ==, 84 + 50 * count);
    g_autoptr(GArray) corners = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(Point)), 3 * count);
    for (guint32 i = 0; i < 3 * count; i++)
        g_array_index(corners, Point, i) = point_at(bytes + 96 + i / 3 * 50 + i % 3 * 12);
    return closed_volume(corners);
}

static void test_mirrored_solid(void)
{
    bt_test_run("run -o a.stl " CUBE " -e 'scale objects=square,walls,ends by=-1,1,1'");
    g_assert_cmpfloat_with_epsilon(stl_volume("a.stl"), 6, 1e-6);
    bt_test_run("run -o b.STL -e 'sphere radius=1 center=0,0,0 transform=-1,0,0,0,0,1,0,0,0,0,1,0'");
    g_assert_cmpfloat_with_epsilon(stl_volume("b.STL"), 4 * G_PI / 3, 0.01);
}

static void test_seams_and_tolerance(void)
{
    bt_test_run("run -o cone.batten -e 'polyline id=side points=[[10,0,0],[0,0,20]]'"
                " -e 'revolve id=cone profile=side' -e 'cap of=cone'");
    bt_test_run("convert cone.batten coarse.stl --tolerance 0.1");
    bt_test_run("convert cone.batten fine.stl --tolerance 0.001");
    double area = G_PI * 10 * hypot(10, 20);
    g_assert_cmpfloat_with_epsilon(stl_volume("fine.stl"), 2094.395, 0.001 * area);
    g_assert_cmpfloat_with_epsilon(stl_volume("coarse.stl"), 2094.395, 0.1 * area);
    g_assert_cmpfloat(stl_volume("coarse.stl"), <, 2094.395 - 0.01 * area);
}

static void test_cup(void)
{
    bt_test_run("run -o cup.batten -e 'polyline id=side "
                "points=[[0,0,0],[40,0,0],[40,0,100],[38,0,100],[38,0,3],[0,0,3]]'"
                " -e 'revolve id=cup profile=side'");
    g_autoptr(json_t) info = bt_test_json("info cup.batten --json");
    double outer = G_PI * 40 * 40 * 100, inner = G_PI * 38 * 38 * 97;
    g_assert_cmpfloat_with_epsilon(json_number_value(json_object_get(info, "volume")), 62618.22, 0.01);
    g_assert_cmpfloat_with_epsilon(json_number_value(json_array_get(json_object_get(info, "centroid"), 2)),
                                   (outer * 50 - inner * 51.5) / (outer - inner), 1e-5);
    g_assert_cmpint(json_integer_value(json_object_get(info, "open_edges")), ==, 0);
    bt_test_run("convert cup.batten cup.stl");
    g_assert_cmpfloat_with_epsilon(stl_volume("cup.stl"), 62618.22, 100);
}

static void test_stl_is_in_millimetres(void)
{
    bt_test_run("run -o a.stl -e 'set-units units=in' " CUBE);
    g_assert_cmpfloat_with_epsilon(stl_volume("a.stl"), 6 * pow(25.4, 3), 0.1);
}

static void test_obj(void)
{
    bt_test_run("run -o 'my box.obj' " CUBE " -e 'material id=\"red #1\" diffuse=0.5,0,0'"
                " -e 'set objects=walls material=\"red #1\"' -e 'rename objects=walls id=\"v 1 2 3\"'");
    g_autoptr(GBytes) file = bt_test_read("my box.obj");
    g_autofree char *text = g_strndup(g_bytes_get_data(file, NULL), g_bytes_get_size(file));
    g_assert_nonnull(strstr(text, "\nmtllib my_box.mtl\n"));
    g_assert_nonnull(strstr(text, "\ng v_1_2_3\nusemtl red__1\n"));
    g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(Point)), normals = g_array_copy(places),
                      corners = g_array_copy(places);
    for (char **line = lines; *line && **line; line++) {
        g_auto(GStrv) words = g_strsplit(*line, " ", 0);
        if (**line == 'v') {
            Point point = {strtof(words[1], NULL), strtof(words[2], NULL), strtof(words[3], NULL)};
            g_array_append_val(words[0][1] ? normals : places, point);
        }
        for (int k = 1; **line == 'f' && k <= 3; k++) {
            Point at = g_array_index(places, Point, strtol(words[k], NULL, 10) - 1);
            Point normal = g_array_index(normals, Point, strtol(strrchr(words[k], '/') + 1, NULL, 10) - 1);
            g_assert_cmpfloat_with_epsilon(
                (at.x - 0.5) * 2 * normal.x + (at.y - 1) * normal.y + (at.z - 1.5) / 1.5 * normal.z, 1, 1e-6);
            g_array_append_val(corners, at);
        }
    }
    g_assert_cmpuint(places->len, ==, 8);
    g_assert_cmpfloat_with_epsilon(closed_volume(corners), 6, 1e-6);
    g_autoptr(GBytes) library = bt_test_read("my_box.mtl");
    g_assert_nonnull(
        g_strstr_len(g_bytes_get_data(library, NULL), (gssize)g_bytes_get_size(library), "\nKd 0.5 0 0\n"));
}

static json_t *listed(const json_t *root, const char *list, const json_t *owner, const char *key)
{
    return json_array_get(json_object_get(root, list), json_integer_value(json_object_get(owner, key)));
}

static const char *accessed(const json_t *root, const char *buffer, const json_t *accessor)
{
    return buffer + json_integer_value(
                        json_object_get(listed(root, "bufferViews", accessor, "bufferView"), "byteOffset"));
}

static void test_gltf_is_in_metres_with_y_up(void)
{
    bt_test_run("run -o a.glb -e 'set-units units=cm' " CUBE " -e 'rename objects=walls id=墙\\\"'");
    g_autoptr(GBytes) file = bt_test_read("a.glb");
    const char *bytes = g_bytes_get_data(file, NULL);
    g_assert_cmpmem(bytes, 8, "glTF\2\0\0", 8);
    g_assert_cmpuint(uint_at(bytes + 8), ==, g_bytes_get_size(file));
    guint32 length = uint_at(bytes + 12);
    g_assert_cmpuint(length % 4, ==, 0);
    g_autoptr(json_t) root = json_loadb(bytes + 20, length, 0, NULL);
    const json_t *meshes = json_object_get(root, "meshes");
    g_assert_cmpstr(json_string_value(json_object_get(json_array_get(meshes, 0), "name")), ==, "墙\"");

    g_autoptr(GArray) corners = g_array_new(FALSE, FALSE, sizeof(Point));
    Point far = {0};
    for (size_t m = 0; m < json_array_size(meshes); m++) {
        const json_t *part = json_array_get(json_object_get(json_array_get(meshes, m), "primitives"), 0);
        const json_t *indices = listed(root, "accessors", part, "indices");
        const char *numbers = accessed(root, bytes + 28 + length, indices);
        const char *places =
            accessed(root, bytes + 28 + length,
                     listed(root, "accessors", json_object_get(part, "attributes"), "POSITION"));
        for (json_int_t i = 0; i < json_integer_value(json_object_get(indices, "count")); i++) {
            Point at = point_at(places + 12 * uint_at(numbers + 4 * i));
            far = (Point){fmaxf(far.x, at.x), fmaxf(far.y, at.y), fminf(far.z, at.z)};
            g_array_append_val(corners, at);
        }
    }
    g_assert_cmpfloat_with_epsilon(closed_volume(corners), 6e-6, 1e-11);
    g_assert_true(far.x == 0.01F && far.y == 0.03F && far.z == -0.02F);
}

static void test_losses_are_told(void)
{
    bt_test_fail("run -o a.stl -e 'bezier-patch size=1'", 0, "has 4 open edges");
    bt_test_fail("run -o a.stl " CUBE " -e 'circle center=9,0,0 radius=1'", 0, "1 curve is left out");
    bt_test_fail("run -o a.stl -e 'sphere center=1e6,0,0 radius=1'", 0, "nearer to the origin");
}

static void test_refusals_keep_the_old_file(void)
{
    bt_test_write("a.stl", "old");
    bt_test_fail("run -o a.stl -e 'circle center=0,0,0 radius=1'", 1, "no visible surface");
    bt_test_run("run -o ball.batten -e 'sphere center=0,0,0 radius=1'");
    bt_test_fail("convert ball.batten a.stl --tolerance 1e-7", 1, "more than 20 million triangles");
    bt_test_expect_file("a.stl", "old");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    bt_test_add_in_folder("/meshes/mirrored-solid", test_mirrored_solid);
    bt_test_add_in_folder("/meshes/seams-and-tolerance", test_seams_and_tolerance);
    bt_test_add_in_folder("/meshes/cup", test_cup);
    bt_test_add_in_folder("/meshes/stl-is-in-millimetres", test_stl_is_in_millimetres);
    bt_test_add_in_folder("/meshes/obj", test_obj);
    bt_test_add_in_folder("/meshes/gltf-is-in-metres-with-y-up", test_gltf_is_in_metres_with_y_up);
    bt_test_add_in_folder("/meshes/losses-are-told", test_losses_are_told);
    bt_test_add_in_folder("/meshes/refusals-keep-the-old-file", test_refusals_keep_the_old_file);
    return g_test_run();
}
