#include "formats/svg/element.h"

#include "formats/strokes.h"
#include "formats/svg/syntax.h"
#include "geom/conic.h"
#include "geom/net.h"

#include <glib/gi18n-lib.h>

char *bt_svg_attribute(const xmlNode *node, const char *name)
{
    xmlChar *value = xmlGetProp(node, (const xmlChar *)name);
    char *copy = g_strdup((const char *)value);
    xmlFree(value);
    return copy;
}

char *bt_svg_property(const xmlNode *node, const char *name)
{
    g_autofree char *style = bt_svg_attribute(node, "style");
    g_auto(GStrv) rules = style && strstr(style, name) ? g_strsplit(style, ";", -1) : NULL;
    for (char **rule = rules; rule && *rule; rule++) {
        g_auto(GStrv) parts = g_strsplit(*rule, ":", 2);
        if (parts[0] && parts[1] && g_str_equal(g_strstrip(parts[0]), name))
            return g_strdup(g_strstrip(parts[1]));
    }
    char *value = bt_svg_attribute(node, name);
    return value ? g_strstrip(value) : NULL;
}

double bt_svg_size(BtIntake *intake, const xmlNode *node, const char *name, double whole, double otherwise)
{
    g_autofree char *text = bt_svg_attribute(node, name);
    double length = otherwise;
    if (text && *text && !g_str_equal(text, "auto") && !bt_svg_length(text, whole, &length))
        bt_intake_skip(intake, bt_svg_line(node), _("length that cannot be read"));
    return length;
}

typedef struct {
    BtIntake *intake;
    const xmlNode *node;
    BtVec2 viewport;
} Element;

static BtVec3 pair(const Element *element, const char *x, const char *y, double otherwise)
{
    return bt_vec3(bt_svg_size(element->intake, element->node, x, element->viewport.x, otherwise),
                   bt_svg_size(element->intake, element->node, y, element->viewport.y, otherwise), 0);
}

/* One that is left out is the same as the other. */
static BtVec3 radii_of(const Element *element)
{
    BtVec3 radii = pair(element, "rx", "ry", -1);
    return bt_vec3(radii.x < 0 ? MAX(radii.y, 0) : radii.x, radii.y < 0 ? MAX(radii.x, 0) : radii.y, 0);
}

static BtCurve *ellipse(BtVec3 center, BtVec3 radii, double start, double sweep)
{
    return radii.x > 0 && radii.y > 0
               ? bt_curve_new_arc(center, bt_vec3(radii.x, 0, 0), bt_vec3(0, radii.y, 0), start, sweep)
               : NULL;
}

static BtCurve *rectangle(const Element *element)
{
    BtVec3 corner = pair(element, "x", "y", 0), size = pair(element, "width", "height", 0),
           radii = radii_of(element);
    if (size.x <= 0 || size.y <= 0)
        return NULL;
    radii = radii.x > 0 && radii.y > 0 ? bt_vec3(MIN(radii.x, size.x / 2), MIN(radii.y, size.y / 2), 0)
                                       : bt_vec3(0, 0, 0);
    g_auto(BtStrokes) strokes = bt_strokes_new(bt_vec3(corner.x + radii.x, corner.y, 0));
    for (int i = 0; i < 4; i++) {
        BtVec3 center = {corner.x + (i < 2 ? size.x - radii.x : radii.x),
                         corner.y + (i == 1 || i == 2 ? size.y - radii.y : radii.y)};
        BtVec2 from = bt_direction_at(90 * (i - 1)), to = bt_direction_at(90 * i);
        bt_strokes_add_line(&strokes, bt_vec3_add(center, bt_vec3(from.x * radii.x, from.y * radii.y, 0)));
        if (radii.x > 0 && radii.y > 0)
            bt_strokes_take_curve(&strokes, ellipse(center, radii, 90 * (i - 1), 90),
                                  bt_vec3_add(center, bt_vec3(to.x * radii.x, to.y * radii.y, 0)));
    }
    return bt_strokes_finish(&strokes, true, corner);
}

static void add_path(const Element *element, const char *attribute, const char *before, bool closed,
                     GPtrArray *curves)
{
    g_autofree char *given = bt_svg_attribute(element->node, attribute);
    g_autofree char *text =
        given && *g_strstrip(given) ? g_strconcat(before, given, closed ? "z" : "", NULL) : NULL;
    if (text && !bt_svg_path(text, curves))
        bt_intake_repair(element->intake, bt_svg_line(element->node),
                         _("path with a fault, which was read up to there"));
}

GPtrArray *bt_svg_shape(BtIntake *intake, const xmlNode *node, BtVec2 viewport)
{
    const Element element = {intake, node, viewport};
    g_autoptr(GPtrArray) curves = bt_curves_new();
    BtCurve *curve = NULL;
    if (bt_svg_is(node, "path")) {
        add_path(&element, "d", "", false, curves);
    } else if (bt_svg_is(node, "polyline") || bt_svg_is(node, "polygon")) {
        add_path(&element, "points", "M", bt_svg_is(node, "polygon"), curves);
    } else if (bt_svg_is(node, "rect")) {
        curve = rectangle(&element);
    } else if (bt_svg_is(node, "circle")) {
        double radius = bt_svg_size(intake, node, "r", hypot(viewport.x, viewport.y) / G_SQRT2, 0);
        curve = ellipse(pair(&element, "cx", "cy", 0), bt_vec3(radius, radius, 0), 0, 360);
    } else if (bt_svg_is(node, "ellipse")) {
        curve = ellipse(pair(&element, "cx", "cy", 0), radii_of(&element), 0, 360);
    } else if (bt_svg_is(node, "line")) {
        curve = bt_curve_new(&(BtBasis){1, 2},
                             (BtVec3[]){pair(&element, "x1", "y1", 0), pair(&element, "x2", "y2", 0)}, NULL);
    } else {
        return NULL;
    }
    if (curve)
        g_ptr_array_add(curves, curve);
    if (curves->len == 0)
        bt_intake_skip(intake, bt_svg_line(node), _("shape with no size"));
    return g_steal_pointer(&curves);
}
