#include "geom/tube.h"

#include "geom/closure.h"
#include "geom/net.h"

#define RINGS 8
#define STEPS_PER_SPAN 16
/* Of the square of the net's size. */
#define LEAST_AREA 1e-9

/* Sums over the fan of triangles from the ring's start. */
typedef struct {
    BtVec3 start;
    BtVec3 area;   /* twice the vector area */
    BtVec3 moment; /* of that area as seen along `axis`, times three */
} Fan;

static Fan sum_fan(const BtCurve *ring, BtVec3 axis)
{
    Fan fan = {.start = bt_curve_point(ring, bt_basis_domain(&ring->basis).min)};
    int n_spans;
    g_autofree int *spans = bt_basis_spans(&ring->basis, &n_spans);
    BtVec3 from = {0, 0, 0};
    for (int i = 0; i < n_spans; i++) {
        BtInterval span = bt_basis_span_interval(&ring->basis, spans[i]);
        for (int step = 1; step <= STEPS_PER_SPAN; step++) {
            BtVec3 to = bt_vec3_sub(bt_curve_point(ring, bt_interval_at(span, (double)step / STEPS_PER_SPAN)),
                                    fan.start);
            BtVec3 area = bt_vec3_cross(from, to);
            fan.area = bt_vec3_add(fan.area, area);
            fan.moment = bt_vec3_add_scaled(fan.moment, bt_vec3_add(from, to), bt_vec3_dot(area, axis));
            from = to;
        }
    }
    return fan;
}

bool bt_surface_tube_axis(const BtSurface *surface, BtDirection direction, BtVec3 *origin, BtVec3 *axis)
{
    if (!bt_surface_is_closed(surface, direction))
        return false;
    BtDirection fixed = bt_direction_other(direction);
    double widest = LEAST_AREA * pow(bt_box_size(surface->hull), 2);
    bool found = false;
    for (int i = 0; i <= RINGS; i++) {
        g_autoptr(BtCurve) ring = bt_surface_isocurve(
            surface, fixed, bt_interval_at(bt_basis_domain(&surface->basis[fixed]), (double)i / RINGS));
        BtVec3 area = sum_fan(ring, bt_vec3(0, 0, 0)).area;
        if (bt_vec3_length(area) <= widest)
            continue;
        widest = bt_vec3_length(area);
        *axis = bt_vec3_unit(area);
        Fan fan = sum_fan(ring, *axis);
        BtVec3 center = bt_vec3_add_scaled(fan.start, fan.moment, 1 / (3 * widest));
        *origin = bt_vec3_add_scaled(center, *axis,
                                     bt_vec3_dot(bt_vec3_sub(bt_box_center(surface->hull), center), *axis));
        found = true;
    }
    return found;
}
