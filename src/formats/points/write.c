/* Tables of points. Each row of a surface has a name of its own, so that it reads back as a curve. */
#include "formats/codecs.h"
#include "geom/face-curves.h"
#include "geom/knots.h"
#include "geom/net.h"
#include "geom/polyline.h"
#include "geom/sorting.h"

#include <glib/gi18n-lib.h>

#define ISOCURVES_A_SPAN 4

/* Quoted, on one line, and with an apostrophe before what a spreadsheet would take for a formula. `row`
 * counts from 1, or is 0. */
static char *as_cell(const char *name, int row)
{
    GString *cell = g_string_new(strchr("=+-@'", *name) ? "\"'" : "\"");
    for (const char *c = name; *c; c++)
        g_string_append_len(cell, *c == '"' ? "\"\"" : g_ascii_iscntrl(*c) ? " " : c, *c == '"' ? 2 : 1);
    if (row > 0)
        g_string_append_printf(cell, " row %d", row);
    return g_string_free(g_string_append_c(cell, '"'), FALSE);
}

/* With `has_weights`, NULL stands for weights of 1. */
static void add_rows(GString *out, const char *name, int row, const BtVec3 *points, int count,
                     bool has_weights, const double *weights)
{
    g_autofree char *cell = as_cell(name, row);
    for (int i = 0; i < count; i++)
        g_string_append_printf(out, "%s,%s,%s,%s%s%s\n", cell, bt_number_text(points[i].x + 0.0).text,
                               bt_number_text(points[i].y + 0.0).text, bt_number_text(points[i].z + 0.0).text,
                               has_weights ? "," : "",
                               has_weights ? bt_number_text(weights ? weights[i] : 1).text : "");
}

static GString *table_new(const BtCargo *cargo, bool has_weights)
{
    const char *unit = bt_units_choices[cargo->scene->document->units].word;
    GString *out = g_string_new(NULL);
    g_string_printf(out, "name,x (%s),y (%s),z (%s)%s\n", unit, unit, unit, has_weights ? ",weight" : "");
    return out;
}

GBytes *bt_table_write_control_points(const BtCargo *cargo, G_GNUC_UNUSED GError **error)
{
    bool has_splines = false;
    for (guint i = 0; i < cargo->parcels->len; i++)
        has_splines |= !bt_result_points(bt_cargo_parcel(cargo, i)->item->result);
    GString *out = table_new(cargo, has_splines);
    for (guint i = 0; i < cargo->parcels->len; i++) {
        const BtParcel *parcel = bt_cargo_parcel(cargo, i);
        const BtValue *points = bt_result_points(parcel->item->result);
        if (points) {
            add_rows(out, parcel->name, 0, bt_value_vectors(points), points->count, has_splines, NULL);
            continue;
        }
        BtSurface net = parcel->shape.curve ? bt_curve_as_strip(parcel->shape.curve) : *parcel->shape.surface;
        int length = net.basis[parcel->shape.curve ? BT_U : BT_V].count;
        for (int first = 0; first < bt_surface_n_points(&net); first += length)
            add_rows(out, parcel->name, parcel->shape.curve ? 0 : first / length + 1, net.points + first,
                     length, true, net.weights ? net.weights + first : NULL);
    }
    if (has_splines)
        g_ptr_array_add(cargo->warnings, g_strdup(_("A table holds no degrees, knots or trims.")));
    return g_string_free_to_bytes(out);
}

static void add_samples(GString *out, const char *name, int row, const BtCurve *curve, double tolerance)
{
    g_autoptr(GArray) points = bt_curve_polyline(curve, tolerance);
    add_rows(out, name, row, (const BtVec3 *)points->data, (int)points->len, false, NULL);
}

static void add_isocurves(GString *out, const BtParcel *parcel, double tolerance)
{
    const BtSurface *surface = parcel->shape.surface;
    g_autoptr(BtTrimTree) kept = bt_trim_tree_new(parcel->shape.trim, surface);
    g_autoptr(GArray) breaks = bt_basis_breaks(&surface->basis[BT_U]);
    int row = 0, last = ISOCURVES_A_SPAN * ((int)breaks->len - 1);
    for (int k = 0; k <= last; k++) {
        int span = MIN(k, last - 1) / ISOCURVES_A_SPAN;
        double at = bt_interval_at((BtInterval){bt_break(breaks, span)->at, bt_break(breaks, span + 1)->at},
                                   (double)k / ISOCURVES_A_SPAN - span);
        g_autoptr(GPtrArray) parts = bt_kept_isocurves(surface, kept, BT_U, at);
        for (guint i = 0; i < parts->len; i++)
            add_samples(out, parcel->name, ++row, parts->pdata[i], tolerance);
    }
}

GBytes *bt_table_write_samples(const BtCargo *cargo, G_GNUC_UNUSED GError **error)
{
    GString *out = table_new(cargo, false);
    int n_curves = 0, n_surfaces = 0;
    for (guint i = 0; i < cargo->parcels->len; i++) {
        const BtParcel *parcel = bt_cargo_parcel(cargo, i);
        const BtValue *points = bt_result_points(parcel->item->result);
        n_curves += parcel->shape.curve && parcel->shape.curve->basis.degree > 1;
        n_surfaces += parcel->shape.surface != NULL;
        if (points)
            add_rows(out, parcel->name, 0, bt_value_vectors(points), points->count, false, NULL);
        else if (parcel->shape.curve)
            add_samples(out, parcel->name, 0, parcel->shape.curve, cargo->tolerance);
        else
            add_isocurves(out, parcel, cargo->tolerance);
    }
    bt_cargo_warn_of_fit(cargo, n_curves);
    if (n_surfaces > 0)
        g_ptr_array_add(cargo->warnings,
                        g_strdup(_("Surfaces are sampled along four isocurves to each knot span.")));
    return g_string_free_to_bytes(out);
}
