#include "explain/basis-plot.h"

#include <glib/gi18n-lib.h>

#include "geom/de-boor.h"
#include "geom/knots.h"
#include "geom/net.h"
#include "view/mapping.h"

/* In pixels. */
#define SAMPLE_SPACING 2.5
#define LEAST_SPAN 2

typedef struct {
    BtSigns *signs;
    const BtBasisView *view;
    BtRect rect;
    double pixel;
} Plot;

BtProjection bt_flat_projection(BtVec2 size)
{
    return (BtProjection){
        {size.x / 2, size.y / 2, 0}, {1, 0, 0}, {0, -1, 0}, {0, 0, 1}, true, 1, size.x, size.y};
}

static BtVec3 place(const Plot *plot, double at, double value)
{
    BtInterval domain = bt_basis_domain(&plot->view->curve->basis);
    BtVec2 size = bt_rect_size(plot->rect);
    return bt_vec3(plot->rect.min.x + size.x * (at - domain.min) / bt_interval_width(domain),
                   plot->rect.max.y - size.y * value, 0);
}

static void add_rules(const Plot *plot, bool marks_knots)
{
    const BtBasis *basis = &plot->view->curve->basis;
    BtInterval domain = bt_basis_domain(basis);
    g_autoptr(GArray) breaks = bt_basis_breaks(basis);
    for (int i = 0; i < (int)breaks->len; i++) {
        double at = bt_break(breaks, i)->at;
        bt_signs_add_line(plot->signs, (BtSignBrush){BT_HUE_INK, 1, 0.85}, place(plot, at, 0),
                          place(plot, at, 1));
        if (marks_knots)
            bt_signs_add_tag(plot->signs, BT_HUE_INK, place(plot, at, 0), place(plot, at, 1),
                             bt_note_number(at, bt_interval_width(domain)).text);
    }
    for (int value = 0; value < 2; value++)
        bt_signs_add_line(plot->signs, (BtSignBrush){BT_HUE_INK, 1, value ? 0.85 : 0.4},
                          place(plot, domain.min, value), place(plot, domain.max, value));
    bt_signs_add_tag(plot->signs, BT_HUE_INK, place(plot, domain.min, 1), place(plot, domain.max, 1), "1");
}

/* A GArray of BtVec3 for each function. */
static GPtrArray *sample_functions(const Plot *plot, const int *spans, int n_spans)
{
    const BtCurve *curve = plot->view->curve;
    GPtrArray *graphs = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (int i = 0; i < bt_basis_n_functions(&curve->basis); i++)
        g_ptr_array_add(graphs, g_array_new(FALSE, FALSE, sizeof(BtVec3)));
    for (int s = 0; s < n_spans; s++) {
        BtInterval span = bt_basis_span_interval(&curve->basis, spans[s]);
        int count = 2 + (int)((place(plot, span.max, 0).x - place(plot, span.min, 0).x) /
                              (SAMPLE_SPACING * plot->pixel));
        for (int k = 0; k <= count; k++) {
            double at = bt_interval_at(span, (double)k / count), shares[BT_MAX_DEGREE + 1];
            int first = bt_curve_shares(curve, spans[s], at, shares);
            for (int i = 0; i <= curve->basis.degree; i++)
                g_array_append_vals(graphs->pdata[first + i], (BtVec3[]){place(plot, at, shares[i])}, 1);
        }
    }
    return graphs;
}

static void add_graph(const Plot *plot, GArray *graph, int point, bool is_chosen)
{
    const BtVec3 *points = (const BtVec3 *)graph->data;
    int count = (int)graph->len, peak = 0;
    bt_signs_add(plot->signs, BT_SIGN_LINE,
                 (BtSignBrush){bt_hue(point), is_chosen ? 2.6 : 1.6,
                               is_chosen || plot->view->chosen->len == 0 ? 0 : 0.45},
                 points, count);
    for (int i = 1; i < count; i++)
        if (points[i].y < points[peak].y)
            peak = i;
    /* At an end of the domain, a name above would stand over the plot's side. */
    BtVec3 from = {points[peak].x + (peak == 0 ? -4 : peak == count - 1 ? 4 : 0), points[peak].y + 1};
    g_autofree char *name = bt_note_name(plot->view->curve->weights ? "R" : "N", point, -1);
    bt_signs_add_tag(plot->signs, bt_hue(point), points[peak], from, name);
    if (!is_chosen)
        return;
    const BtVec3 feet[] = {{points[count - 1].x, plot->rect.max.y}, {points[0].x, plot->rect.max.y}};
    g_array_append_vals(graph, feet, 2);
    bt_signs_add(plot->signs, BT_SIGN_AREA, (BtSignBrush){bt_hue(point), .fade = 0.78},
                 (const BtVec3 *)graph->data, count + 2);
}

static void add_cursor(const Plot *plot)
{
    const BtCurve *curve = plot->view->curve;
    double at = plot->view->at, shares[BT_MAX_DEGREE + 1];
    bt_signs_add_line(plot->signs, (BtSignBrush){BT_HUE_INK, 1.2}, place(plot, at, 0), place(plot, at, 1));
    int first = bt_curve_shares(curve, bt_basis_find_span(&curve->basis, at), at, shares);
    for (int i = 0; i <= curve->basis.degree; i++)
        bt_signs_add(plot->signs, BT_SIGN_DOTS,
                     (BtSignBrush){bt_hue(bt_basis_point_of(&curve->basis, first + i)), 7},
                     (BtVec3[]){place(plot, at, shares[i])}, 1);
    bt_signs_add_tag(plot->signs, BT_HUE_INK, place(plot, at, 1), place(plot, at, 0),
                     (const char[]){plot->view->letter, '\0'});
}

void bt_basis_plot(BtSigns *signs, const BtBasisView *view, BtRect rect, double pixel, bool marks_knots)
{
    const Plot plot = {signs, view, rect, pixel};
    const BtBasis *basis = &view->curve->basis;
    int n_spans;
    g_autofree int *spans = bt_basis_spans(basis, &n_spans);
    if (n_spans * LEAST_SPAN * pixel > bt_rect_size(rect).x) {
        BtVec3 middle = {bt_rect_center(rect).x, bt_rect_center(rect).y};
        bt_signs_add_tag(signs, BT_HUE_INK, middle, middle, _("Too many basis functions to plot"));
        return;
    }

    add_rules(&plot, marks_knots);
    g_autofree bool *chosen = g_new0(bool, basis->count);
    for (guint i = 0; i < view->chosen->len; i++)
        if (g_array_index(view->chosen, int, i) < basis->count)
            chosen[g_array_index(view->chosen, int, i)] = true;
    g_autoptr(GPtrArray) graphs = sample_functions(&plot, spans, n_spans);
    for (int i = 0; i < (int)graphs->len; i++)
        if (((GArray *)graphs->pdata[i])->len > 0)
            add_graph(&plot, graphs->pdata[i], bt_basis_point_of(basis, i),
                      chosen[bt_basis_point_of(basis, i)]);
    add_cursor(&plot);
}
