#include "models.h"

#include "model/edit.h"
#include "model/look.h"

#define WIDTH 1000.0

/* `u` and `v` run from 0 to 1. */
static BtVec3 on_sheet(double u, double v)
{
    return bt_vec3(WIDTH * u, WIDTH * v,
                   WIDTH * (0.06 * sin(9 * u) * cos(7 * v) + 0.01 * sin(40 * u + 31 * v)));
}

static BtEdit *begin(void)
{
    g_autoptr(BtDocument) empty = bt_document_new();
    BtEdit *edit = bt_edit_new(empty);
    g_autoptr(BtRecord) material = bt_starter_material();
    bt_edit_put_material(edit, material);
    return edit;
}

/* Takes over `points`. */
static void add_cubic(BtEdit *edit, const BtObjectType *type, int number, BtValue *points)
{
    g_autofree char *id = g_strdup_printf("%s%d", type == &bt_curve_type ? "curve" : "patch", number + 1);
    g_autoptr(BtRecord) fields = bt_record_new(&type->schema);
    bt_record_take(fields, "id", bt_value_new_word(id));
    bt_record_take(fields, "degree",
                   bt_value_new_numbers((const double[]){3, 3}, type == &bt_curve_type ? 1 : 2));
    bt_record_take(fields, "points", points);
    g_autoptr(BtObject) object = bt_object_new(type, fields, NULL);
    bt_edit_add(edit, object);
}

BtDocument *bt_bench_patches(int count)
{
    g_autoptr(BtEdit) edit = begin();
    int side = (int)ceil(sqrt(count));
    for (int i = 0; i < count; i++) {
        int row = i / side, column = i % side;
        BtVec3 points[4][4];
        for (int a = 0; a < 4; a++)
            for (int b = 0; b < 4; b++)
                points[a][b] = on_sheet((3 * column + a) / (3.0 * side), (3 * row + b) / (3.0 * side));
        add_cubic(edit, &bt_surface_type, i, bt_value_new_grid((const double *)points, 3, 4, 4));
    }
    return bt_edit_finish(edit, NULL);
}

BtDocument *bt_bench_pots(int n_patches)
{
    static const BtVec2 quarter[] = {{1, 0}, {1, 0.5523}, {0.5523, 1}, {0, 1}};
    g_autoptr(BtEdit) edit = begin();
    int side = (int)ceil(sqrt(n_patches / 32.0));
    double size = WIDTH / side;
    for (int i = 0; i < n_patches; i++) {
        int pot = i / 32, row = pot / side, ring = i / 4 % 8;
        double turn = G_PI_2 * (i % 4);
        BtVec3 points[4][4];
        for (int a = 0; a < 4; a++) {
            for (int b = 0; b < 4; b++) {
                double angle = G_PI * (3 * ring + b) / 24, reach = 0.4 * sin(angle) + 0.06 * sin(8 * angle);
                BtVec2 round = bt_vec2_scale(quarter[a], reach);
                points[a][b] = bt_vec3_scale(bt_vec3(pot % side + round.x * cos(turn) - round.y * sin(turn),
                                                     row + round.x * sin(turn) + round.y * cos(turn),
                                                     0.35 * (1 - cos(angle))),
                                             size);
            }
        }
        add_cubic(edit, &bt_surface_type, i, bt_value_new_grid((const double *)points, 3, 4, 4));
    }
    return bt_edit_finish(edit, NULL);
}

BtDocument *bt_bench_net(int side)
{
    g_autoptr(BtEdit) edit = begin();
    g_autofree BtVec3 *points = g_new(BtVec3, (gsize)side * side);
    for (int a = 0; a < side; a++)
        for (int b = 0; b < side; b++)
            points[a * side + b] = on_sheet(a / (side - 1.0), b / (side - 1.0));
    add_cubic(edit, &bt_surface_type, 0, bt_value_new_grid((const double *)points, 3, side, side));
    return bt_edit_finish(edit, NULL);
}

BtDocument *bt_bench_curves(int count, int points_each)
{
    g_autoptr(BtEdit) edit = begin();
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree BtVec3 *points = g_new(BtVec3, points_each);
    double step = WIDTH / 10 / (points_each - 1);
    for (int i = 0; i < count; i++) {
        double x = g_rand_double_range(random, 0, WIDTH), y = g_rand_double_range(random, 0, WIDTH);
        double heading = g_rand_double_range(random, 0, 2 * G_PI);
        for (int k = 0; k < points_each; k++) {
            points[k] = bt_vec3(x, y, 0);
            heading += g_rand_double_range(random, -2.5, 2.5) / sqrt(points_each);
            x += step * cos(heading);
            y += step * sin(heading);
        }
        add_cubic(edit, &bt_curve_type, i, bt_value_new_vectors(points, points_each));
    }
    return bt_edit_finish(edit, NULL);
}

BtDocument *bt_bench_long_curve(int n_points)
{
    g_autoptr(BtEdit) edit = begin();
    g_autofree BtVec3 *points = g_new(BtVec3, n_points);
    for (int i = 0; i < n_points; i++) {
        double angle = 40 * G_PI * i / n_points;
        double radius = WIDTH * (0.05 + 0.45 * i / n_points + 0.004 * sin(50 * angle) + 1e-5 * sin(i));
        points[i] = bt_vec3(radius * cos(angle), radius * sin(angle), 0);
    }
    add_cubic(edit, &bt_curve_type, 0, bt_value_new_vectors(points, n_points));
    return bt_edit_finish(edit, NULL);
}

BtDocument *bt_bench_cloud(int n_points)
{
    g_autoptr(BtEdit) edit = begin();
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree BtVec3 *points = g_new(BtVec3, n_points);
    for (int i = 0; i < n_points; i++) {
        double u = g_rand_double(random);
        points[i] = on_sheet(u, g_rand_double(random));
    }
    g_autoptr(BtRecord) fields = bt_record_new(&bt_points_type.schema);
    bt_record_take(fields, "id", bt_value_new_word("cloud"));
    bt_record_take(fields, "points", bt_value_new_vectors(points, n_points));
    g_autoptr(BtObject) cloud = bt_object_new(&bt_points_type, fields, NULL);
    bt_edit_add(edit, cloud);
    return bt_edit_finish(edit, NULL);
}
