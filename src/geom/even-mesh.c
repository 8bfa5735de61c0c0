/* The mesh of a span at a density that the user picks. */
#include "geom/mesh.h"

/* Of a span's width. A normal on a crease must be that of this span, and not of the next. */
#define INSET 1e-7

BtMesh *bt_surface_mesh_cells(const BtSurface *surface, int u_span, int v_span, int cells)
{
    BtInterval u = bt_basis_span_interval(&surface->basis[BT_U], u_span);
    BtInterval v = bt_basis_span_interval(&surface->basis[BT_V], v_span);
    int side = cells + 1;
    BtVertex *vertex;
    guint32 *index;
    BtMesh *mesh = bt_mesh_new(side * side, 2 * cells * cells, &vertex, &index);
    for (int i = 0; i < side; i++) {
        for (int j = 0; j < side; j++) {
            BtVec2 part = {(double)i / cells, (double)j / cells};
            BtVec2 at = {i < cells ? bt_interval_at(u, part.x) : u.max,
                         j < cells ? bt_interval_at(v, part.y) : v.max};
            BtVec3 normal = bt_surface_normal(surface, bt_interval_at(u, MIN(part.x, 1 - INSET)),
                                              bt_interval_at(v, MIN(part.y, 1 - INSET)));
            *vertex++ = (BtVertex){bt_surface_point(surface, at.x, at.y), normal, at};
            if (i == cells || j == cells)
                continue;
            guint32 near = i * side + j, far = near + side + 1;
            memcpy(index, (guint32[]){near, far - 1, far, near, far, near + 1}, sizeof(guint32[6]));
            index += 6;
        }
    }
    return mesh;
}
