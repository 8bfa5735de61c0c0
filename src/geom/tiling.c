#include "geom/tiling.h"

/* Of a tile's width. */
#define NEARLY 1e-7

static BtBox kept_parameters(const BtTrim *trim)
{
    BtBox box = trim ? bt_box_empty() : (BtBox){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};
    for (int i = 0; trim && i < trim->n_loops; i++)
        for (int k = 0; k < trim->loops[i].n_curves; k++)
            box = bt_box_union(box, trim->loops[i].curves[k]->hull);
    return box;
}

static bool may_be_kept(const BtTiling *tiling, const int tile[2], BtBox kept)
{
    BtInterval u = bt_tiling_interval(tiling, BT_U, tile[BT_U]),
               v = bt_tiling_interval(tiling, BT_V, tile[BT_V]);
    return u.max >= kept.min.x && u.min <= kept.max.x && v.max >= kept.min.y && v.min <= kept.max.y;
}

static bool lay_lattices(BtTiling *tiling, double tolerance, bool drafting, double *budget)
{
    BtBox kept = kept_parameters(tiling->face.trim);
    for (int i = 0; i < tiling->counts[BT_U] * tiling->counts[BT_V] && *budget >= 0; i++) {
        const int tile[] = {i / tiling->counts[BT_V], i % tiling->counts[BT_V]};
        if (may_be_kept(tiling, tile, kept)) {
            g_autofree BtPatch *patch = bt_tiling_patch(tiling, tile, &(BtVec3){0});
            *budget -= (drafting ? bt_lattice_draft : bt_lattice_prove)(&tiling->lattices[i], patch,
                                                                        tolerance, *budget);
        } else if (drafting) {
            bt_lattice_init_whole(&tiling->lattices[i]);
        }
    }
    return *budget >= 0;
}

bool bt_tiling_draft(BtTiling *tiling, const BtFace *face, double tolerance, double *budget)
{
    tiling->face = *face;
    tiling->noise = bt_net_noise(face->surface);
    for (int d = BT_U; d <= BT_V; d++) {
        const BtBasis *basis = &face->surface->basis[d];
        tiling->spans[d] = bt_basis_spans(basis, &tiling->counts[d]);
        tiling->knots[d] = g_new0(double, tiling->counts[d] + 1);
        for (int i = 0; i < tiling->counts[d]; i++)
            tiling->knots[d][i] = basis->knots[tiling->spans[d][i]];
        tiling->knots[d][tiling->counts[d]] = bt_basis_domain(basis).max;
    }
    tiling->lattices = g_new0(BtLattice, (gsize)tiling->counts[BT_U] * tiling->counts[BT_V]);
    return lay_lattices(tiling, tolerance, true, budget);
}

bool bt_tiling_prove(BtTiling *tiling, double tolerance, double *budget)
{
    return lay_lattices(tiling, tolerance, false, budget);
}

void bt_tiling_clear(BtTiling *tiling)
{
    for (int i = 0; i < tiling->counts[BT_U] * tiling->counts[BT_V]; i++)
        bt_lattice_clear(&tiling->lattices[i]);
    g_free(tiling->lattices);
    for (int d = BT_U; d <= BT_V; d++) {
        g_free(tiling->spans[d]);
        g_free(tiling->knots[d]);
    }
}

double bt_tiling_cells_to(const BtTiling *tiling, const int tile[2], BtDirection direction, double at)
{
    BtInterval interval = bt_tiling_interval(tiling, direction, tile[direction]);
    double fraction = (at - interval.min) / bt_interval_width(interval);
    return bt_lattice_cells_to(&tiling->lattices[bt_tiling_index(tiling, tile)], direction,
                               CLAMP(fraction, 0, 1));
}

double bt_tiling_at(const BtTiling *tiling, const int tile[2], BtDirection direction, double cells)
{
    return bt_interval_at(bt_tiling_interval(tiling, direction, tile[direction]),
                          bt_lattice_at(&tiling->lattices[bt_tiling_index(tiling, tile)], direction, cells));
}

double bt_tiling_snap(const BtTiling *tiling, BtDirection direction, double at)
{
    BtInterval interval = bt_tiling_interval(tiling, direction, bt_tiling_find(tiling, direction, at));
    double near = NEARLY * bt_interval_width(interval);
    if (at < interval.min + near)
        return interval.min;
    return at > interval.max - near ? interval.max : at;
}

BtPatch *bt_tiling_patch(const BtTiling *tiling, const int tile[2], BtVec3 *origin)
{
    const BtSurface *surface = tiling->face.surface;
    const int span[] = {tiling->spans[BT_U][tile[BT_U]], tiling->spans[BT_V][tile[BT_V]]};
    *origin = surface->points[bt_net_span_index(surface, span, 0, 0)];
    return bt_surface_span_patch_from(surface, span, *origin);
}
