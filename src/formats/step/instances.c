#include "formats/step/instances.h"

#include "geom/knots.h"
#include "geom/net.h"
#include "geom/rebase.h"

#define ITEMS_A_LINE 8

int bt_step_add(BtStepFile *file, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_string_append_printf(file->out, "#%d=", ++file->count);
    g_string_append_vprintf(file->out, format, arguments);
    g_string_append(file->out, ";\n");
    va_end(arguments);
    return file->count;
}

char *bt_step_string(const char *text)
{
    GString *string = g_string_new("'");
    for (const char *c = text; *c; c = g_utf8_next_char(c)) {
        gunichar character = g_utf8_get_char(c);
        if (character < ' ' || character > '~')
            g_string_append_printf(string, character > 0xFFFF ? "\\X4\\%08X\\X0\\" : "\\X2\\%04X\\X0\\",
                                   character);
        else
            g_string_append_len(string,
                                *c == '\''   ? "''"
                                : *c == '\\' ? "\\\\"
                                             : c,
                                *c == '\'' || *c == '\\' ? 2 : 1);
    }
    return g_string_free(g_string_append_c(string, '\''), FALSE);
}

static const char *before_item(int index)
{
    return index == 0 ? "" : index % ITEMS_A_LINE == 0 ? ",\n  " : ",";
}

char *bt_step_list(const GArray *instances)
{
    GString *list = g_string_new("(");
    for (int i = 0; i < (int)instances->len; i++)
        g_string_append_printf(list, "%s#%d", before_item(i), g_array_index(instances, int, i));
    return g_string_free(g_string_append_c(list, ')'), FALSE);
}

int bt_step_point(BtStepFile *file, BtVec3 point)
{
    return bt_step_add(file, "CARTESIAN_POINT('',(%s,%s,%s))", bt_real_text(point.x).text,
                       bt_real_text(point.y).text, bt_real_text(point.z).text);
}

/* A net's points or its weights: a list, or for a surface a list of lists. */
static char *list_net(BtStepFile *file, const BtSurface *net, bool of_weights)
{
    int length = bt_net_is_strip(net) ? net->basis[BT_U].count : net->basis[BT_V].count;
    GString *list = g_string_new(bt_net_is_strip(net) ? "(" : "((");
    for (int i = 0; i < bt_surface_n_points(net); i++) {
        g_string_append(list, i > 0 && i % length == 0 ? "),\n  (" : before_item(i % length));
        if (of_weights)
            g_string_append(list, bt_real_text(net->weights[i]).text);
        else
            g_string_append_printf(list, "#%d", bt_step_point(file, net->points[i]));
    }
    return g_string_free(g_string_append(list, bt_net_is_strip(net) ? ")" : "))"), FALSE);
}

/* The lists of multiplicities, and then those of knots. */
static char *list_knots(const BtSurface *net)
{
    int n_directions = bt_net_is_strip(net) ? 1 : 2;
    GString *lists = g_string_new(NULL);
    for (int k = 0; k < 2 * n_directions; k++) {
        g_autoptr(GArray) breaks = bt_basis_breaks(&net->basis[k % n_directions]);
        g_string_append(lists, "\n  (");
        for (int i = 0; i < (int)breaks->len; i++) {
            g_string_append(lists, before_item(i));
            if (k < n_directions)
                g_string_append_printf(lists, "%d",
                                       bt_break(breaks, i)->times + (i == 0 || i == (int)breaks->len - 1));
            else
                g_string_append(lists, bt_real_text(bt_break(breaks, i)->at).text);
        }
        g_string_append(lists, "),");
    }
    return g_string_free(g_string_append(lists, ".UNSPECIFIED."), FALSE);
}

int bt_step_curve(BtStepFile *file, const char *name, const BtCurve *curve)
{
    g_autoptr(BtCurve) clamped = bt_curve_clamp(curve);
    BtSurface net = bt_curve_as_strip(clamped);
    g_autofree char *string = bt_step_string(name), *points = list_net(file, &net, false),
                    *knots = list_knots(&net), *weights = net.weights ? list_net(file, &net, true) : NULL;
    if (!weights)
        return bt_step_add(file, "B_SPLINE_CURVE_WITH_KNOTS(%s,%d,%s,.UNSPECIFIED.,.U.,.U.,%s)", string,
                           curve->basis.degree, points, knots);
    return bt_step_add(
        file,
        "(BOUNDED_CURVE() B_SPLINE_CURVE(%d,%s,.UNSPECIFIED.,.U.,.U.)\n  B_SPLINE_CURVE_WITH_KNOTS(%s)\n  "
        "CURVE() GEOMETRIC_REPRESENTATION_ITEM() RATIONAL_B_SPLINE_CURVE(%s) REPRESENTATION_ITEM(%s))",
        curve->basis.degree, points, knots, weights, string);
}

int bt_step_surface(BtStepFile *file, const BtSurface *surface)
{
    g_autoptr(BtSurface) net = bt_surface_clamped(surface);
    g_autofree char *points = list_net(file, net, false), *knots = list_knots(net),
                    *weights = net->weights ? list_net(file, net, true) : NULL;
    int p = net->basis[BT_U].degree, q = net->basis[BT_V].degree;
    if (!weights)
        return bt_step_add(file, "B_SPLINE_SURFACE_WITH_KNOTS('',%d,%d,%s,.UNSPECIFIED.,.U.,.U.,.U.,%s)", p,
                           q, points, knots);
    return bt_step_add(file,
                       "(BOUNDED_SURFACE() B_SPLINE_SURFACE(%d,%d,%s,.UNSPECIFIED.,.U.,.U.,.U.)\n  "
                       "B_SPLINE_SURFACE_WITH_KNOTS(%s)\n  GEOMETRIC_REPRESENTATION_ITEM() "
                       "RATIONAL_B_SPLINE_SURFACE(%s) REPRESENTATION_ITEM('') SURFACE())",
                       p, q, points, knots, weights);
}

void bt_step_color(BtStepFile *file, int face, const BtItem *item)
{
    BtVec3 color;
    if (!bt_item_color(item, &color))
        return;
    int style = GPOINTER_TO_INT(g_hash_table_lookup(file->styles, item->material));
    if (!style) {
        style = bt_step_add(file, "COLOUR_RGB('',%s,%s,%s)", bt_real_text(color.x).text,
                            bt_real_text(color.y).text, bt_real_text(color.z).text);
        style = bt_step_add(file, "FILL_AREA_STYLE_COLOUR('',#%d)", style);
        style = bt_step_add(file, "FILL_AREA_STYLE('',(#%d))", style);
        style = bt_step_add(file, "SURFACE_STYLE_FILL_AREA(#%d)", style);
        style = bt_step_add(file, "SURFACE_SIDE_STYLE('',(#%d))", style);
        style = bt_step_add(file, "SURFACE_STYLE_USAGE(.BOTH.,#%d)", style);
        style = bt_step_add(file, "PRESENTATION_STYLE_ASSIGNMENT((#%d))", style);
        g_hash_table_insert(file->styles, (BtMaterial *)item->material, GINT_TO_POINTER(style));
    }
    g_array_append_vals(file->styled_items,
                        &(int){bt_step_add(file, "STYLED_ITEM('color',(#%d),#%d)", style, face)}, 1);
}
