#include "geom/face-curves.h"

#include "geom/corners.h"
#include "geom/knots.h"
#include "geom/net.h"

/* In radians. */
#define LEAST_FOLD 0.01
/* Of the domain: how far to each side of a knot the normals are taken. */
#define ASIDE 1e-9

/* Whether the surface's two sides meet at an angle, where the parameter `fixed` is `before` and `after`. */
static bool folds(const BtSurface *surface, BtDirection fixed, double before, double after)
{
    const BtBasis *along = &surface->basis[bt_direction_other(fixed)];
    int n_spans;
    g_autofree int *spans = bt_basis_spans(along, &n_spans);
    bool is_sharp = false;
    for (int s = 0; s < n_spans; s++) {
        double a[2], b[2];
        a[fixed] = before;
        b[fixed] = after;
        a[!fixed] = b[!fixed] = bt_interval_at(bt_basis_span_interval(along, spans[s]), 0.4);
        if (bt_vec3_distance(bt_surface_point(surface, a[0], a[1]), bt_surface_point(surface, b[0], b[1])) >
            1e-5 * bt_box_size(surface->hull))
            return false;
        is_sharp |= bt_angle_between(bt_surface_normal(surface, a[0], a[1]),
                                     bt_surface_normal(surface, b[0], b[1])) > LEAST_FOLD;
    }
    return is_sharp;
}

GPtrArray *bt_face_creases(const BtFace *face)
{
    GPtrArray *creases = bt_curves_new();
    g_autoptr(BtTrimTree) kept = bt_trim_tree_new(face->trim, face->surface);
    for (BtDirection fixed = BT_U; fixed <= BT_V; fixed++) {
        const BtBasis *basis = &face->surface->basis[fixed];
        BtInterval domain = bt_basis_domain(basis);
        double aside = ASIDE * bt_interval_width(domain);
        g_autoptr(GArray) breaks = bt_basis_breaks(basis);
        for (int i = 0; i + 1 < (int)breaks->len; i++) {
            const BtBreak *knot = bt_break(breaks, i);
            if (knot->times >= basis->degree &&
                folds(face->surface, fixed, (i == 0 ? domain.max : knot->at) - aside, knot->at + aside))
                g_ptr_array_extend_and_steal(creases,
                                             bt_kept_isocurves(face->surface, kept, fixed, knot->at));
        }
    }
    return creases;
}
