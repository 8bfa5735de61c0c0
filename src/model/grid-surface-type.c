/* The surface through a grid of points. */
#include "geom/loft.h"
#include "model/primitive-types.h"

#include <glib/gi18n-lib.h>

static const BtParam grid_params[] = {
    {"points", N_("Points"), N_("The points that it passes through: points[i][j], with i along u."),
     BT_ELEMENT_VECTOR, BT_LAYOUT_GRID, .quantity = BT_QUANTITY_POSITION, .presence = BT_PRESENCE_REQUIRED},
    {"degree", N_("Degree"),
     N_("The degree along u and along v; it is lower while there are too few points."), BT_ELEMENT_INTEGER,
     BT_LAYOUT_LIST, .length = 2, .spreads = true, .fallback = {3, 3}, .range = BT_RANGE_BETWEEN, .min = 1,
     .max = BT_MAX_DEGREE},
    {"closed", N_("Closed"), N_("Whether it runs on from the last points to the first, along u and along v."),
     BT_ELEMENT_FLAG, BT_LAYOUT_LIST, .length = 2, .spreads = true},
};

static BtSurface *grid_surface_new(const BtRecord *fields, GError **error)
{
    const BtValue *points = bt_record_value(fields, "points");
    BtPassage passages[2];
    for (BtDirection d = BT_U; d <= BT_V; d++)
        passages[d] = (BtPassage){(int)bt_record_number_at(fields, "degree", d),
                                  bt_record_number_at(fields, "closed", d) != 0};
    return bt_surface_through_grid(bt_value_vectors(points),
                                   (int[]){points->n_rows, bt_value_row_length(points, 0)}, passages, error);
}

/* A result that fails has no handles to mend it by, so such points are refused at once. */
static bool grid_check(const BtRecord *fields, GError **error)
{
    g_autoptr(BtSurface) surface = grid_surface_new(fields, error);
    return surface;
}

static bool grid_evaluate(const BtRecord *fields, const BtInputs *inputs G_GNUC_UNUSED, GArray *shapes,
                          GError **error)
{
    return bt_shapes_add_surface(shapes, grid_surface_new(fields, error), 0);
}

const BtObjectType bt_grid_surface_type = {
    .name = "grid-surface",
    .label = N_("Surface Through Points"),
    .help = N_("A smooth surface that passes through a grid of points."),
    .icon = "bt-grid-surface-symbolic",
    .example = "grid-surface id=hill points=[[[0,0,0],[0,20,4],[0,40,0]],[[20,0,3],[20,20,12],[20,40,3]]]",
    .schema = BT_SCHEMA(&bt_object_schema, grid_params),
    .handles = "points",
    .drawn = true,
    .check = grid_check,
    .evaluate = grid_evaluate,
};
