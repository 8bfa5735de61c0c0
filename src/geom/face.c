#include "geom/face.h"

#include "geom/box-tree.h"
#include "geom/chain.h"

#define SAMPLES_PER_POINT 4

BtCurve *bt_surface_edge(const BtSurface *surface, BtEdge edge)
{
    BtInterval domain = bt_basis_domain(&surface->basis[bt_edge_fixed(edge)]);
    return bt_surface_isocurve(surface, bt_edge_fixed(edge), bt_edge_is_last(edge) ? domain.max : domain.min);
}

static void border_clear(BtBorder *border)
{
    bt_curve_unref(border->path);
}

static void add_border(GArray *borders, const BtSurface *surface, BtCurve *path, int loop)
{
    BtBorder border = {path, loop, BT_EDGE_NONE};
    for (BtDirection fixed = BT_U; fixed <= BT_V; fixed++) {
        BtInterval domain = bt_basis_domain(&surface->basis[fixed]);
        if (bt_vec3_get(path->hull.max, (int)fixed) <= domain.min)
            border.edge = bt_edge_of(fixed, false);
        else if (bt_vec3_get(path->hull.min, (int)fixed) >= domain.max)
            border.edge = bt_edge_of(fixed, true);
    }
    g_array_append_val(borders, border);
}

static void add_sides(GArray *borders, const BtSurface *surface)
{
    BtInterval u = bt_basis_domain(&surface->basis[BT_U]), v = bt_basis_domain(&surface->basis[BT_V]);
    const BtVec3 corners[] = {{u.min, v.min}, {u.max, v.min}, {u.max, v.max}, {u.min, v.max}, {u.min, v.min}};
    for (int side = 0; side < 4; side++)
        add_border(borders, surface, bt_curve_new_polyline(&corners[side], 2), 0);
}

static bool runs_anticlockwise(const BtLoop *loop)
{
    BtVec3 origin = bt_curve_point(loop->curves[0], bt_basis_domain(&loop->curves[0]->basis).min), last = {0};
    double area = 0;
    for (int k = 0; k < loop->n_curves; k++) {
        const BtCurve *curve = loop->curves[k];
        for (int i = 1, n = SAMPLES_PER_POINT * curve->basis.count; i <= n; i++) {
            double t = bt_interval_at(bt_basis_domain(&curve->basis), (double)i / n);
            BtVec3 next = bt_vec3_sub(bt_curve_point(curve, t), origin);
            area += bt_vec3_cross(last, next).z;
            last = next;
        }
    }
    return area > 0;
}

static BtBoxTree *loop_tree_new(const BtTrim *trim)
{
    g_autofree BtBox *hulls = g_new0(BtBox, trim->n_loops);
    for (int i = 0; i < trim->n_loops; i++) {
        hulls[i] = bt_box_empty();
        for (int k = 0; k < trim->loops[i].n_curves; k++)
            hulls[i] = bt_box_union(hulls[i], trim->loops[i].curves[k]->hull);
    }
    return bt_box_tree_new(hulls, trim->n_loops);
}

/* The other loops (int) that lie round this one. */
static GArray *loops_around(const BtTrim *trim, const BtBoxTree *loops, int index)
{
    const BtCurve *curve = trim->loops[index].curves[0];
    BtVec3 at = bt_curve_point(curve, bt_interval_at(bt_basis_domain(&curve->basis), 0.37));
    GArray *around = g_array_new(FALSE, FALSE, sizeof(int));
    bt_box_tree_find(loops, at, 0, around);
    for (guint k = around->len; k-- > 0;) {
        int i = g_array_index(around, int, k);
        if (i == index || !bt_trim_keeps(&(BtTrim){1, &trim->loops[i]}, at.x, at.y))
            g_array_remove_index_fast(around, k);
    }
    return around;
}

static int depth_of(const BtTrim *trim, const BtBoxTree *loops, int index)
{
    g_autoptr(GArray) around = loops_around(trim, loops, index);
    return (int)around->len;
}

int *bt_trim_outer_loops(const BtTrim *trim)
{
    g_autoptr(BtBoxTree) loops = loop_tree_new(trim);
    g_autofree int *depths = g_new0(int, trim->n_loops);
    int *outer = g_new0(int, trim->n_loops);
    for (int i = 0; i < trim->n_loops; i++)
        depths[i] = depth_of(trim, loops, i);
    for (int i = 0; i < trim->n_loops; i++) {
        g_autoptr(GArray) around = depths[i] % 2 ? loops_around(trim, loops, i) : NULL;
        outer[i] = i;
        for (guint k = 0; around && k < around->len; k++)
            if (depths[g_array_index(around, int, k)] == depths[i] - 1)
                outer[i] = g_array_index(around, int, k);
    }
    return outer;
}

GArray *bt_face_borders(const BtFace *face)
{
    GArray *borders = g_array_new(FALSE, FALSE, sizeof(BtBorder));
    g_array_set_clear_func(borders, (GDestroyNotify)border_clear);
    if (!face->trim) {
        add_sides(borders, face->surface);
        return borders;
    }
    g_autoptr(BtBoxTree) loops = loop_tree_new(face->trim);
    for (int i = 0; i < face->trim->n_loops; i++) {
        const BtLoop *loop = &face->trim->loops[i];
        bool forward = runs_anticlockwise(loop) != (depth_of(face->trim, loops, i) % 2 == 1);
        for (int k = 0; k < loop->n_curves; k++)
            add_border(borders, face->surface,
                       forward ? bt_curve_ref(loop->curves[k])
                               : bt_curve_reverse(loop->curves[loop->n_curves - 1 - k]),
                       i);
    }
    return borders;
}
