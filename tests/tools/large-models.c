#include "tools/large-models.h"

#include <glib.h>
#include <math.h>

static void add_point(GString *text, bool is_first, double x, double y, double z)
{
    g_string_append_printf(text, "%s[%.9f,%.9f,%.9f]", is_first ? "" : ",", x, y, z);
}

static const char *finish(GString *text, const char *end)
{
    char *objects = g_string_free(g_string_append(text, end), FALSE);
    g_test_queue_free(objects);
    return objects;
}

const char *bt_test_large_net(int side, bool periodic)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text,
                    "{'id': 'net', 'type': 'surface', 'degree': [3,2], 'periodic': [%s,false], 'points': [",
                    periodic ? "true" : "false");
    for (int i = 0; i < side; i++) {
        g_string_append(text, i > 0 ? "],[" : "[");
        for (int j = 0; j < side; j++) {
            double angle = (periodic ? 2 : 1) * G_PI * i / side, radius = 6 + sin(0.3 * j + 0.2 * i);
            add_point(text, j == 0, radius * cos(angle), radius * sin(angle),
                      14.0 * j / side - 7 + cos(angle));
        }
    }
    return finish(text, "]]}");
}

const char *bt_test_long_curve(int count, bool periodic)
{
    GString *text = g_string_new(NULL);
    g_string_printf(text, "{'id': 'spiral', 'type': 'curve', 'degree': 3, 'periodic': %s, 'points': [",
                    periodic ? "true" : "false");
    for (int i = 0; i < count; i++) {
        double angle = 20.0 * i / count, radius = 1 + 0.4 * angle + 0.2 * sin(9 * angle);
        add_point(text, i == 0, radius * cos(angle), 0.2 * angle, radius * sin(angle));
    }
    return finish(text, "]}");
}

static void add_random_points(GString *text, GRand *random, int count, double x, double z, double reach)
{
    for (int i = 0; i < count; i++) {
        double offsets[3];
        for (int axis = 0; axis < 3; axis++)
            offsets[axis] = g_rand_double_range(random, -reach, reach);
        add_point(text, i == 0, x + offsets[0], offsets[1], z + offsets[2]);
    }
}

const char *bt_test_cloud(int count)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    GString *text = g_string_new("{'id': 'cloud', 'type': 'points', 'points': [");
    add_random_points(text, random, count, 0, 0, 8);
    return finish(text, "]}");
}

const char *bt_test_many_curves(int count)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    GString *text = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        g_string_append_printf(text, "%s{'id': 'c%d', 'type': 'curve', 'degree': 3, 'points': [",
                               i > 0 ? "]}," : "", i);
        double x = g_rand_double_range(random, -7, 7), z = g_rand_double_range(random, -7, 7);
        add_random_points(text, random, 4, x, z, 2);
    }
    return finish(text, "]}");
}
