#include "tools/light-handles.h"

#include <glib/gi18n-lib.h>

#include "geom/number.h"
#include "tools/describe.h"
#include "tools/look-commands.h"

/* In pixels. */
#define REACH 11.0
#define MARGIN 22.0
#define ARROW_LENGTH 42.0
#define PER_DOUBLING 80.0
#define RING_SIDES 64

typedef enum {
    IN_CORNER,
    IN_PLACE,
    ON_DIAL,
} Showing;

typedef struct {
    Showing showing;
    BtVec2 pixel;
} Handle;

/* The middle of the pane, as far away as the model. */
static BtVec3 pivot_of(const BtScene *scene, const BtProjection *view)
{
    BtVec3 middle = bt_box_is_empty(scene->hull) ? bt_vec3(0, 0, 0) : bt_box_center(scene->hull);
    double depth = bt_projection_depth(view, middle);
    return bt_vec3_add_scaled(view->eye, view->ahead, view->parallel ? depth : fmax(fabs(depth), 1e-6));
}

static BtVec2 dial_center(const BtProjection *view)
{
    return bt_vec2(view->width / 2, view->height / 2);
}

static double dial_radius(const BtProjection *view)
{
    return fmax(fmin(view->width, view->height) / 2 - MARGIN, MARGIN);
}

/* Lambert's equal-area map of all directions. */
static BtVec2 dial_pixel(const BtProjection *view, BtVec3 toward)
{
    BtVec2 aside = {bt_vec3_dot(toward, view->right), -bt_vec3_dot(toward, view->up)};
    double out = dial_radius(view) * sqrt(fmax(1 + bt_vec3_dot(toward, view->ahead), 0) / 2),
           angle = atan2(aside.y, aside.x);
    return bt_vec2_add(dial_center(view), bt_vec2(out * cos(angle), out * sin(angle)));
}

static BtVec3 dial_direction(const BtProjection *view, BtVec2 pixel)
{
    BtVec2 aside = bt_vec2_sub(pixel, dial_center(view));
    double turn = 2 * asin(fmin(hypot(aside.x, aside.y) / dial_radius(view), 0.999)),
           angle = atan2(aside.y, aside.x);
    BtVec3 across = bt_vec3_add_scaled(bt_vec3_scale(view->right, cos(angle)), view->up, -sin(angle));
    return bt_vec3_add_scaled(bt_vec3_scale(across, sin(turn)), view->ahead, -cos(turn));
}

static Handle handle_of(const BtScene *scene, const BtProjection *view, int index)
{
    const BtLight *light = &scene->lights[index];
    Handle handle = {IN_CORNER, {MARGIN, MARGIN + REACH}};
    if (light->kind == BT_LIGHT_AMBIENT) {
        for (int i = 0; i < index && handle.pixel.y < view->height; i++)
            handle.pixel.y += scene->lights[i].kind == BT_LIGHT_AMBIENT ? 3 * REACH : 0;
    } else if (light->kind == BT_LIGHT_DIRECTIONAL) {
        handle = (Handle){ON_DIAL, dial_pixel(view, bt_vec3_scale(light->direction, -1))};
    } else if (bt_projection_to_pixel(view, light->position, &handle.pixel) && handle.pixel.x >= 0 &&
               handle.pixel.y >= 0 && handle.pixel.x <= view->width && handle.pixel.y <= view->height) {
        handle.showing = IN_PLACE;
    } else {
        handle = (Handle){
            ON_DIAL, dial_pixel(view, bt_vec3_unit(bt_vec3_sub(light->position, pivot_of(scene, view))))};
    }
    return handle;
}

static bool is_shown(const BtEditor *editor, Handle handle)
{
    return handle.showing == IN_PLACE || editor->aids.shows_lights || editor->selection->light >= 0;
}

int bt_light_handles_find(const BtEditor *editor, const BtPointer *pointer)
{
    int found = -1;
    double least = REACH;
    for (int i = 0; i < editor->committed->n_lights; i++) {
        Handle handle = handle_of(editor->committed, &pointer->projection, i);
        /* Of two in one place, the selected one is taken. */
        double distance = bt_vec2_distance(handle.pixel, pointer->pixel) - (i == editor->selection->light);
        if (is_shown(editor, handle) && distance < least) {
            least = distance;
            found = i;
        }
    }
    return found;
}

/* Draws at places given in pixels. */
typedef struct {
    const BtProjection *view;
    double depth;
    BtDisplayList *list;
} Pen;

static Pen pen_new(const BtScene *scene, const BtProjection *view, BtDisplayList *list)
{
    return (Pen){view, bt_projection_depth(view, pivot_of(scene, view)), list};
}

static BtVec3 around(const Pen *pen, BtVec2 center, double distance, double angle)
{
    return bt_projection_from_pixel(
        pen->view, bt_vec2(center.x + distance * cos(angle), center.y + distance * sin(angle)), pen->depth);
}

static void add_ring(const Pen *pen, BtStyle style, BtVec2 center, double radius)
{
    BtVec3 points[RING_SIDES + 1];
    for (int i = 0; i <= RING_SIDES; i++)
        points[i] = around(pen, center, radius, 2 * G_PI * i / RING_SIDES);
    bt_display_list_add_polyline(pen->list, style, points, RING_SIDES + 1);
}

static void add_handle(const Pen *pen, const BtLight *light, Handle handle, BtStyle style)
{
    BtVec2 at = handle.pixel, inward = bt_vec2_sub(dial_center(pen->view), at);
    double angle = atan2(inward.y, inward.x), length = fmin(ARROW_LENGTH, hypot(inward.x, inward.y));
    if (light->kind == BT_LIGHT_AMBIENT)
        add_ring(pen, style, at, REACH);
    for (int i = 0; i < 8 && light->kind == BT_LIGHT_POINT; i++)
        bt_display_list_add_line(pen->list, style, around(pen, at, 8, G_PI * i / 4),
                                 around(pen, at, 13, G_PI * i / 4));
    if (handle.showing == ON_DIAL && length > 2 * REACH) {
        const BtVec3 head[] = {around(pen, at, length, angle),
                               around(pen, at, length - 9, angle + 4 / length),
                               around(pen, at, length - 9, angle - 4 / length)};
        bt_display_list_add_line(pen->list, style, around(pen, at, 0, 0), head[0]);
        bt_display_list_add_area(pen->list, style, head, 3);
    }
    bt_display_list_add_shaped_marker(pen->list, style, BT_MARKER_CIRCLE, around(pen, at, 0, 0));
}

static void draw_light(const Pen *pen, const BtScene *scene, int index, Handle handle, bool marked)
{
    BtStyle style = marked ? BT_STYLE_HANDLE_HOVERED : BT_STYLE_LIGHT;
    add_handle(pen, &scene->lights[index], handle, style);
    bt_display_list_add_label(pen->list, style, around(pen, handle.pixel, 5, 0),
                              bt_describe_light(scene->document->lights[index]));
}

void bt_light_handles_draw(const BtEditor *editor, const BtProjection *projection, int hovered,
                           BtDisplayList *list)
{
    Pen pen = pen_new(editor->scene, projection, list);
    for (int i = 0; i < editor->scene->n_lights; i++) {
        Handle handle = handle_of(editor->scene, projection, i);
        if (is_shown(editor, handle))
            draw_light(&pen, editor->scene, i, handle, i == hovered || i == editor->selection->light);
    }
}

const char *bt_light_handles_hint(const BtEditor *editor, int light)
{
    if (editor->committed->lights[light].kind == BT_LIGHT_AMBIENT)
        return _("Drag its ring to the right for more ambient light, or to the left for less · Esc clears");
    return _("Drag the light in any pane · Its colour and softness are in the inspector · Delete removes it");
}

static void begin(BtDrag *drag)
{
    bt_editor_select_light(drag->editor, drag->light);
}

static void set_field(BtDrag *drag, const char *name, BtValue *value)
{
    const BtDocument *document = drag->editor->committed->document;
    bt_op_call_clear(&drag->call);
    drag->call = bt_op_call_on_light("set-light", document, drag->light);
    bt_op_call_add_field(&drag->call, bt_schema_find(bt_record_schema(document->lights[drag->light]), name),
                         value);
    bt_value_unref(value);
    G_GNUC_UNUSED g_autoptr(BtOutcome) outcome = bt_editor_preview(drag->editor, &drag->call, NULL);
}

static void update(BtDrag *drag)
{
    const BtScene *scene = drag->editor->committed;
    const BtProjection *view = &drag->start.projection;
    const BtLight *light = &scene->lights[drag->light];
    Handle handle = handle_of(scene, view, drag->light);
    BtVec2 moved = bt_vec2_sub(drag->now.pixel, drag->start.pixel), pixel = bt_vec2_add(handle.pixel, moved);
    if (handle.showing == IN_CORNER) {
        /* It has little room to its left. */
        double intensity = fmax(bt_record_number(scene->document->lights[drag->light], "intensity"), 0.01) *
                           (moved.x > 0 ? exp2(moved.x / PER_DOUBLING) : fmax(1 + moved.x / PER_DOUBLING, 0));
        set_field(drag, "intensity", bt_value_new_number(bt_number_round(intensity, 2)));
    } else if (light->kind == BT_LIGHT_DIRECTIONAL) {
        set_field(
            drag, "direction",
            bt_value_new_vector(bt_round_to_pixel(bt_vec3_scale(dial_direction(view, pixel), -1), 0.002)));
    } else if (handle.showing == ON_DIAL) {
        BtVec3 pivot = pivot_of(scene, view);
        double distance = bt_vec3_distance(light->position, pivot);
        set_field(drag, "position",
                  bt_value_new_vector(bt_round_to_pixel(
                      bt_vec3_add_scaled(pivot, dial_direction(view, pixel), distance), 0.002 * distance)));
    } else {
        double depth = bt_projection_depth(view, light->position);
        BtVec3 shift = bt_vec3_sub(bt_projection_from_pixel(view, pixel, depth), light->position);
        set_field(drag, "position",
                  bt_value_new_vector(bt_vec3_add(
                      light->position, bt_round_to_pixel(shift, bt_projection_pixel_size(view, depth)))));
    }
}

static void draw(const BtDrag *drag, BtPane pane, const BtProjection *projection, BtDisplayList *list)
{
    const BtScene *scene = drag->editor->scene;
    Pen pen = pen_new(scene, projection, list);
    Handle start = handle_of(drag->editor->committed, projection, drag->light);
    if (pane != drag->start.pane) {
        draw_light(&pen, scene, drag->light, handle_of(scene, projection, drag->light), true);
        return;
    }
    if (start.showing == ON_DIAL)
        add_ring(&pen, BT_STYLE_GUIDE, dial_center(projection), dial_radius(projection) * G_SQRT2 / 2);
    /* It stays with the pointer, even where a point light comes into view or leaves it. */
    start.pixel = bt_vec2_add(start.pixel, bt_vec2_sub(drag->now.pixel, drag->start.pixel));
    draw_light(&pen, scene, drag->light, start, true);
}

static const char *hint(const BtDrag *drag)
{
    switch (handle_of(drag->editor->committed, &drag->start.projection, drag->light).showing) {
    case IN_CORNER:
        return _("To the right is brighter · Esc cancels");
    case ON_DIAL:
        return _("Inside the ring it shines from your side, and outside it from behind · Esc cancels");
    default:
        return _("Release to place the light · Esc cancels");
    }
}

const BtDragClass bt_light_drag = {begin, update, draw, hint};
