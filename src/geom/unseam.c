#include "geom/unseam.h"

#include "geom/corners.h"
#include "geom/enclose.h"
#include "geom/knots.h"
#include "geom/net.h"
#include "geom/path-breaks.h"
#include "geom/rebase.h"
#include "geom/refine.h"

static void face_clear(BtFace *face)
{
    bt_surface_unref((BtSurface *)face->surface);
    if (face->trim)
        bt_trim_unref((BtTrim *)face->trim);
}

GArray *bt_faces_new(void)
{
    GArray *faces = g_array_new(FALSE, FALSE, sizeof(BtFace));
    g_array_set_clear_func(faces, (GDestroyNotify)face_clear);
    return faces;
}

static bool meets_itself(const BtFace *face, const GArray *borders, BtDirection direction)
{
    bool reaches[2] = {false, false};
    for (guint i = 0; i < borders->len; i++)
        for (int last = 0; last < 2; last++)
            reaches[last] |= g_array_index(borders, BtBorder, i).edge == bt_edge_of(direction, last);
    return reaches[0] && reaches[1] &&
           bt_chart_new(face->surface, bt_box_size(face->surface->hull)).closed[direction];
}

/* `knotted` is the face's surface with a knot where the half ends. */
static BtTrim *trim_of_half(const BtFace *face, const GArray *borders, const BtSurface *knotted,
                            const BtSurface *half, BtDirection direction)
{
    BtInterval domain = bt_basis_domain(&half->basis[direction]);
    g_autoptr(GPtrArray) paths = bt_curves_new();
    for (guint i = 0; i < borders->len; i++) {
        const BtCurve *path = g_array_index(borders, BtBorder, i).path;
        g_autoptr(GArray) breaks = bt_path_breaks(path, knotted);
        const double *at = (const double *)breaks->data;
        for (guint k = 0, first = 0; k < breaks->len; k++) {
            double middle = k + 1 < breaks->len
                                ? bt_vec3_get(bt_curve_point(path, (at[k] + at[k + 1]) / 2), (int)direction)
                                : INFINITY;
            if (middle >= domain.min && middle <= domain.max)
                continue;
            if (at[first] < at[k])
                g_ptr_array_add(paths, bt_curve_part(path, (BtInterval){at[first], at[k]}));
            first = k + 1;
        }
    }
    /* These paths are exact, so much less than the usual counts as near. */
    BtChart chart = bt_chart_new(half, 1e-2 * bt_box_size(half->hull));
    return bt_chart_enclose(&chart, paths, (BtClues){.rough = &face->trim});
}

void bt_face_unseam(const BtFace *face, GArray *faces)
{
    g_autoptr(GArray) borders = bt_face_borders(face);
    BtDirection direction = meets_itself(face, borders, BT_U) ? BT_U : BT_V;
    const BtBasis *basis = &face->surface->basis[direction];
    BtInterval domain = bt_basis_domain(basis);
    if (direction == BT_V && !meets_itself(face, borders, BT_V)) {
        g_array_append_vals(
            faces, &(BtFace){bt_surface_ref(face->surface), face->flipped, bt_trim_ref(face->trim)}, 1);
        return;
    }
    double middle = bt_interval_at(domain, 0.5), knot = bt_basis_nearest_knot(basis, middle);
    bool takes_knot = fabs(knot - middle) < bt_interval_width(domain) / 4;
    double cut = takes_knot ? knot : middle;
    g_autoptr(BtSurface) knotted = takes_knot
                                       ? bt_surface_ref(face->surface)
                                       : bt_surface_insert_knot(face->surface, direction, cut, 1, NULL);
    for (int last = 0; last < 2; last++) {
        g_autoptr(BtSurface) half = bt_surface_part(
            knotted, direction, last ? (BtInterval){cut, domain.max} : (BtInterval){domain.min, cut});
        g_autoptr(BtTrim) trim = face->trim ? trim_of_half(face, borders, knotted, half, direction) : NULL;
        BtFace part = {half, face->flipped, trim};
        if (trim && trim->n_loops == 0)
            continue;
        g_autoptr(GArray) own = bt_face_borders(&part);
        if (direction == BT_U && meets_itself(&part, own, BT_V) && !meets_itself(&part, own, BT_U))
            bt_face_unseam(&part, faces);
        else
            g_array_append_vals(faces, &(BtFace){bt_surface_ref(half), face->flipped, bt_trim_ref(trim)}, 1);
    }
}
