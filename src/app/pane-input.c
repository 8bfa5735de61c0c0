/* Turns GTK's gestures on a pane into navigation and into events for the editor's tool. */
#include "app/command-menus.h"
#include "app/pane.h"
#include "tools/commands.h"
#include "tools/hit.h"
#include "tools/nudge.h"
#include "tools/render-keys.h"
#include "tools/soft.h"
#include "tools/transform-tool.h"
#include "view/camera-moves.h"

#define ZOOM_PER_NOTCH 1.2
#define PIXELS_PER_ARROW 24.0
#define CLICK_SLACK 4.0
#define TOUCHPAD_PIXELS_PER_NOTCH 24.0

typedef enum {
    DRAG_NONE,
    DRAG_TOOL,
    DRAG_IDLE,
    DRAG_ORBIT,
    DRAG_PAN,
} Drag;

typedef struct {
    GtkWidget *area;
    BtEditor *editor;
    BtPane pane;
    Drag drag;
    bool may_open_menu;  /* the right button is down and has not moved */
    bool may_select;     /* the same for the left one, in the render pane */
    bool has_moved_view; /* in this drag, which is one step of the trail */
    BtVec2 pixel, pressed_at;
    guint32 pressed_time;
    int clicks;
    double pinch;
} Input;

static BtPointer pointer_of(const Input *input, GtkEventController *controller)
{
    GdkModifierType state = gtk_event_controller_get_current_event_state(controller);
    return (BtPointer){
        .pane = input->pane,
        .projection = bt_editor_projection(input->editor, input->pane, bt_pane_size(input->area)),
        .pixel = input->pixel,
        .shift = state & GDK_SHIFT_MASK,
        .control = state & GDK_CONTROL_MASK,
        .clicks = input->clicks,
    };
}

/* The render pane has no tools: it only follows the camera. */
static void report_motion(Input *input, GtkEventController *controller)
{
    BtPointer pointer = pointer_of(input, controller);
    if (input->pane == BT_PANE_RENDER || input->drag > DRAG_TOOL)
        bt_editor_track_pointer(input->editor, &pointer);
    else
        bt_editor_motion(input->editor, &pointer);
}

static void on_motion(GtkEventController *controller, double x, double y, Input *input)
{
    /* GTK repeats the last position after each change of layout. */
    if (input->drag != DRAG_NONE ||
        (input->editor->has_pointer && x == input->pixel.x && y == input->pixel.y))
        return;
    input->pixel = bt_vec2(x, y);
    report_motion(input, controller);
}

static void on_leave(G_GNUC_UNUSED GtkEventController *controller, Input *input)
{
    if (input->drag == DRAG_NONE)
        bt_editor_leave(input->editor);
}

static void count_click(Input *input, GtkEventController *controller)
{
    int interval;
    g_object_get(gtk_widget_get_settings(input->area), "gtk-double-click-time", &interval, NULL);
    guint32 time = gtk_event_controller_get_current_event_time(controller);
    bool again = time - input->pressed_time <= (guint32)interval &&
                 bt_vec2_distance(input->pixel, input->pressed_at) <= CLICK_SLACK;
    input->clicks = again ? input->clicks + 1 : 1;
    input->pressed_time = time;
    input->pressed_at = input->pixel;
}

static Drag navigation(const Input *input, guint button, GdkModifierType state)
{
    BtRightDrag preferred =
        button == GDK_BUTTON_SECONDARY ? input->editor->preferences.right_drag : BT_RIGHT_DRAG_ORBITS;
    if (preferred == BT_RIGHT_DRAG_IDLE)
        return DRAG_IDLE;
    bool shift = state & GDK_SHIFT_MASK;
    return bt_pane_is_canvas(input->pane) || shift != (preferred == BT_RIGHT_DRAG_PANS) ? DRAG_PAN
                                                                                        : DRAG_ORBIT;
}

static void on_drag_begin(GtkEventController *gesture, double x, double y, Input *input)
{
    guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(gesture));
    GdkModifierType state = gtk_event_controller_get_current_event_state(gesture);
    gtk_widget_grab_focus(input->area);
    input->pixel = bt_vec2(x, y);
    count_click(input, gesture);
    input->has_moved_view = false;
    input->may_open_menu = button == GDK_BUTTON_SECONDARY;
    input->may_select = button == GDK_BUTTON_PRIMARY && input->pane == BT_PANE_RENDER;
    if (button == GDK_BUTTON_PRIMARY && !(state & GDK_ALT_MASK) && input->pane != BT_PANE_RENDER) {
        input->drag = DRAG_TOOL;
        BtPointer pointer = pointer_of(input, gesture);
        bt_editor_press(input->editor, &pointer);
    } else {
        input->drag = navigation(input, button, state);
    }
}

static void pan(Input *input, BtVec2 by)
{
    bt_views_pan(&input->editor->views, input->pane, bt_pane_size(input->area), by);
    bt_editor_view_changed(input->editor, input->pane);
}

static void move_view(Input *input, Drag how, BtVec2 by)
{
    if (how == DRAG_PAN) {
        pan(input, by);
    } else if (how == DRAG_ORBIT) {
        bt_camera_orbit(&input->editor->views.camera, by);
        bt_editor_view_changed(input->editor, input->pane);
    }
}

static void on_drag_update(GtkEventController *gesture, double dx, double dy, Input *input)
{
    BtVec2 pixel = bt_vec2_add(input->pressed_at, bt_vec2(dx, dy)), by = bt_vec2_sub(pixel, input->pixel);
    if (input->drag == DRAG_IDLE ||
        ((input->may_open_menu || input->may_select) && hypot(dx, dy) <= CLICK_SLACK))
        return;
    input->may_open_menu = input->may_select = false;
    input->pixel = pixel;
    if (input->drag > DRAG_TOOL && input->pane != BT_PANE_RENDER)
        bt_editor_leave(input->editor);
    report_motion(input, gesture);
    if (input->drag > DRAG_TOOL && !input->has_moved_view) {
        bt_view_trail_mark(&input->editor->trail, &input->editor->views, input->pane);
        input->has_moved_view = true;
    }
    move_view(input, input->drag, by);
}

static void on_drag_end(GtkEventController *gesture, G_GNUC_UNUSED double dx, G_GNUC_UNUSED double dy,
                        Input *input)
{
    BtPointer pointer = pointer_of(input, gesture);
    Drag drag = input->drag;
    input->drag = DRAG_NONE;
    if (drag == DRAG_TOOL) {
        bt_editor_release(input->editor, &pointer);
    } else if (input->may_select) {
        bt_render_pane_click(input->editor, &pointer);
    } else if (input->may_open_menu && input->editor->tool->busy) {
        bt_editor_key(input->editor, bt_editor_is_in_gesture(input->editor) ? BT_KEY_ESCAPE : BT_KEY_ENTER);
    } else if (input->may_open_menu) {
        bt_editor_select_for_menu(input->editor, &pointer);
        bt_context_menu_open(gtk_widget_get_parent(input->area), input->area, input->pixel);
    }
}

static void mark_burst(Input *input)
{
    bt_view_trail_mark_burst(&input->editor->trail, &input->editor->views, input->pane,
                             (double)g_get_monotonic_time() / G_USEC_PER_SEC);
}

static void zoom(Input *input, GtkEventController *controller, double factor)
{
    BtEditor *editor = input->editor;
    BtPointer pointer = pointer_of(input, controller);
    double depth = 0;
    if (!bt_pane_is_canvas(input->pane)) {
        depth = bt_hit_depth(editor, &pointer);
        if (isinf(depth))
            depth = bt_projection_depth(&pointer.projection, editor->views.camera.target);
    }
    bt_views_zoom(&editor->views, input->pane,
                  bt_projection_from_pixel(&pointer.projection, input->pixel, depth), factor);
    bt_editor_view_changed(editor, input->pane);
    report_motion(input, controller);
}

static gboolean on_scroll(GtkEventController *controller, double dx, double dy, Input *input)
{
    GdkDevice *device = gtk_event_controller_get_current_event_device(controller);
    BtPointer pointer = pointer_of(input, controller);
    bool in_pixels = gtk_event_controller_scroll_get_unit(GTK_EVENT_CONTROLLER_SCROLL(controller)) ==
                     GDK_SCROLL_UNIT_SURFACE;
    BtVec2 notches = bt_vec2_scale(bt_vec2(dx, dy), in_pixels ? 1 / TOUCHPAD_PIXELS_PER_NOTCH : 1);
    if (bt_editor_wheel_falloff(input->editor, -notches.y))
        return GDK_EVENT_STOP;
    mark_burst(input);
    if (device && gdk_device_get_source(device) == GDK_SOURCE_TOUCHPAD && !pointer.control)
        pan(input, bt_vec2_scale(notches, -TOUCHPAD_PIXELS_PER_NOTCH));
    else
        zoom(input, controller, pow(ZOOM_PER_NOTCH, -notches.y));
    return GDK_EVENT_STOP;
}

static void on_pinch_begin(G_GNUC_UNUSED GtkGesture *gesture, G_GNUC_UNUSED GdkEventSequence *sequence,
                           Input *input)
{
    input->pinch = 1;
}

static void on_pinch(GtkGesture *gesture, double scale, Input *input)
{
    gtk_gesture_get_bounding_box_center(gesture, &input->pixel.x, &input->pixel.y);
    mark_burst(input);
    zoom(input, GTK_EVENT_CONTROLLER(gesture), scale / input->pinch);
    input->pinch = scale;
}

static gboolean on_key(GtkEventController *controller, guint key, G_GNUC_UNUSED guint code,
                       GdkModifierType state, Input *input)
{
    BtVec2 way = {(key == GDK_KEY_Right) - (key == GDK_KEY_Left),
                  (key == GDK_KEY_Up) - (key == GDK_KEY_Down)};
    bool is_arrow = way.x != 0 || way.y != 0;
    if (state & GDK_ALT_MASK)
        return GDK_EVENT_PROPAGATE;
    if (state & GDK_CONTROL_MASK) {
        if (is_arrow) {
            mark_burst(input);
            move_view(input, navigation(input, GDK_BUTTON_MIDDLE, state),
                      bt_vec2_scale(bt_vec2(way.x, -way.y), PIXELS_PER_ARROW));
        }
        return is_arrow;
    }
    if (key == GDK_KEY_Menu && !input->editor->tool->busy) {
        bt_context_menu_open(gtk_widget_get_parent(input->area), input->area,
                             bt_vec2_scale(bt_pane_size(input->area), 0.5));
        return GDK_EVENT_STOP;
    }
    BtPointer pointer = pointer_of(input, controller);
    if (input->pane != BT_PANE_RENDER)
        return is_arrow && bt_editor_nudge(input->editor, &pointer, way);
    if (is_arrow)
        bt_render_pane_look(input->editor, way);
    return is_arrow ||
           (!input->editor->tool->busy &&
            bt_render_pane_type(input->editor, gdk_keyval_to_unicode(key), bt_pane_size(input->area)));
}

static void on_focus(G_GNUC_UNUSED GtkEventController *controller, Input *input)
{
    if (!input->editor->has_pointer)
        input->editor->pointer.pane = input->pane;
}

void bt_pane_take_input(GtkWidget *area, BtEditor *editor, BtPane pane)
{
    Input *input = g_new0(Input, 1);
    *input = (Input){area, editor, pane};
    g_object_set_data_full(G_OBJECT(area), "bt-input", input, g_free);
    gtk_widget_set_focusable(area, TRUE);

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect(motion, "enter", G_CALLBACK(on_motion), input);
    g_signal_connect(motion, "motion", G_CALLBACK(on_motion), input);
    g_signal_connect(motion, "leave", G_CALLBACK(on_leave), input);
    gtk_widget_add_controller(area, motion);

    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect(drag, "drag-begin", G_CALLBACK(on_drag_begin), input);
    g_signal_connect(drag, "drag-update", G_CALLBACK(on_drag_update), input);
    g_signal_connect(drag, "drag-end", G_CALLBACK(on_drag_end), input);
    gtk_widget_add_controller(area, GTK_EVENT_CONTROLLER(drag));

    GtkEventController *scroll = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    g_signal_connect(scroll, "scroll", G_CALLBACK(on_scroll), input);
    gtk_widget_add_controller(area, scroll);

    GtkGesture *pinch = gtk_gesture_zoom_new();
    g_signal_connect(pinch, "begin", G_CALLBACK(on_pinch_begin), input);
    g_signal_connect(pinch, "scale-changed", G_CALLBACK(on_pinch), input);
    gtk_widget_add_controller(area, GTK_EVENT_CONTROLLER(pinch));

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect(keys, "key-pressed", G_CALLBACK(on_key), input);
    gtk_widget_add_controller(area, keys);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect(focus, "enter", G_CALLBACK(on_focus), input);
    gtk_widget_add_controller(area, focus);
}
