#include "model/explain.h"

#include <glib/gi18n-lib.h>

#include "geom/error.h"
#include "model/look.h"
#include "model/views.h"

static const BtChoice topics[] = {
    {"none", N_("None")},
    {"splines", N_("Splines")},
    {"pixels", N_("Pixels")},
    {"clipping", N_("Clipping")},
    {"visibility", N_("Visibility")},
    {"ray", N_("Ray")},
    {NULL},
};
/* By BtLineMethod. */
static const BtChoice line_methods[] = {
    {"dda", N_("DDA")}, {"midpoint", N_("Midpoint")}, {"bresenham", N_("Bresenham")}, {NULL}};
/* By BtFillRule, from the second on. */
static const BtChoice fill_rules[] = {
    {"none", N_("None")}, {"even-odd", N_("Even-Odd")}, {"non-zero", N_("Non-Zero")}, {NULL}};
static const BtChoice clippers[] = {
    {"cohen-sutherland", N_("Cohen–Sutherland")},
    {"midpoint", N_("Midpoint Subdivision")},
    {"liang-barsky", N_("Liang–Barsky")},
    {"sutherland-hodgman", N_("Sutherland–Hodgman")},
    {NULL},
};
static const BtChoice visibilities[] = {
    {"zbuffer", N_("Depth Buffer")}, {"painter", N_("Painter’s")}, {"opengl", N_("OpenGL")}, {NULL}};

static const BtParam params[BT_N_EXPLAIN_KEYS] = {
    {"topic", N_("Topic"), N_("What the Explain panel is open on."), BT_ELEMENT_CHOICE, .choices = topics},
    {"step", N_("Step"),
     N_("The level of the construction, or the step of the algorithm, to stop at; 0 for the end."),
     BT_ELEMENT_INTEGER, .range = BT_RANGE_BETWEEN, .max = 1e9},
    {"u", "u", N_("The parameter to explain, kept within the domain. Left out, it is the domain’s middle."),
     BT_ELEMENT_NUMBER, .presence = BT_PRESENCE_OPTIONAL},
    {"v", "v", N_("A surface’s second parameter."), BT_ELEMENT_NUMBER, .presence = BT_PRESENCE_OPTIONAL},
    {"construction", N_("Construction"), N_("De Casteljau’s or de Boor’s construction of the point."),
     BT_ELEMENT_FLAG, .fallback = {1}},
    {"basis", N_("Basis Functions"), N_("Their plot, coloured like their control points."), BT_ELEMENT_FLAG,
     .fallback = {1}},
    {"hull", N_("Convex Hull"), N_("Of all the control points, and of those that count at the parameter."),
     BT_ELEMENT_FLAG},
    {"knots", N_("Knots"), N_("Where one polynomial piece meets the next."), BT_ELEMENT_FLAG},
    {"tangent", N_("Tangent and Normal"), N_("Their directions at the point."), BT_ELEMENT_FLAG},
    {"circle", N_("Osculating Circle"),
     N_("The circle that fits the curve best at the point; on a surface, that of each isocurve."),
     BT_ELEMENT_FLAG},
    {"labels", N_("Point Labels"), N_("The names of the control points, and of those of the construction."),
     BT_ELEMENT_FLAG, .fallback = {1}},
    {"pixel-window", N_("Window"),
     N_("The left, bottom, right and top of what the pixels cover. Left out, it is round the model."),
     BT_ELEMENT_NUMBER, BT_LAYOUT_LIST, .length = 4, .quantity = BT_QUANTITY_POSITION,
     .presence = BT_PRESENCE_OPTIONAL},
    {"resolution", N_("Resolution"), N_("The pixels along the window’s longer side."), BT_ELEMENT_INTEGER,
     .fallback = {32}, .range = BT_RANGE_BETWEEN, .min = 2, .max = BT_MAX_RESOLUTION, .slider = {8, 128}},
    {"raster", N_("Lines"), N_("How lines are drawn. All three give the same pixels."), BT_ELEMENT_CHOICE,
     .choices = line_methods},
    {"antialias", N_("Anti-Aliasing"), N_("Gives each pixel its share of a line or a fill."),
     BT_ELEMENT_FLAG},
    {"fill", N_("Fill"), N_("The rule for what lies inside the closed curves."), BT_ELEMENT_CHOICE,
     .choices = fill_rules},
    {"outlines", N_("Outlines"), N_("Draws the filled curves as lines too."), BT_ELEMENT_FLAG},
    {"clip-window", N_("Window"),
     N_("The left, bottom, right and top of what clipping keeps. Left out, it is the model’s middle."),
     BT_ELEMENT_NUMBER, BT_LAYOUT_LIST, .length = 4, .quantity = BT_QUANTITY_POSITION,
     .presence = BT_PRESENCE_OPTIONAL},
    {"clipper", N_("Method"),
     N_("Sutherland–Hodgman clips the closed curves as polygons, and the others clip lines."),
     BT_ELEMENT_CHOICE, .choices = clippers},
    {"visibility", N_("Method"), N_("What paints the viewport while the topic is visibility."),
     BT_ELEMENT_CHOICE, .choices = visibilities},
    {"affine", N_("Affine Error"), N_("Interpolates across the picture, with no correction for perspective."),
     BT_ELEMENT_FLAG},
    {"pixel", N_("Pixel"), N_("The column and the row whose ray is explained, from 0 at the top left."),
     BT_ELEMENT_INTEGER, BT_LAYOUT_LIST, .length = 2, .presence = BT_PRESENCE_OPTIONAL,
     .range = BT_RANGE_BETWEEN, .max = BT_MAX_PICTURE_SIDE - 1},
    {"picture", N_("Picture"),
     N_("The size of the picture that the pixel is in. Left out, it is the model’s."), BT_ELEMENT_INTEGER,
     BT_LAYOUT_LIST, .length = 2, .presence = BT_PRESENCE_OPTIONAL, .range = BT_RANGE_BETWEEN, .min = 1,
     .max = BT_MAX_PICTURE_SIDE},
    {"eye", N_("Eye"), N_("With the next four, the camera that sent the ray. Left out, it is the model’s."),
     BT_ELEMENT_VECTOR, .quantity = BT_QUANTITY_POSITION, .presence = BT_PRESENCE_OPTIONAL},
    BT_CAMERA_AIM_PARAMS,
};

const BtSchema bt_explain_schema = BT_SCHEMA(NULL, params);

bool bt_explain_read(BtExplain *explain, const BtRecord *record, GError **error)
{
    BtWindow window;
    if (!bt_record_check(record, error) || !bt_window_read(record, "pixel-window", &window, error) ||
        !bt_window_read(record, "clip-window", &window, error) ||
        (bt_record_value(record, "eye") && !bt_views_read_camera(&(BtViews){0}, record, error)))
        return false;
    bt_settings_read(explain, record);
    return true;
}
