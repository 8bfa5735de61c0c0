#include "geom/lobatto.h"

#define DEGREE BT_LOBATTO_DEGREE

/* Newton's form, turned into Bernstein's one degree at a time (Ainsworth and Sánchez). */
BtCurve *bt_lobatto_curve(const BtVec3 values[DEGREE + 1])
{
    double nodes[DEGREE + 1], product[DEGREE + 1] = {1};
    BtVec3 differences[DEGREE + 1], points[DEGREE + 1] = {0};
    for (int i = 0; i <= DEGREE; i++) {
        nodes[i] = bt_lobatto_node(i);
        differences[i] = bt_vec3_sub(values[i], values[0]);
    }
    for (int k = 1; k <= DEGREE; k++) {
        for (int i = DEGREE; i >= k; i--)
            differences[i] =
                bt_vec3_scale(bt_vec3_sub(differences[i], differences[i - 1]), 1 / (nodes[i] - nodes[i - k]));
        for (int i = k; i >= 0; i--) {
            double share = (double)i / k;
            int before = MAX(i - 1, 0);
            product[i] =
                share * product[before] * (1 - nodes[k - 1]) - (1 - share) * product[i] * nodes[k - 1];
            points[i] = bt_vec3_add_scaled(bt_vec3_lerp(points[i], points[before], share), differences[k],
                                           product[i]);
        }
    }
    for (int i = 0; i < DEGREE; i++)
        points[i] = bt_vec3_add(points[i], values[0]);
    points[DEGREE] = values[DEGREE];
    return bt_curve_new(&(BtBasis){DEGREE, DEGREE + 1}, points, NULL);
}
