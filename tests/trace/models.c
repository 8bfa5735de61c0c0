#include "trace/models.h"

#include "geom/number.h"

BtSurface *bt_test_torus(double major, double minor)
{
    static const double knots[] = {0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4};
    static const BtVec2 square[] = {{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}};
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
    g_autofree double *weights = g_new(double, rows * columns);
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
        g_string_append_printf(json, "%s", weights ? bt_number_text(surface->weights[i]).text
                                                   : bt_test_vector_text(surface->points[i]).text);
    }
    g_string_append(json, "]]");
}

char *bt_test_surface_json(const char *id, const BtSurface *surface, const char *more)
{
    GString *json = g_string_new(NULL);
    g_string_printf(json, "{'id': '%s', 'type': 'surface', 'degree': [%d, %d]", id, surface->basis[BT_U].degree,
                    surface->basis[BT_V].degree);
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
