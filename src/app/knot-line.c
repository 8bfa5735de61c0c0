#include "app/knot-line.h"

#include "app/ink.h"
#include "app/pane.h"
#include "geom/number.h"

#define LINE_ABOVE_BOTTOM 12.5
#define MARKER 9.0
#define CROWDED 6.0 /* a knot nearer than this to its neighbours is only a tick */
#define LABEL_GAP 8

typedef struct {
    cairo_t *cr;
    PangoLayout *layout;
    const BtTheme *theme;
    const BtBasis *basis;
    BtColor ink;
    int width;
    double y;
    bool *taken; /* by pixel: a label is there or near */
} Line;

static double x_of(const Line *line, double at)
{
    return floor(bt_knot_x(line->basis, at, line->width)) + 0.5;
}

static void set_ink(const Line *line, double alpha)
{
    BtColor color = line->ink;
    color.alpha *= alpha;
    bt_cairo_set_color(line->cr, color);
}

static void add_marker(const Line *line, double x, double size)
{
    cairo_move_to(line->cr, x, line->y);
    cairo_rel_line_to(line->cr, size * 0.6, size);
    cairo_rel_line_to(line->cr, -size * 1.2, 0);
    cairo_close_path(line->cr);
}

static bool try_label(Line *line, double at, const char *text)
{
    int width, height;
    pango_layout_set_text(line->layout, text, -1);
    pango_layout_get_pixel_size(line->layout, &width, &height);
    int left = (int)CLAMP(x_of(line, at) - width / 2.0, 0, line->width - width);
    if (width > line->width || memchr(line->taken + left, true, width))
        return false;
    for (int x = MAX(0, left - LABEL_GAP); x < MIN(line->width, left + width + LABEL_GAP); x++)
        line->taken[x] = true;
    cairo_move_to(line->cr, left, floor(line->y - 1 - height));
    pango_cairo_show_layout(line->cr, line->layout);
    cairo_new_path(line->cr);
    return true;
}

/* Its value and multiplicity, or only the multiplicity, or nothing, as the room allows. */
static void paint_label(Line *line, double at)
{
    int times = bt_knot_multiplicity(line->basis, at);
    BtNumberText value = bt_number_rounded(at, fabs(at) < 100 ? 3 : 6);
    g_autofree char *count = g_strdup_printf("×%d", times);
    g_autofree char *both = g_strconcat(value.text, " ", count, NULL);
    if (!try_label(line, at, times > 1 ? both : value.text) && times > 1)
        try_label(line, at, count);
}

/* The knots that show: the first of those in each pixel. */
static GArray *shown_knots(const Line *line)
{
    GArray *shown = g_array_new(FALSE, FALSE, sizeof(double));
    const double *knots = line->basis->knots;
    int last = bt_basis_n_functions(line->basis);
    g_array_append_vals(shown, knots + line->basis->degree, 1);
    for (int i = line->basis->degree + 1; i <= last; i++)
        if (i == last || x_of(line, knots[i]) > x_of(line, g_array_index(shown, double, shown->len - 1)))
            g_array_append_vals(shown, knots + i, 1);
    return shown;
}

/* The ends get their labels first, then repeated knots. */
static void paint_knots(Line *line)
{
    g_autoptr(GArray) shown = shown_knots(line);
    const double *knots = &g_array_index(shown, double, 0);
    BtInterval domain = bt_basis_domain(line->basis);
    for (guint i = 0; i < shown->len; i++) {
        double x = x_of(line, knots[i]);
        bool is_end = knots[i] == domain.min || knots[i] == domain.max;
        set_ink(line, is_end ? 0.4 : 0.85);
        if (!is_end && x_of(line, knots[i + 1]) - x_of(line, knots[i - 1]) < 2 * CROWDED)
            cairo_rectangle(line->cr, x - 0.5, line->y, 1, MARKER);
        else
            add_marker(line, x, MARKER);
        cairo_fill(line->cr);
    }
    set_ink(line, 0.8);
    paint_label(line, domain.min);
    paint_label(line, domain.max);
    for (int repeated = 1; repeated >= 0; repeated--)
        for (guint i = 1; i + 1 < shown->len; i++)
            if ((bt_knot_multiplicity(line->basis, knots[i]) > 1) == repeated &&
                !line->taken[(int)CLAMP(x_of(line, knots[i]), 0, line->width)])
                paint_label(line, knots[i]);
}

static void paint_place(const Line *line, double at, BtStyle style)
{
    bt_cairo_set_color(line->cr, line->theme->pens[style].color);
    if (bt_knot_multiplicity(line->basis, at) > 0)
        add_marker(line, x_of(line, at), MARKER + 2);
    else
        cairo_rectangle(line->cr, x_of(line, at) - 1, line->y - 4, 2, MARKER + 4);
    cairo_fill(line->cr);
}

void bt_knot_line_paint(GtkWidget *area, cairo_t *cr, const BtKnotStrip *strip, BtDirection direction)
{
    const BtBasis *basis = bt_knot_strip_basis(strip, direction);
    if (!basis)
        return;
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(area, NULL);
    g_autofree bool *taken = g_new0(bool, gtk_widget_get_width(area) + 1);
    Line line = {cr,
                 layout,
                 bt_pane_theme(),
                 basis,
                 bt_widget_ink(area),
                 gtk_widget_get_width(area),
                 gtk_widget_get_height(area) - LINE_ABOVE_BOTTOM,
                 taken};
    set_ink(&line, gtk_widget_has_visible_focus(area) ? 1 : 0.4);
    cairo_rectangle(cr, BT_KNOT_MARGIN, line.y - 0.5, line.width - 2 * BT_KNOT_MARGIN + 1, 1);
    cairo_fill(cr);
    paint_knots(&line);

    BtKnotPlace current = bt_knot_strip_current(strip);
    if (strip->hovered.direction == direction && !isnan(strip->hovered.at) && isnan(strip->dragged_to))
        paint_place(&line, strip->hovered.at, BT_STYLE_HOVERED);
    if (current.direction == direction && !isnan(current.at))
        paint_place(&line, current.at, BT_STYLE_SELECTED);
}
