#include "geom/conic.h"

#define MOST_PIECES 4

BtVec2 bt_direction_at(double degrees)
{
    BtAffine turn = bt_affine_rotation(bt_vec3(0, 0, 0), bt_vec3_axis(2), degrees);
    return bt_vec2(turn.m[0][0], turn.m[1][0]);
}

BtCurve *bt_curve_new_arc(BtVec3 center, BtVec3 x, BtVec3 y, double start, double sweep)
{
    g_assert(fabs(sweep) <= 360);
    int pieces = MAX((int)ceil(fabs(sweep) / 90), 1), count = 2 * pieces + 1;
    double step = sweep / pieces;
    BtVec2 unit[2 * MOST_PIECES + 1];
    double weights[2 * MOST_PIECES + 1], knots[2 * MOST_PIECES + 4] = {0};
    for (int i = 0; i < count; i += 2) {
        double turned = i < count - 1 ? step * i / 2 : fmod(sweep, 360);
        unit[i] = bt_direction_at(start + turned);
        weights[i] = 1;
        knots[i + 1] = knots[i + 2] = i / (2.0 * pieces);
    }
    knots[count + 2] = 1;
    /* The tangents at a piece's ends meet here. */
    for (int i = 1; i < count; i += 2) {
        unit[i] = bt_vec2_scale(bt_vec2_add(unit[i - 1], unit[i + 1]), 1 / (1 + bt_direction_at(step).x));
        weights[i] = bt_direction_at(step / 2).x;
    }

    BtVec3 points[2 * MOST_PIECES + 1];
    for (int i = 0; i < count; i++)
        points[i] = bt_vec3_add(center, bt_vec3_add_scaled(bt_vec3_scale(x, unit[i].x), y, unit[i].y));
    return bt_curve_new(&(BtBasis){.degree = 2, .count = count, .knots = knots}, points, weights);
}

double bt_sweep_between(double start, double end)
{
    double sweep = fmod(end - start, 360);
    sweep += sweep < 0 ? 360 : 0;
    /* 2π to six digits is a whole turn, and no sliver. */
    if (fabs(end - start) > 180 && fabs(remainder(sweep, 360)) < 1e-3)
        return 360;
    double quarters = round(sweep / 90);
    return sweep == 0 ? 360 : quarters > 0 && fabs(sweep - 90 * quarters) < 1e-7 ? 90 * quarters : sweep;
}
