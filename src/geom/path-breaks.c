#include "geom/path-breaks.h"

#include "geom/bezier.h"
#include "geom/sorting.h"

#define BISECTIONS 53
#define MAX_HALVINGS 24
/* Of a domain: a path that passes a knot line by less than this only touches it. */
#define GRAZE 1e-12

typedef struct {
    const BtBasis *basis;
    BtDirection direction;
    GArray *breaks;
} Lines;

static double crossing(const BtBezier *piece, BtDirection direction, double level, bool rising)
{
    BtInterval bracket = {0, 1};
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = bt_interval_at(bracket, 0.5);
        bool below = bt_vec3_get(bt_bezier_point(piece, middle), (int)direction) < level;
        *(below == rising ? &bracket.min : &bracket.max) = middle;
    }
    return bracket.max;
}

/* The index of the domain's first knot above `level`, or one past its last. */
static int knot_above(const BtBasis *basis, double level)
{
    BtInterval domain = bt_basis_domain(basis);
    if (level < domain.min)
        return basis->degree;
    return (level < domain.max ? bt_basis_find_span(basis, level) : bt_basis_n_functions(basis)) + 1;
}

static void add_crossings(const Lines *lines, const BtBezier *piece, BtInterval part, int halvings)
{
    const BtBasis *basis = lines->basis;
    double graze = GRAZE * bt_interval_width(bt_basis_domain(basis)), low = INFINITY, high = -INFINITY;
    bool rising = true, falling = true;
    for (int i = 0; i <= piece->degree; i++) {
        double level = bt_vec3_get(bt_vec4_project(piece->points[i]), (int)lines->direction);
        rising = rising && level >= high;
        falling = falling && level <= low;
        low = MIN(low, level);
        high = MAX(high, level);
    }
    int first = knot_above(basis, low + graze), end = knot_above(basis, high - graze);
    if (first >= end || halvings == MAX_HALVINGS)
        return;
    if (rising || falling) {
        for (int k = first; k < end; k++) {
            double t = bt_interval_at(part, crossing(piece, lines->direction, basis->knots[k], rising));
            g_array_append_val(lines->breaks, t);
        }
        return;
    }
    /* The middle is a break too, since it may be the very crossing. */
    BtBezier before, after;
    double middle = bt_interval_at(part, 0.5);
    bt_bezier_split(piece, 0.5, &before, &after);
    double level = bt_vec3_get(bt_vec4_project(after.points[0]), (int)lines->direction);
    if (knot_above(basis, level - 2 * graze) != knot_above(basis, level + 2 * graze))
        g_array_append_val(lines->breaks, middle);
    add_crossings(lines, &before, (BtInterval){part.min, middle}, halvings + 1);
    add_crossings(lines, &after, (BtInterval){middle, part.max}, halvings + 1);
}

GArray *bt_path_breaks(const BtCurve *path, const BtSurface *surface)
{
    GArray *breaks = g_array_new(FALSE, FALSE, sizeof(double));
    const BtBasis *basis = &path->basis;
    g_array_append_val(breaks, basis->knots[basis->degree]);
    for (int span = basis->degree; span < bt_basis_n_functions(basis); span++) {
        BtInterval part = bt_basis_span_interval(basis, span);
        if (part.min == part.max)
            continue;
        BtBezier piece;
        bt_curve_span_bezier(path, span, &piece);
        for (BtDirection direction = BT_U; direction <= BT_V; direction++)
            add_crossings(&(Lines){&surface->basis[direction], direction, breaks}, &piece, part, 0);
        g_array_append_val(breaks, part.max);
    }
    g_array_sort(breaks, bt_compare_numbers);
    double *all = (double *)breaks->data;
    guint kept = 1;
    for (guint i = 1; i < breaks->len; i++)
        if (all[i] > all[kept - 1])
            all[kept++] = all[i];
    return g_array_set_size(breaks, kept);
}
