#include "ops/built.h"

#include "geom/closest.h"
#include "geom/net.h"

#include <string.h>

static BtVec3 point_at(const BtSurface *surface, double u, double v)
{
    return bt_surface_point(surface, bt_interval_at(bt_basis_domain(&surface->basis[BT_U]), u),
                            bt_interval_at(bt_basis_domain(&surface->basis[BT_V]), v));
}

const BtResult *built_result(const BtScene *scene, const char *id)
{
    const BtResult *result = bt_scene_find(scene, id)->result;
    g_assert_cmpstr(result->failure, ==, NULL);
    return result;
}

BtVec3 built_point(const BtScene *scene, const char *id, double u, double v)
{
    return point_at(built_result(scene, id)->shapes[0].surface, u, v);
}

/* By Gauss's rule of eight points. */
static double span_volume(const BtSurface *surface, const BtSpan *span)
{
    static const double nodes[] = {0.1834346424956498, 0.5255324099163290, 0.7966664774136267,
                                   0.9602898564975363};
    static const double shares[] = {0.3626837833783620, 0.3137066458778873, 0.2223810344533745,
                                    0.1012285362903763};
    BtInterval u = bt_basis_span_interval(&surface->basis[BT_U], span->index[BT_U]);
    BtInterval v = bt_basis_span_interval(&surface->basis[BT_V], span->index[BT_V]);
    double sum = 0;
    for (int i = 0; i < 8; i++) {
        for (int j = 0; j < 8; j++) {
            BtVec3 d[4];
            bt_surface_derivatives(surface, bt_interval_at(u, 0.5 + (i < 4 ? 0.5 : -0.5) * nodes[i % 4]),
                                   bt_interval_at(v, 0.5 + (j < 4 ? 0.5 : -0.5) * nodes[j % 4]), 1, d);
            sum += shares[i % 4] * shares[j % 4] * bt_vec3_dot(d[0], bt_vec3_cross(d[2], d[1]));
        }
    }
    return sum * bt_interval_width(u) * bt_interval_width(v) / 12;
}

double built_volume(const BtScene *scene, const char *id)
{
    const BtResult *result = built_result(scene, id);
    double volume = 0;
    for (const BtShape *shape = result->shapes; shape < result->shapes + result->n_shapes; shape++) {
        int n_spans = 0;
        g_autofree BtSpan *spans = bt_net_spans(shape->surface, &n_spans);
        for (int k = 0; k < n_spans; k++)
            volume += (shape->flipped ? -1 : 1) * span_volume(shape->surface, &spans[k]);
    }
    return volume;
}

double built_miss(const BtScene *scene, const char *id, const char *curve)
{
    const BtSurface *surface = built_result(scene, id)->shapes[0].surface;
    const BtCurve *on = bt_test_shape(scene, curve)->curve;
    double worst = 0;
    for (int i = 0; i <= 11; i++) {
        BtVec3 point = bt_curve_point(on, bt_interval_at(bt_basis_domain(&on->basis), i / 11.0));
        worst = fmax(worst, bt_surface_closest(surface, point).distance);
    }
    return worst;
}

double built_difference(const BtScene *scene, const char *id, const BtScene *other, const BtAffine *map)
{
    const BtResult *a = built_result(scene, id), *b = built_result(other, id);
    g_assert_cmpint(a->n_shapes, ==, b->n_shapes);
    double worst = 0;
    for (int s = 0; s < a->n_shapes; s++) {
        for (int i = 0; i < BUILT_SAMPLES; i++) {
            double u = built_fractions(i).x, v = built_fractions(i).y;
            BtVec3 mapped = bt_affine_point(map, point_at(b->shapes[s].surface, u, v));
            worst = fmax(worst, bt_vec3_distance(point_at(a->shapes[s].surface, u, v), mapped));
        }
    }
    return worst;
}

void built_expect_volume(const BtScene *scene, const char *id, double expected, double part)
{
    double volume = built_volume(scene, id);
    if (!(fabs(volume - expected) <= part * fabs(expected)))
        g_error("The volume of “%s” is %.12g, not %.12g", id, volume, expected);
}

void built_expect_failure(const BtScene *scene, const char *line, const char *part)
{
    g_autoptr(BtScene) after = bt_scene_ref(scene);
    bt_test_apply(&after, line);
    const BtResult *result = bt_scene_find(after, "it")->result;
    if (!result->failure || !strstr(result->failure, part))
        g_error("“%s” gives “%s”, not “%s”", line, result->failure ? result->failure : "a surface", part);
    g_assert_cmpint(result->n_shapes, ==, 0);
}
