/* bt_surface_sample_places(), with one place to a lane. */
#pragma once

#include "geom/sample-lanes.h"

/* One direction of the places in the lanes. */
typedef struct {
    int spans[LANES];
    double at[LANES];
    int indices[MAX_TERMS][LANES]; /* of the points, counted along this direction */
    Term terms[MAX_TERMS];         /* their slopes are by fractions of the span */
} Stretch;

/* As bt_basis_evaluate(). */
INLINE void evaluate_basis(const BtBasis *basis, int degree, Stretch *stretch)
{
    Lanes t = EACH_LANE(stretch->at[lane]), before[MAX_TERMS], after[MAX_TERMS];
    Term *terms = stretch->terms;
    terms[0] = (Term){spread(1)};
#pragma GCC unroll 3
    for (int n = 1; n <= degree; n++) {
        before[n] = EACH_LANE(basis->knots[stretch->spans[lane] + 1 - n]);
        after[n] = EACH_LANE(basis->knots[stretch->spans[lane] + n]);
        Term carried = {{0}};
#pragma GCC unroll 3
        for (int i = 0; i < n; i++) {
            Lanes start = before[n - i], end = after[i + 1], share = terms[i].value / (end - start);
            Lanes slope = share * (double)n * (after[1] - before[1]);
            terms[i] = (Term){carried.value + share * (end - t), carried.slope - slope};
            carried = (Term){share * (t - start), slope};
        }
        terms[n] = carried;
    }
}

INLINE void find_stretch(const BtBasis *basis, int degree, const BtVec2 *places, BtDirection direction,
                         int count, Stretch *stretch)
{
    BtInterval domain = bt_basis_domain(basis);
#pragma GCC unroll 4
    for (int k = 0; k < LANES; k++) {
        const BtVec2 *place = &places[MIN(k, count - 1)];
        stretch->at[k] = direction == BT_U ? place->x : place->y;
        stretch->spans[k] = degree;
    }
    for (int left = bt_basis_n_functions(basis) - degree; left > 1; left -= left / 2) {
#pragma GCC unroll 4
        for (int k = 0; k < LANES; k++)
            stretch->spans[k] += (basis->knots[stretch->spans[k] + left / 2] <= stretch->at[k]) * (left / 2);
    }
#pragma GCC unroll 4
    for (int k = 0; k < LANES; k++) {
        if (!(stretch->at[k] >= domain.min && stretch->at[k] < domain.max)) {
            stretch->at[k] = bt_basis_confine(basis, stretch->at[k]);
            stretch->spans[k] = bt_basis_find_span(basis, stretch->at[k]);
        }
#pragma GCC unroll 4
        for (int i = 0; i <= degree; i++)
            stretch->indices[i][k] = bt_basis_point_of(basis, stretch->spans[k] - degree + i);
    }
    evaluate_basis(basis, degree, stretch);
}

/* Point (i, j) of each lane's span, with its weight. */
INLINE Points gather(const BtSurface *net, const Stretch *u, const Stretch *v, int i, int j)
{
    size_t at[LANES];
#pragma GCC unroll 4
    for (int k = 0; k < LANES; k++)
        at[k] = (guint)(u->indices[i][k] * net->basis[BT_V].count + v->indices[j][k]);
    return (Points){EACH_LANE(net->points[at[lane]].x), EACH_LANE(net->points[at[lane]].y),
                    EACH_LANE(net->points[at[lane]].z),
                    net->weights ? EACH_LANE(net->weights[at[lane]]) : spread(1)};
}

/* The first `count` places, or as many as there are lanes. */
INLINE void sample_lanes(const BtSurface *net, int p, int q, double noise, const BtVec2 *places, int count,
                         BtVec3 *points, BtVec3 *normals)
{
    Stretch u, v;
    find_stretch(&net->basis[BT_U], p, places, BT_U, count, &u);
    find_stretch(&net->basis[BT_V], q, places, BT_V, count, &v);
    Points origin = gather(net, &u, &v, 0, 0), sum = {{0}}, by_s = {{0}}, by_t = {{0}};
    for (int i = 0; i <= p; i++) {
        Points row = {{0}}, slope = {{0}};
#pragma GCC unroll 4
        for (int j = 0; j <= q; j++) {
            Points own = gather(net, &u, &v, i, j);
            own = (Points){(own.x - origin.x) * own.w, (own.y - origin.y) * own.w, (own.z - origin.z) * own.w,
                           own.w};
            row = add_term(row, j, own, v.terms[j].value);
            slope = add_term(slope, j, own, v.terms[j].slope);
        }
        sum = add_term(sum, 1, row, u.terms[i].value);
        by_s = add_term(by_s, 1, row, u.terms[i].slope);
        by_t = add_term(by_t, 1, slope, u.terms[i].value);
    }
    Points point = project(sum);
    store(points, (Points){point.x + origin.x, point.y + origin.y, point.z + origin.z}, count);
    if (!normals)
        return;
    Areas areas = find_areas(point, by_s, by_t, noise);
    store(normals, unit_normals(&areas), count);
    for (int k = 0; !all_lanes(areas.trusted) && k < MIN(count, LANES); k++)
        if (!areas.trusted[k])
            normals[k] = bt_surface_normal(net, places[k].x, places[k].y);
}

TARGET static void sample_places(const BtSurface *net, const BtVec2 *places, int count, BtVec3 *points,
                                 BtVec3 *normals)
{
    int p = net->basis[BT_U].degree, q = net->basis[BT_V].degree;
    double noise = bt_net_noise(net);
    for (int i = 0; i < count; i += LANES) {
        if (p == 3 && q == 3)
            sample_lanes(net, 3, 3, noise, places + i, count - i, points + i, normals ? normals + i : NULL);
        else
            sample_lanes(net, p, q, noise, places + i, count - i, points + i, normals ? normals + i : NULL);
    }
}
