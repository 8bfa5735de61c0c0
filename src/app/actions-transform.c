/* The commands that move, turn, scale and line up the selection. */
#include "app/window-private.h"

#include <glib/gi18n.h>

#include "app/transform-panel.h"
#include "tools/line-transforms.h"
#include "tools/picture-commands.h"
#include "tools/transform-stack.h"
#include "tools/transform-tool.h"
#include "tools/transforming.h"

/* Of the pane that was last in use. */
static BtProjection view_of(BtMainWindow *self)
{
    return bt_editor_projection(self->editor, self->editor->pointer.pane,
                                bt_main_window_pane_size(self, self->editor->pointer.pane));
}

static BtTransformPanel *panel_of(BtMainWindow *self)
{
    return BT_TRANSFORM_PANEL(bt_main_window_panel(self, BT_TYPE_TRANSFORM_PANEL));
}

static bool names(GVariant *target, const char *word)
{
    return g_str_equal(g_variant_get_string(target, NULL), word);
}

BT_WINDOW_ACTION(start_gesture)
{
    bt_editor_start_gesture(bt_main_window_take_keys(window), names(target, "rotate")  ? BT_GESTURE_ROTATE
                                                              : names(target, "scale") ? BT_GESTURE_SCALE
                                                                                       : BT_GESTURE_MOVE);
}

BT_WINDOW_ACTION(mirror_in_line)
{
    bt_editor_mirror_in_line(bt_main_window_take_keys(window));
}

BT_WINDOW_ACTION(rotate_about_line)
{
    bt_editor_rotate_about_line(bt_main_window_take_keys(window));
}

BT_WINDOW_ACTION(scale_by_two_points)
{
    bt_editor_scale_by_two_points(bt_main_window_take_keys(window));
}

BT_WINDOW_ACTION(repeat)
{
    bt_editor_repeat_transform(editor_of(window));
}

BT_WINDOW_ACTION(flip)
{
    BtProjection view = view_of(window);
    bt_editor_flip(editor_of(window), names(target, "across") ? view.right : view.up);
}

BT_WINDOW_ACTION(align)
{
    BtProjection view = view_of(window);
    BtVec3 way =
        names(target, "left") || names(target, "center") || names(target, "right") ? view.right : view.up;
    bt_editor_align(editor_of(window),
                    bt_vec3_scale(way, names(target, "left") || names(target, "bottom") ? -1 : 1),
                    names(target, "center") || names(target, "middle"));
}

BT_WINDOW_ACTION(toggle_own_axes)
{
    BtEditor *editor = editor_of(window);
    bt_editor_finish_tool(editor);
    bt_editor_use_own_axes(editor, !editor->transform->own_axes);
}

BT_WINDOW_ACTION(center_pivot)
{
    bt_editor_place_pivot(editor_of(window), NULL);
}

BT_WINDOW_ACTION(toggle_panel)
{
    BtMainWindow *self = window;
    BtTransformPanel *panel = panel_of(self);
    bool shows = gtk_widget_get_mapped(GTK_WIDGET(panel)) && bt_transform_panel_is_unfolded(panel);
    bt_transform_panel_unfold(panel, !shows);
    gtk_widget_set_visible(self->inspector, TRUE);
    if (!shows && !bt_editor_stack(self->editor))
        bt_editor_prepare_transform(self->editor);
}

BT_WINDOW_ACTION(add_step)
{
    BtProjection view = view_of(window);
    for (BtTransformKind kind = 0; kind < BT_N_TRANSFORMS; kind++)
        if (names(target, bt_transform_operation(kind)->name))
            bt_stack_add(editor_of(window), kind, &view);
}

static void init(BtMainWindow *self)
{
    bt_main_window_add_panel(self, self->sections, BT_TYPE_TRANSFORM_PANEL);
}

static void update(BtMainWindow *self)
{
    const BtTransformState *state = self->editor->transform;
    bt_main_window_set_state(self, "own-axes", g_variant_new_boolean(state->own_axes));
}

static const BtCommand commands[] = {
    {BT_SECTION_TRANSFORM, "win.gesture", "move", N_("Move by Pointer"), "g",
     N_("Move the selection; X, Y or Z locks an axis, and a typed distance is exact")},
    {BT_SECTION_TRANSFORM, "win.gesture", "rotate", N_("Rotate by Pointer"), "r",
     N_("Turn the selection about its pivot; X, Y or Z picks an axis, and a typed angle is exact")},
    {BT_SECTION_TRANSFORM, "win.gesture", "scale", N_("Scale by Pointer"), "s",
     N_("Scale the selection about its pivot; X, Y or Z locks an axis, and a typed factor is exact")},
    {BT_SECTION_TRANSFORM, "win.rotate-about-line", NULL, N_("Rotate About a Line"), NULL,
     N_("Click two points of the axis, then turn the selection or type the angle")},
    {BT_SECTION_TRANSFORM, "win.scale-by-two-points", NULL, N_("Scale by Two Points"), NULL,
     N_("Click two points of the selection, and type how far apart they should be")},
    {BT_SECTION_TRANSFORM, "win.mirror-in-line", NULL, N_("Mirror in a Line"), "<Shift>m",
     N_("Click two points of the line to reflect the selection in")},
    {BT_SECTION_TRANSFORM, "win.flip", "across", N_("Flip Left to Right"), NULL,
     N_("Mirror the selection about its pivot")},
    {BT_SECTION_TRANSFORM, "win.flip", "over", N_("Flip Top to Bottom"), NULL,
     N_("Mirror the selection about its pivot")},
    {BT_SECTION_TRANSFORM, "win.repeat-transform", NULL, N_("Repeat Last Transform"), "<Shift>r"},
    {BT_SECTION_TRANSFORM, "win.transform-panel", NULL, N_("Transform Panel"), "<Control><Shift>m",
     N_("Type the selection’s position and size, or stack transforms and see their matrix"),
     .starts_group = true},
    {BT_SECTION_TRANSFORM, "win.own-axes", NULL, N_("Use Own Axes"), NULL,
     N_("Transform and measure along the selected object’s axes, not the world’s")},
    {BT_SECTION_TRANSFORM, "win.center-pivot", NULL, N_("Centre the Pivot")},
    {BT_SECTION_ARRANGE, "win.align", "left", N_("Align Left Sides"), .starts_group = true},
    {BT_SECTION_ARRANGE, "win.align", "center", N_("Align Centres in a Column")},
    {BT_SECTION_ARRANGE, "win.align", "right", N_("Align Right Sides")},
    {BT_SECTION_ARRANGE, "win.align", "top", N_("Align Tops"), .starts_group = true},
    {BT_SECTION_ARRANGE, "win.align", "middle", N_("Align Centres in a Row")},
    {BT_SECTION_ARRANGE, "win.align", "bottom", N_("Align Bottoms")},
};

static const GActionEntry actions[] = {
    {"gesture", start_gesture, "s"},
    {"mirror-in-line", mirror_in_line},
    {"rotate-about-line", rotate_about_line},
    {"scale-by-two-points", scale_by_two_points},
    {"repeat-transform", repeat},
    {"flip", flip, "s"},
    {"align", align, "s"},
    {"own-axes", toggle_own_axes, NULL, "false"},
    {"center-pivot", center_pivot},
    {"transform-panel", toggle_panel},
    {"add-step", add_step, "s"},
};

const BtFeature bt_transform_feature = {BT_FEATURE(commands, actions), .init = init, .update = update};
