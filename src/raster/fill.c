#include "raster/fill.h"

BtScanFill bt_scan_fill(BtFillRule rule)
{
    return (BtScanFill){
        .rule = rule,
        .edges = g_array_new(FALSE, FALSE, sizeof(BtFillEdge)),
        .active = g_array_new(FALSE, FALSE, sizeof(BtFillEdge)),
        .spans = g_array_new(FALSE, FALSE, sizeof(BtPixelSpan)),
    };
}

void bt_scan_fill_clear(BtScanFill *fill)
{
    g_clear_pointer(&fill->edges, g_array_unref);
    g_clear_pointer(&fill->active, g_array_unref);
    g_clear_pointer(&fill->spans, g_array_unref);
}

/* The first row or column whose middle is at `at` or beyond. */
static int first_from(double at)
{
    return (int)ceil(at - 0.5);
}

void bt_scan_fill_add(BtScanFill *fill, const GArray *polygon, double scale)
{
    for (guint i = 0; i < polygon->len; i++) {
        BtVec2 from = bt_vec2_scale(g_array_index(polygon, BtVec2, i), scale),
               to = bt_vec2_scale(g_array_index(polygon, BtVec2, (i + 1) % polygon->len), scale);
        bool descends = to.y > from.y;
        BtVec2 top = descends ? from : to, bottom = descends ? to : from;
        if (first_from(top.y) < first_from(bottom.y))
            g_array_append_vals(fill->edges,
                                &(BtFillEdge){top, (bottom.x - top.x) / (bottom.y - top.y), first_from(top.y),
                                              first_from(bottom.y) - 1, descends ? 1 : -1},
                                1);
    }
}

static int by_first_row(gconstpointer a, gconstpointer b)
{
    return ((const BtFillEdge *)a)->first - ((const BtFillEdge *)b)->first;
}

static int by_crossing(gconstpointer a, gconstpointer b)
{
    double first = ((const BtFillEdge *)a)->x, second = ((const BtFillEdge *)b)->x;
    return (first > second) - (first < second);
}

static void drop_finished(BtScanFill *fill)
{
    BtFillEdge *active = (BtFillEdge *)fill->active->data;
    guint kept = 0;
    for (guint i = 0; i < fill->active->len; i++)
        if (active[i].last > fill->row)
            active[kept++] = active[i];
    g_array_set_size(fill->active, kept);
}

static void find_spans(BtScanFill *fill)
{
    const BtFillEdge *active = (const BtFillEdge *)fill->active->data;
    g_array_set_size(fill->spans, 0);
    int winding = 0;
    for (guint i = 0; i + 1 < fill->active->len; i++) {
        winding += active[i].winding;
        BtPixelSpan span = {first_from(active[i].x), first_from(active[i + 1].x)};
        if ((fill->rule == BT_FILL_EVEN_ODD ? winding % 2 : winding) != 0 && span.from < span.to)
            g_array_append_val(fill->spans, span);
    }
}

bool bt_scan_fill_on(BtScanFill *fill)
{
    if (fill->n_begun == 0)
        g_array_sort(fill->edges, by_first_row);
    const BtFillEdge *edges = (const BtFillEdge *)fill->edges->data;
    drop_finished(fill);
    if (fill->active->len == 0 && fill->n_begun == fill->edges->len)
        return false;

    fill->row = fill->active->len > 0 ? fill->row + 1 : edges[fill->n_begun].first;
    while (fill->n_begun < fill->edges->len && edges[fill->n_begun].first == fill->row)
        g_array_append_vals(fill->active, &edges[fill->n_begun++], 1);
    /* From the edge's end, since adding the slope row by row would gather rounding. */
    for (guint i = 0; i < fill->active->len; i++) {
        BtFillEdge *edge = &g_array_index(fill->active, BtFillEdge, i);
        edge->x = edge->top.x + (fill->row + 0.5 - edge->top.y) * edge->slope;
    }
    g_array_sort(fill->active, by_crossing);
    find_spans(fill);
    return true;
}
