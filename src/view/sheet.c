#include "view/sheet.h"

#include <glib/gi18n-lib.h>

#include "geom/error.h"
#include "geom/number.h"
#include "model/units.h"
#include "view/navigate.h"
#include "view/scale-text.h"

/* As a part of the model's size. */
#define COMB_ROOM 0.15
/* In device units: what rounding may add to a size. */
#define SLACK 1e-6

const BtChoice bt_show_choices[] = {
    {"isocurves", N_("Isocurves")},
    {"net", N_("Control Polygons")},
    {"points", N_("Control Points")},
    {"names", N_("Names")},
    {"grid", N_("Grid")},
    {"axes", N_("Axes")},
    {"frame", N_("Frame")},
    {"construction", N_("Construction")},
    {"basis", N_("Basis Functions")},
    {"hull", N_("Convex Hull")},
    {"knots", N_("Knots")},
    {"tangent", N_("Tangent and Normal")},
    {"circle", N_("Osculating Circle")},
    {"labels", N_("Point Labels")},
    {"pixels", N_("Pixel View")},
    {"clipping", N_("Clipping")},
    {"ray", N_("Ray’s Path")},
    {"combs", N_("Curvature Combs")},
    {"seams", N_("Seams")},
    {"deviation", N_("Deviation")},
    {"waterline", N_("Waterline")},
    {NULL},
};

const BtChoice bt_hiding_choices[] = {{"keep", N_("Wire Frame")},
                                      {"remove", N_("Hidden Lines Removed")},
                                      {"dash", N_("Hidden Lines Dashed")},
                                      {NULL}};

const BtChoice bt_paper_choices[] = {
    {"a4", N_("A4")},
    {"a4-landscape", N_("A4 Landscape")},
    {"a3", N_("A3")},
    {"a3-landscape", N_("A3 Landscape")},
    {"a2", N_("A2")},
    {"a2-landscape", N_("A2 Landscape")},
    {"a1", N_("A1")},
    {"a1-landscape", N_("A1 Landscape")},
    {"a0", N_("A0")},
    {"a0-landscape", N_("A0 Landscape")},
    {"letter", N_("Letter")},
    {"letter-landscape", N_("Letter Landscape")},
    {NULL},
};

BtPage bt_paper_page(int choice)
{
    static const BtVec2 millimetres[] = {{210, 297}, {297, 420},  {420, 594},
                                         {594, 841}, {841, 1189}, {215.9, 279.4}};
    BtVec2 size = millimetres[choice / 2];
    return (BtPage){choice % 2 ? bt_vec2(size.y, size.x) : size, true};
}

double bt_page_longest_side(BtPage page)
{
    return page.is_paper ? BT_MAX_PAPER_SIDE : BT_MAX_PICTURE_SIDE;
}

static bool rects_equal(BtRect a, BtRect b)
{
    return bt_vec2_distance(a.min, b.min) == 0 && bt_vec2_distance(a.max, b.max) == 0;
}

bool bt_sheet_equal(const BtSheet *a, const BtSheet *b)
{
    return bt_view_equal(&a->view, &b->view) &&
           rects_equal(bt_window_rect(a->view.window), bt_window_rect(b->view.window)) &&
           rects_equal(a->viewport, b->viewport) && a->stretch == b->stretch &&
           bt_vec2_distance(a->page.size, b->page.size) == 0 && a->page.is_paper == b->page.is_paper &&
           memcmp(a->shows, b->shows, sizeof a->shows) == 0 && a->hiding == b->hiding &&
           a->is_raster == b->is_raster && a->scan.method == b->scan.method &&
           a->scan.antialias == b->scan.antialias && a->scan.fills == b->scan.fills &&
           a->scan.rule == b->scan.rule && a->scan.outlines == b->scan.outlines;
}

static bool refuse_view(const char *name, const BtDocument *document, GError **error)
{
    g_autoptr(GString) names = g_string_new("top, front, right, camera");
    for (int i = 0; i < document->n_views; i++)
        g_string_append_printf(names, ", %s", bt_record_word(document->views[i], "id"));
    return bt_fail(error, _("there is no view “%s”; the views are %s"), name, names->str);
}

bool bt_sheet_plan_choose_view(BtSheetPlan *plan, const char *name, const BtScene *scene,
                               const BtViews *views, GError **error)
{
    BtView view = {.camera = views->camera, .plane = views->plane};
    bool has_camera = views->has_camera, has_window = false;
    if (!name) {
        if (!views->has_plane)
            view.plane = views->has_window ? BT_PLANE_TOP : bt_plane_for_scene(scene);
    } else if (!bt_view_find_standard(name, &view)) {
        int index = bt_document_find_view(scene->document, name);
        if (index < 0)
            return refuse_view(name, scene->document, error);
        view = bt_named_view_get(scene->document->views[index]);
        has_camera = view.is_camera;
        has_window = !view.is_camera;
    }
    if (plan->has_window)
        view.window = plan->sheet.view.window;
    plan->sheet.view = view;
    plan->has_camera = has_camera;
    plan->has_window |= has_window;
    return true;
}

static BtBox box_to_show(const BtSheet *sheet, const BtScene *scene)
{
    BtBox bounds = bt_scene_bounds(scene);
    if (sheet->shows[BT_SHOW_COMBS] && !bt_box_is_empty(bounds)) {
        BtVec3 room = bt_vec3_scale(bt_vec3(1, 1, 1), COMB_ROOM * bt_box_size(bounds));
        return (BtBox){bt_vec3_sub(bounds.min, room), bt_vec3_add(bounds.max, room)};
    }
    static const BtShow of_points[] = {BT_SHOW_NET,   BT_SHOW_POINTS, BT_SHOW_CONSTRUCTION,
                                       BT_SHOW_BASIS, BT_SHOW_HULL,   BT_SHOW_LABELS};
    for (guint i = 0; i < G_N_ELEMENTS(of_points); i++)
        if (sheet->shows[of_points[i]])
            return scene->hull;
    return bounds;
}

/* What the sheet's view shows by itself in a picture of this size. */
static BtWindow natural_window(const BtSheet *sheet, const BtScene *scene, BtVec2 size)
{
    const BtView *view = &sheet->view;
    if (!view->is_camera)
        return bt_window_around(view->plane, box_to_show(sheet, scene));
    BtProjection projection = bt_projection_new(&view->camera, size.x, size.y);
    double pixel =
        bt_projection_pixel_size(&projection, bt_projection_depth(&projection, view->camera.target));
    return bt_rect_window(bt_rect_about(bt_vec2(0, 0), bt_vec2_scale(size, pixel)));
}

/* The size of what must fit the viewport at a true scale: a window that was asked for, or else the model. */
static BtVec2 size_to_fit(const BtSheetPlan *plan, const BtScene *scene)
{
    const BtView *view = &plan->sheet.view;
    if (plan->has_window)
        return bt_rect_size(bt_window_rect(view->window));
    BtBox box = bt_scene_bounds(scene);
    if (view->is_camera || bt_box_is_empty(box))
        return bt_vec2(0, 0);
    BtPlaneAxes axes = bt_plane_axes(view->plane);
    BtVec3 extent = bt_vec3_sub(box.max, box.min);
    return bt_vec2(bt_vec3_get(extent, axes.right), bt_vec3_get(extent, axes.up));
}

static bool check_fit(double scale, BtVec2 needed, BtVec2 room, GError **error)
{
    if (needed.x <= room.x + SLACK && needed.y <= room.y + SLACK)
        return true;
    g_autofree char *ratio = bt_scale_print(scale, 6);
    return bt_fail(error, _("at %s the drawing needs %s × %s mm, but there is room for only %s × %s mm"),
                   ratio, bt_number_rounded(needed.x, 4).text, bt_number_rounded(needed.y, 4).text,
                   bt_number_rounded(room.x, 4).text, bt_number_rounded(room.y, 4).text);
}

static bool keep_scale(const BtSheetPlan *plan, const BtScene *scene, BtSheet *sheet, GError **error)
{
    if (sheet->view.is_camera && sheet->view.camera.height == 0)
        return bt_fail(error, _("a perspective view has no one scale; choose a plane or a parallel camera"));
    double millimetres = plan->scale * bt_units_ratio(scene->document->units, BT_UNITS_MM);
    BtRect window = bt_window_rect(sheet->view.window);
    BtVec2 size = bt_vec2_scale(bt_rect_size(window), millimetres), room = bt_rect_size(sheet->viewport);
    sheet->page.is_paper = true;
    if (!plan->has_page && !plan->has_viewport) {
        sheet->page.size = size;
        sheet->viewport = (BtRect){.max = size};
        return check_fit(plan->scale, size, bt_vec2(BT_MAX_PAPER_SIDE, BT_MAX_PAPER_SIDE), error);
    }

    if (!check_fit(plan->scale, bt_vec2_scale(size_to_fit(plan, scene), millimetres), room, error))
        return false;
    if (plan->has_window)
        sheet->viewport = bt_rect_about(bt_rect_center(sheet->viewport), size);
    else
        sheet->view.window =
            bt_rect_window(bt_rect_about(bt_rect_center(window), bt_vec2_scale(room, 1 / millimetres)));
    return true;
}

static bool check_page(const BtSheet *sheet, GError **error)
{
    BtVec2 size = sheet->page.size, viewport = bt_rect_size(sheet->viewport);
    if (!(MIN(size.x, size.y) >= 1 && MAX(size.x, size.y) <= bt_page_longest_side(sheet->page)))
        return bt_fail(error, _("the page’s size is %s × %s, but each side must be from 1 to %d"),
                       bt_number_rounded(size.x, 6).text, bt_number_rounded(size.y, 6).text,
                       (int)bt_page_longest_side(sheet->page));
    BtRect page = bt_rect_grow((BtRect){.max = size}, SLACK);
    if (!(MIN(viewport.x, viewport.y) > SLACK) || !bt_rect_contains(page, sheet->viewport.min) ||
        !bt_rect_contains(page, sheet->viewport.max))
        return bt_fail(error,
                       _("the viewport must have a width and a height, and lie within the %s × %s page"),
                       bt_number_rounded(size.x, 6).text, bt_number_rounded(size.y, 6).text);
    return true;
}

bool bt_sheet_lay_out(const BtSheetPlan *plan, const BtScene *scene, BtSheet *sheet, GError **error)
{
    *sheet = plan->sheet;
    if (!plan->has_page)
        sheet->page = (BtPage){.size = bt_vec2(scene->render.width, scene->render.height)};
    else if (plan->scale > 0)
        sheet->page.is_paper = true;
    if (!plan->has_viewport)
        sheet->viewport =
            (BtRect){.max = {sheet->page.size.x,
                             sheet->page.size.y * (1 - BT_PLOT_SHARE * sheet->shows[BT_SHOW_BASIS])}};
    if (!check_page(sheet, error))
        return false;
    if (sheet->is_raster && (sheet->page.is_paper || plan->scale > 0))
        return bt_fail(error, _("a raster drawing needs a page in pixels, not a paper or a true scale"));

    BtVec2 room = bt_rect_size(sheet->viewport);
    if (sheet->view.is_camera && !plan->has_camera) {
        BtCamera camera = bt_camera_default();
        sheet->view.camera = bt_camera_frame(&camera, scene, room.x / room.y);
    }
    if (!plan->has_window)
        sheet->view.window = natural_window(sheet, scene, room);
    else if (!bt_window_check(&sheet->view.window, error))
        return false;
    return plan->scale == 0 || (keep_scale(plan, scene, sheet, error) && check_page(sheet, error));
}
