#include "tools/snapping.h"

#include <glib/gi18n-lib.h>

#include "geom/number.h"
#include "tools/snap-targets.h"
#include "view/grid.h"

#define GUIDE_REACH 4.0 /* pixels */
/* Close to its start a guide attracts only within this slope, so that a short drag can go any way. */
#define GUIDE_SLOPE 0.09
/* An axis that points at the viewer more nearly than this cosine is no guide. */
#define END_ON 0.97
#define NO_AXIS (-1)

typedef struct {
    BtEditor *editor;
    BtPointer pointer; /* at the pixel of `free` */
    const BtVec3 *from;
    BtVec3 free;
    int kept; /* the axis along which the point does not leave its plane, or NO_AXIS */
    bool drags;
} Snap;

/* A line along one of the world's axes. */
typedef struct {
    int along; /* NO_AXIS for none */
    bool is_world_axis;
    BtVec3 nearest; /* its point under the pointer */
    double distance;
} Guide;

static BtVec3 with_coordinate(BtVec3 point, int axis, double value)
{
    return bt_vec3(axis == 0 ? value : point.x, axis == 1 ? value : point.y, axis == 2 ? value : point.z);
}

static BtVec3 into_plane(const Snap *snap, BtVec3 point)
{
    return snap->kept == NO_AXIS ? point
                                 : with_coordinate(point, snap->kept, bt_vec3_get(snap->free, snap->kept));
}

static double pixel_at(const Snap *snap, BtVec3 point)
{
    const BtProjection *projection = &snap->pointer.projection;
    return bt_projection_pixel_size(projection, bt_projection_depth(projection, point));
}

static double pixels_to(const Snap *snap, BtVec3 point)
{
    BtVec2 pixel;
    return bt_projection_to_pixel(&snap->pointer.projection, point, &pixel)
               ? bt_vec2_distance(pixel, snap->pointer.pixel)
               : INFINITY;
}

static void try_guide(const Snap *snap, int along, BtVec3 through, bool is_world_axis, Guide *best)
{
    BtRay ray = bt_projection_ray(&snap->pointer.projection, snap->pointer.pixel);
    double cosine = bt_vec3_get(ray.direction, along);
    if (fabs(cosine) > END_ON)
        return;
    through = into_plane(snap, through);
    BtVec3 gap = bt_vec3_sub(ray.origin, through);
    double run = (bt_vec3_get(gap, along) - cosine * bt_vec3_dot(gap, ray.direction)) / (1 - cosine * cosine);
    Guide guide = {along, is_world_axis, bt_vec3_add_scaled(through, bt_vec3_axis(along), run)};
    guide.distance = pixels_to(snap, guide.nearest);
    double reach = is_world_axis ? GUIDE_REACH : fmin(GUIDE_REACH, GUIDE_SLOPE * pixels_to(snap, through));
    if (guide.distance <= reach && guide.distance < best->distance)
        *best = guide;
}

/* In a plane two guides may hold at once, and in space one. */
static void find_guides(const Snap *snap, Guide guides[2])
{
    guides[0] = guides[1] = (Guide){NO_AXIS, .distance = INFINITY};
    for (int along = 0; along < 3 && bt_aids_snap_to(&snap->editor->aids, BT_SNAP_AXES); along++) {
        if (along == snap->kept)
            continue;
        Guide *slot = &guides[snap->kept != NO_AXIS && along == (snap->kept + 1) % 3];
        /* In space, an axis is within reach only of a point in one of its two coordinate planes. */
        BtVec3 level = snap->from && snap->kept == NO_AXIS ? *snap->from : bt_vec3(0, 0, 0);
        if (bt_vec3_get(level, (along + 1) % 3) == 0 || bt_vec3_get(level, (along + 2) % 3) == 0)
            try_guide(snap, along, bt_vec3(0, 0, 0), true, slot);
        if (snap->from)
            try_guide(snap, along, *snap->from, false, slot);
    }
    if (guides[0].along == NO_AXIS) {
        guides[0] = guides[1];
        guides[1].along = NO_AXIS;
    }
}

double bt_snap_grid_step(const BtEditor *editor, const BtPointer *pointer)
{
    double chosen = editor->preferences.grid_step;
    return bt_pane_is_canvas(pointer->pane)
               ? bt_grid_spacing_for_pixel(pointer->projection.pixel, chosen).step
               : bt_grid_spacing_for_ground(&pointer->projection, editor->views.camera.target, chosen).step;
}

static BtVec3 on_grid(const Snap *snap, BtVec3 point)
{
    double step = bt_snap_grid_step(snap->editor, &snap->pointer);
    BtVec3 steps = bt_vec3(round(point.x / step), round(point.y / step), round(point.z / step));
    return into_plane(snap, bt_round_to_pixel(bt_vec3_scale(steps, step), step * BT_GRID_FINENESS));
}

static BtSnapMark along_guides(const Snap *snap, const Guide guides[2])
{
    static const char *const axis_names[] = {N_("X axis"), N_("Y axis"), N_("Z axis")};
    static const char *const way_names[] = {N_("Along x"), N_("Along y"), N_("Along z")};
    const Guide *first = &guides[0], *second = guides[1].along == NO_AXIS ? NULL : &guides[1];
    BtVec3 rest = bt_round_to_pixel(first->nearest, pixel_at(snap, first->nearest));
    if (second)
        rest = second->nearest;
    else if (bt_aids_snap_to(&snap->editor->aids, BT_SNAP_GRID))
        rest = on_grid(snap, first->nearest);

    const Guide *named = second && second->is_world_axis ? second : first;
    BtSnapMark mark = {_((named->is_world_axis ? axis_names : way_names)[named->along]),
                       with_coordinate(first->nearest, first->along, bt_vec3_get(rest, first->along)),
                       .has_guide = !first->is_world_axis || (second && !second->is_world_axis)};
    if (mark.has_guide && snap->from)
        mark.guide = *snap->from;
    else if (second)
        mark.name = _("Origin");
    return mark;
}

static BtSnapMark at_angle(const Snap *snap)
{
    const BtProjection *projection = &snap->pointer.projection;
    BtVec3 right = projection->right, up = projection->up, from = into_plane(snap, *snap->from);
    if (snap->kept != NO_AXIS) {
        right = bt_vec3_axis(snap->kept == 0 ? 1 : 0);
        up = bt_vec3_axis(snap->kept == 2 ? 1 : 2);
    }
    BtVec3 way = bt_vec3_sub(snap->free, from);
    double step = snap->editor->aids.angle_step;
    double degrees =
        step * round(bt_degrees(atan2(bt_vec3_dot(way, up), bt_vec3_dot(way, right))) / step) + 0.0;
    BtAffine turn = bt_affine_rotation(bt_vec3(0, 0, 0), bt_vec3_cross(right, up), degrees);
    BtVec3 direction = bt_affine_vector(&turn, right);
    double length =
        bt_round_to_pixel(bt_vec3(bt_vec3_dot(way, direction), 0, 0), pixel_at(snap, snap->free)).x;
    return (BtSnapMark){
        _("Angle"), into_plane(snap, bt_vec3_add_scaled(from, direction, length)), true, true, from, degrees};
}

static bool at_target(const Snap *snap, const Guide guides[2], BtSnapMark *mark)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func((GDestroyNotify)bt_curve_unref);
    for (int i = 0; i < 2 && guides[i].along != NO_AXIS; i++) {
        double reach = 8 * BT_SNAP_REACH * pixel_at(snap, guides[i].nearest);
        BtVec3 ends[] = {bt_vec3_add_scaled(guides[i].nearest, bt_vec3_axis(guides[i].along), -reach),
                         bt_vec3_add_scaled(guides[i].nearest, bt_vec3_axis(guides[i].along), reach)};
        g_ptr_array_add(lines, bt_curve_new(&(BtBasis){.degree = 1, .count = 2}, ends, NULL));
    }
    BtSnapQuery query = {snap->editor, snap->pointer, snap->drags ? snap->from : NULL, lines};
    if (!bt_snap_find_target(&query, mark))
        return false;
    if (bt_pane_is_canvas(snap->pointer.pane))
        mark->at = into_plane(snap, mark->at);
    return true;
}

static BtSnapMark choose(Snap *snap)
{
    const BtAids *aids = &snap->editor->aids;
    BtSnapMark mark = {.at = snap->free};
    if (snap->pointer.control ||
        !bt_projection_to_pixel(&snap->pointer.projection, snap->free, &snap->pointer.pixel))
        return mark;
    if (snap->from && snap->pointer.shift)
        return at_angle(snap);
    if (!aids->snapping)
        return mark;
    Guide guides[2];
    find_guides(snap, guides);
    if (at_target(snap, guides, &mark))
        return mark;
    if (snap->from && aids->snaps[BT_SNAP_ANGLES])
        return at_angle(snap);
    if (guides[0].along != NO_AXIS)
        return along_guides(snap, guides);
    return aids->snaps[BT_SNAP_GRID] ? (BtSnapMark){_("Grid"), on_grid(snap, snap->free)}
                                     : (BtSnapMark){.at = snap->free};
}

static BtVec3 show(BtEditor *editor, BtSnapMark mark)
{
    bool changes = mark.name || editor->aids.mark.name;
    editor->aids.mark = mark;
    bt_editor_changed(editor, changes ? BT_CHANGED_OVERLAY : 0);
    return mark.at;
}

bool bt_snap_place(BtEditor *editor, const BtPointer *pointer, const BtVec3 *from, BtVec3 *place)
{
    Snap snap = {editor, *pointer, from, .kept = bt_plane_axes(bt_pointer_plane(pointer)).normal};
    if (!bt_pointer_place_at(pointer, from ? *from : bt_vec3(0, 0, 0), &snap.free)) {
        bt_snap_end(editor);
        return false;
    }
    *place = show(editor, choose(&snap));
    return true;
}

/* A drag runs parallel to the screen, which keeps a coordinate only if the view is square on to a plane. */
static int kept_axis(const BtProjection *projection)
{
    int normal = bt_plane_axes(bt_projection_plane(projection)).normal;
    return fabs(bt_vec3_get(projection->ahead, normal)) > 1 - 1e-12 ? normal : NO_AXIS;
}

BtVec3 bt_snap_move(BtEditor *editor, const BtPointer *pointer, BtVec3 from, BtVec3 free)
{
    return show(editor,
                choose(&(Snap){editor, *pointer, &from, free, kept_axis(&pointer->projection), true}));
}

BtVec3 bt_snap_marker(BtEditor *editor, const BtPointer *pointer, BtVec3 from, BtVec3 free)
{
    return show(editor,
                choose(&(Snap){editor, *pointer, &from, free, kept_axis(&pointer->projection), false}));
}

double bt_snap_angle(BtEditor *editor, const BtPointer *pointer, double degrees)
{
    const BtAids *aids = &editor->aids;
    if (pointer->control)
        return degrees;
    if (pointer->shift || bt_aids_snap_to(aids, BT_SNAP_ANGLES))
        return aids->angle_step * round(degrees / aids->angle_step) + 0.0;
    double square = 90 * round(degrees / 90) + 0.0;
    return bt_aids_snap_to(aids, BT_SNAP_AXES) && fabs(degrees - square) <= 1.5 ? square : degrees;
}

void bt_snap_end(BtEditor *editor)
{
    show(editor, (BtSnapMark){0});
}

void bt_snap_draw(const BtEditor *editor, BtDisplayList *list)
{
    const BtSnapMark *mark = &editor->aids.mark;
    if (!mark->name)
        return;
    if (mark->has_guide)
        bt_display_list_add_line(list, BT_STYLE_SNAP_GUIDE, mark->guide, mark->at);
    bt_display_list_add_marker(list, BT_STYLE_SNAP, mark->at);
    g_autofree char *angle =
        mark->has_angle ? g_strdup_printf("%s %s°", mark->name, bt_number_rounded(mark->degrees, 6).text)
                        : NULL;
    bt_display_list_add_label(list, BT_STYLE_SNAP, mark->at, angle ? angle : mark->name);
}
