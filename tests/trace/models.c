#include "trace/models.h"

#include "geom/number.h"
#include "model/edit.h"

BtSurface *bt_test_torus(double major, double minor)
{
    static const double knots[] = {0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4};
    static const BtVec2 square[] = {{1, 0},   {1, 1},  {0, 1},  {-1, 1}, {-1, 0},
                                    {-1, -1}, {0, -1}, {1, -1}, {1, 0}};
    BtVec3 points[81];
    double weights[81];
    for (int i = 0; i < 9; i++) {
        for (int j = 0; j < 9; j++) {
            double radius = major + minor * square[j].x;
            points[i * 9 + j] = bt_vec3(radius * square[i].x, radius * square[i].y, minor * square[j].y);
            weights[i * 9 + j] = pow(M_SQRT1_2, i % 2 + j % 2);
        }
    }
    BtBasis circle = {.degree = 2, .count = 9, .knots = knots};
    return bt_surface_new((BtBasis[]){circle, circle}, points, weights);
}

BtSurface *bt_test_sheet(GRand *rand, const BtBasis basis[2], double bumps, double heaviest)
{
    int rows = basis[BT_U].count, columns = basis[BT_V].count;
    g_autofree BtVec3 *points = g_new(BtVec3, rows * columns);
    g_autofree double *weights = g_new(double, rows *columns);
    for (int i = 0; i < rows; i++) {
        for (int j = 0; j < columns; j++) {
            BtVec3 flat = {i / (rows - 1.0), j / (columns - 1.0), 0};
            points[i * columns + j] = bt_vec3_add_scaled(flat, bt_test_direction(rand), bumps);
            weights[i * columns + j] = pow(heaviest, g_rand_double(rand));
        }
    }
    return bt_surface_new(basis, points, weights);
}

BtVec3 bt_test_direction(GRand *rand)
{
    double z = g_rand_double_range(rand, -1, 1), angle = g_rand_double_range(rand, 0, 2 * G_PI);
    return bt_vec3(sqrt(1 - z * z) * cos(angle), sqrt(1 - z * z) * sin(angle), z);
}

BtVectorText bt_test_vector_text(BtVec3 vector)
{
    BtVectorText result;
    g_snprintf(result.text, sizeof result.text, "[%s, %s, %s]", bt_number_text(vector.x).text,
               bt_number_text(vector.y).text, bt_number_text(vector.z).text);
    return result;
}

static void append_net(GString *json, const BtSurface *surface, bool weights)
{
    int columns = surface->basis[BT_V].count;
    g_string_append(json, weights ? ", 'weights': [[" : ", 'points': [[");
    for (int i = 0; i < bt_surface_n_points(surface); i++) {
        if (i > 0)
            g_string_append(json, i % columns ? ", " : "], [");
        g_string_append_printf(json, "%s",
                               weights ? bt_number_text(surface->weights[i]).text
                                       : bt_test_vector_text(surface->points[i]).text);
    }
    g_string_append(json, "]]");
}

char *bt_test_surface_json(const char *id, const BtSurface *surface, const char *more)
{
    GString *json = g_string_new(NULL);
    g_string_printf(json, "{'id': '%s', 'type': 'surface', 'degree': [%d, %d]", id,
                    surface->basis[BT_U].degree, surface->basis[BT_V].degree);
    append_net(json, surface, false);
    if (surface->weights)
        append_net(json, surface, true);
    for (int direction = 0; direction < 2; direction++) {
        const BtBasis *basis = &surface->basis[direction];
        g_string_append(json, direction == BT_U ? ", 'knots': [[" : "], [");
        for (int i = 0; i < bt_basis_n_knots(basis); i++)
            g_string_append_printf(json, "%s%s", i ? ", " : "", bt_number_text(basis->knots[i]).text);
    }
    g_string_append_printf(json, "]]%s}", more);
    return g_string_free(json, false);
}

BtLoaded *bt_test_load_members(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *members = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *json = g_strconcat("{'batten': 1, ", members, "}", NULL);
    return bt_test_load(json);
}

static char *placed_json(const char *id, const BtSurface *surface, const BtAffine *first,
                         const BtAffine *place, const char *more)
{
    BtAffine map = bt_affine_then(first, place);
    g_autoptr(BtSurface) placed = bt_surface_transform(surface, &map);
    return bt_test_surface_json(id, placed, more);
}

BtLoaded *bt_test_still_life(double scale, BtVec3 shift)
{
    BtAffine place =
        bt_affine_from_frame(shift, bt_vec3(scale, 0, 0), bt_vec3(0, scale, 0), bt_vec3(0, 0, scale));
    BtAffine tilt = bt_affine_rotation(bt_vec3(0, 2.5, 0), bt_vec3(1, 0.2, 0), -25);
    BtAffine stand =
        bt_affine_from_frame(bt_vec3(-5, 3, -0.5), bt_vec3(6, 1, 0), bt_vec3(0, 0, 4), bt_vec3(0, -3, 0));
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(BtSurface) torus = bt_test_torus(2, 0.6);
    g_autoptr(BtSurface) sheet = bt_test_sheet(rand, (BtBasis[]){{3, 6}, {4, 6}}, 0.08, 2);
    g_autofree char *ring = placed_json("ring", torus, &tilt, &place, ", 'material': 'glass'");
    g_autofree char *screen = placed_json("screen", sheet, &stand, &place, ", 'material': 'copper'");

#define AT(x, y, z) bt_test_vector_text(bt_affine_point(&place, bt_vec3(x, y, z))).text
    return bt_test_load_members(
        "'objects': [%s, %s, {'id': 'ball', 'type': 'sphere', 'center': %s, 'radius': %s, 'material': "
        "'copper'},"
        " {'id': 'wire', 'type': 'curve', 'degree': 2, 'points': [%s, %s, %s]},"
        " {'id': 'floor', 'type': 'plane', 'origin': %s, 'normal': [0, 0, 1], 'material': 'slate'}],"
        "'materials': {'glass': {'diffuse': 0.05, 'specular': 0.6, 'reflectivity': 0.1, 'transparency': "
        "0.85},"
        " 'copper': {'diffuse': [0.6, 0.2, 0.1], 'specular': 0.5, 'reflectivity': 0.3}, 'slate': "
        "{'reflectivity': 0.2}},"
        "'lights': [{'type': 'ambient', 'intensity': 1}, {'type': 'point', 'position': %s, 'intensity': 0.7},"
        " {'type': 'directional', 'direction': [-2, 1, -3], 'intensity': 0.5}],"
        "'camera': {'eye': %s, 'target': %s, 'up': [0, 0, 1], 'fov': 30},"
        "'render': {'size': [96, 64], 'samples': 3, 'background': [0.35, 0.5, 0.75]}",
        ring, screen, AT(3.5, 1, 0.4), bt_number_text(scale).text, AT(-4, -1, -0.5), AT(0, -3, 6),
        AT(4, -2, -0.5), AT(0, 0, -0.6), AT(-6, -8, 10), AT(2, -14, 6), AT(0, 0, 0.8));
#undef AT
}

BtScene *bt_test_lift_middle_point(const BtScene *scene, double by)
{
    const BtResult *result = scene->items[0].result;
    const BtSurface *before = result->shapes[0].surface;
    g_autofree BtVec3 *points = g_memdup2(before->points, bt_surface_n_points(before) * sizeof(BtVec3));
    points[bt_surface_n_points(before) / 2].z += by;
    g_autoptr(BtSurface) after = bt_surface_new(before->basis, points, before->weights);
    g_autoptr(BtRecord) fields = bt_record_copy(result->object->fields);
    bt_fields_set_surface(fields, after);
    g_autoptr(BtObject) object = bt_object_new(result->object->type, fields, NULL);

    g_autoptr(BtEdit) edit = bt_edit_new(scene->document);
    bt_edit_replace(edit, 0, object);
    g_autoptr(BtDocument) document = bt_edit_finish(edit, NULL);
    return bt_scene_new(document, scene);
}
