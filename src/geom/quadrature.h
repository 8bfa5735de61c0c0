/* Adaptive integration over the exact shape of one knot span. */
#pragma once

#include "geom/patch-rows.h"

#define BT_MAX_NODES 17

typedef enum {
    BT_INTEGRAND_LENGTH,
    BT_INTEGRAND_AREA,
    BT_INTEGRAND_VOLUME,       /* of the cone from the apex, signed */
    BT_INTEGRAND_ROUGH_VOLUME, /* the same at a glance */
    BT_INTEGRAND_SOLID_ANGLE,  /* seen from the apex, signed */
} BtIntegrand;

typedef struct {
    double value, error;
    BtVec3 moment; /* of a volume, about the apex */
} BtIntegral;

static inline void bt_integral_add(BtIntegral *sum, BtIntegral term, double times)
{
    sum->value += times * term.value;
    sum->error += fabs(times) * term.error;
    sum->moment = bt_vec3_add_scaled(sum->moment, term.moment, times);
}

typedef struct {
    BtIntegrand integrand;
    const BtSurface *net;
    BtVec3 apex;
    int n_nodes, max_splits;
    double nodes[BT_MAX_NODES], fine[BT_MAX_NODES], coarse[BT_MAX_NODES];
    BtBernstein at_nodes[2][BT_MAX_NODES];
} BtRule;

/* `n_parts` is about how many spans or regions will share the work that one shape may take. */
void bt_rule_init(BtRule *rule, const BtSurface *net, BtIntegrand integrand, BtVec3 apex, int n_parts);
BtIntegral bt_rule_over_span(const BtRule *rule, const int span[2]);
/* Over the region between a curve and the line y = `floor`, where the span is the unit square. It counts
 * positive where the curve runs toward +x. */
BtIntegral bt_rule_under_curve(const BtRule *rule, const int span[2], const BtBezier *curve, double floor);
