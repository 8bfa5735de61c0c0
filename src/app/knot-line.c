#include "app/knot-line.h"

#include "app/pane.h"
#include "geom/number.h"

#define LINE_ABOVE_BOTTOM 12.5
#define MARKER 9.0
#define CROWDED 6.0 /* a knot nearer than this to the one before is only a tick */
#define LABEL_GAP 6.0

typedef struct {
    cairo_t *cr;
    PangoLayout *layout;
    const BtTheme *theme;
    const BtBasis *basis;
    double width, y;
    double free_from; /* where the next label may start */
} Line;

static double x_of(const Line *line, double at)
{
    return floor(bt_knot_x(line->basis, at, line->width)) + 0.5;
}

static void set_ink(const Line *line, double alpha)
{
    BtColor color = line->theme->text;
    color.alpha = alpha;
    bt_cairo_set_color(line->cr, color);
}

static void add_marker(const Line *line, double x, double size)
{
    cairo_move_to(line->cr, x, line->y);
    cairo_rel_line_to(line->cr, size * 0.6, size);
    cairo_rel_line_to(line->cr, -size * 1.2, 0);
    cairo_close_path(line->cr);
}

/* Its value and multiplicity, or only the multiplicity, or nothing, as the room allows. */
static void paint_label(Line *line, double at, double room_after)
{
    int times = bt_knot_multiplicity(line->basis, at);
    g_autofree char *count = times > 1 ? g_strdup_printf("×%d", times) : g_strdup("");
    g_autofree char *full = g_strconcat(bt_number_rounded(at, 3).text, times > 1 ? " " : "", count, NULL);
    const char *const texts[] = {full, count};
    for (size_t i = 0; i < G_N_ELEMENTS(texts) && *texts[i]; i++) {
        int width, height;
        pango_layout_set_text(line->layout, texts[i], -1);
        pango_layout_get_pixel_size(line->layout, &width, &height);
        double left = floor(CLAMP(x_of(line, at) - width / 2.0, 0, line->width - width));
        if (left >= line->free_from &&
            (*count ? i > 0 || width <= 2 * room_after : width + LABEL_GAP <= room_after)) {
            cairo_move_to(line->cr, left, floor(line->y - 1 - height));
            pango_cairo_show_layout(line->cr, line->layout);
            cairo_new_path(line->cr);
            line->free_from = left + width + LABEL_GAP;
            return;
        }
    }
}

static void paint_knots(Line *line)
{
    const BtBasis *basis = line->basis;
    int last = bt_basis_n_functions(basis);
    double before = -INFINITY;
    for (int i = basis->degree; i <= last; i++) {
        double at = basis->knots[i], x = x_of(line, at);
        if ((i < last && basis->knots[i + 1] == at) || x == before)
            continue;
        double room_after = i < last ? x_of(line, basis->knots[i + 1]) - x : INFINITY;
        bool is_end = i == last || at == basis->knots[basis->degree];
        set_ink(line, is_end ? 0.45 : 0.85);
        if (x - before < CROWDED && room_after < CROWDED)
            cairo_rectangle(line->cr, x - 0.5, line->y, 1, MARKER);
        else
            add_marker(line, x, MARKER);
        cairo_fill(line->cr);
        set_ink(line, 0.75);
        if (room_after >= CROWDED || bt_knot_multiplicity(basis, at) > 1)
            paint_label(line, at, room_after);
        before = x;
    }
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
    Line line = {cr,
                 layout,
                 bt_pane_theme(),
                 basis,
                 gtk_widget_get_width(area),
                 gtk_widget_get_height(area) - LINE_ABOVE_BOTTOM};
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
