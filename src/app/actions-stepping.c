/* The commands that choose and place control points without a pointer. */
#include "app/window-private.h"

#include <glib/gi18n.h>

#include "app/point-editor.h"
#include "tools/stepping.h"
#include "tools/view-commands.h"

static int way_of(GVariant *target)
{
    return g_str_equal(g_variant_get_string(target, NULL), "next") ? 1 : -1;
}

/* The render pane shows no points, and has its own use for the arrow keys. */
static BtPane focus_editing_pane(BtMainWindow *self)
{
    BtPane pane = self->editor->pointer.pane;
    if (pane == BT_PANE_RENDER && gtk_widget_get_mapped(self->panes[BT_PANE_VIEWPORT]))
        pane = BT_PANE_VIEWPORT;
    gtk_widget_grab_focus(self->panes[pane]);
    return pane;
}

static GtkWidget *point_editor_of(BtMainWindow *self)
{
    return GTK_WIDGET(bt_main_window_panel(self, BT_TYPE_POINT_EDITOR));
}

/* NULL unless a point's coordinate is being typed. */
static GtkWidget *typed_field(BtMainWindow *self)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    return GTK_IS_EDITABLE(focus) && gtk_widget_is_ancestor(focus, point_editor_of(self)) ? focus : NULL;
}

static void bring_into_view(BtMainWindow *self, BtPane pane, BtVec3 place)
{
    BtVec2 size = bt_main_window_pane_size(self, pane), pixel;
    BtProjection view = bt_editor_projection(self->editor, pane, size);
    if (!bt_projection_to_pixel(&view, place, &pixel) || pixel.x < 0 || pixel.y < 0 || pixel.x > size.x ||
        pixel.y > size.y)
        bt_editor_frame_selection(self->editor, pane, size);
}

/* The focus stays in a coordinate's field, so that it can be typed for one point after another. */
static void step(BtMainWindow *self, BtPointStep kind, GVariant *target)
{
    GtkWidget *field = typed_field(self);
    bt_main_window_finish_edits(self);
    BtVec3 place;
    bool has_stepped = bt_editor_step_point(self->editor, kind, way_of(target), &place);
    BtPane pane = focus_editing_pane(self);
    if (has_stepped)
        bring_into_view(self, pane, place);
    if (field && gtk_widget_is_visible(field))
        gtk_widget_grab_focus(field);
}

BT_WINDOW_ACTION(step_point)
{
    step(window, BT_STEP_POINT, target);
}

BT_WINDOW_ACTION(extend_points)
{
    step(window, BT_STEP_EXTEND, target);
}

BT_WINDOW_ACTION(step_row)
{
    step(window, BT_STEP_ROW, target);
}

BT_WINDOW_ACTION(step_object)
{
    bt_main_window_finish_edits(window);
    bt_editor_step_object(editor_of(window), way_of(target));
    focus_editing_pane(window);
}

BT_WINDOW_ACTION(type_coordinates)
{
    BtMainWindow *self = window;
    bool goes_back = typed_field(self);
    bt_main_window_finish_edits(self);
    if (goes_back) {
        focus_editing_pane(self);
    } else if (self->editor->selection->n_points > 0 ||
               bt_editor_step_point(self->editor, BT_STEP_POINT, 1, &(BtVec3){0})) {
        gtk_widget_set_visible(self->inspector, TRUE);
        gtk_widget_grab_focus(point_editor_of(self));
    }
}

static const BtCommand commands[] = {
    {BT_SECTION_SELECT, "win.step-object", "next", N_("Next Object"), "<Control>Page_Down",
     .starts_group = true},
    {BT_SECTION_SELECT, "win.step-object", "previous", N_("Previous Object"), "<Control>Page_Up"},
    {BT_SECTION_SELECT, "win.step-point", "next", N_("Next Point"), "<Alt>Down",
     N_("Step through the control points of the selected object")},
    {BT_SECTION_SELECT, "win.step-point", "previous", N_("Previous Point"), "<Alt>Up"},
    {BT_SECTION_SELECT, "win.extend-points", "next", N_("Add Next Point"), "<Alt><Shift>Down"},
    {BT_SECTION_SELECT, "win.extend-points", "previous", N_("Add Previous Point"), "<Alt><Shift>Up"},
    {BT_SECTION_SELECT, "win.step-row", "next", N_("Point in Next Row"), "<Alt>Page_Down"},
    {BT_SECTION_SELECT, "win.step-row", "previous", N_("Point in Previous Row"), "<Alt>Page_Up"},
    {BT_SECTION_EDIT, "win.type-coordinates", NULL, N_("Type Coordinates"), "<Alt>Return|<Alt>KP_Enter",
     N_("Go to the selected point’s coordinates in the inspector, or back to the pane")},
};

static const GActionEntry actions[] = {
    {"step-object", step_object, "s"},      {"step-point", step_point, "s"},
    {"extend-points", extend_points, "s"},  {"step-row", step_row, "s"},
    {"type-coordinates", type_coordinates},
};

const BtFeature bt_stepping_feature = {BT_FEATURE(commands, actions)};
