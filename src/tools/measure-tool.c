/* Two clicks give a distance, and a third the angle at the second. It changes nothing. */
#include "geom/corners.h"
#include "geom/number.h"
#include "tools/analysing.h"
#include "tools/hit.h"
#include "tools/snapping.h"
#include "tools/tool.h"

#include <glib/gi18n.h>

#define DIGITS 6

typedef struct {
    BtTool tool;
    BtVec3 places[3];
    int n_clicked;
    bool has_aim; /* the place after those follows the pointer */
    char *hint;
} MeasureTool;

static void init(BtTool *tool)
{
    tool->cursor = BT_CURSOR_CROSS;
}

static void clear(BtTool *tool)
{
    g_free(((MeasureTool *)tool)->hint);
}

static int count_places(const MeasureTool *self)
{
    return MIN(self->n_clicked + self->has_aim, 3);
}

static char *leg_text(const MeasureTool *self, int leg)
{
    return g_strconcat(
        bt_number_rounded(bt_vec3_distance(self->places[leg], self->places[leg + 1]), DIGITS).text, " ",
        bt_units_choices[self->tool.editor->committed->document->units].word, NULL);
}

static char *angle_text(const MeasureTool *self)
{
    const BtVec3 *at = self->places;
    return g_strconcat(
        bt_number_rounded(bt_degrees(bt_angle_between(bt_vec3_sub(at[0], at[1]), bt_vec3_sub(at[2], at[1]))),
                          DIGITS - 1)
            .text,
        "°", NULL);
}

static void show(MeasureTool *self)
{
    g_clear_pointer(&self->hint, g_free);
    g_autofree char *length = leg_text(self, 0), *angle = angle_text(self);
    BtVec3 by = bt_vec3_sub(self->places[1], self->places[0]);
    if (count_places(self) == 3)
        self->hint = g_strdup_printf(_("Distance %s, angle %s · Esc starts again"), length, angle);
    else if (count_places(self) == 2)
        self->hint =
            g_strdup_printf(_("Distance %s (x %s, y %s, z %s) · A third click gives an angle"), length,
                            bt_number_rounded(by.x, DIGITS).text, bt_number_rounded(by.y, DIGITS).text,
                            bt_number_rounded(by.z, DIGITS).text);
    bt_editor_changed(self->tool.editor, BT_CHANGED_OVERLAY);
}

/* In the viewport, a place that snaps to nothing lies on the surface under the pointer. */
static bool aim(MeasureTool *self, const BtPointer *pointer)
{
    BtEditor *editor = self->tool.editor;
    BtVec3 *place = &self->places[self->n_clicked];
    self->has_aim = bt_snap_place(editor, pointer, self->n_clicked > 0 ? place - 1 : NULL, place);
    double depth =
        editor->aids.mark.name || bt_pane_is_canvas(pointer->pane) ? INFINITY : bt_hit_depth(editor, pointer);
    if (isfinite(depth))
        *place = bt_projection_from_pixel(&pointer->projection, pointer->pixel, depth);
    return self->has_aim |= isfinite(depth);
}

static void motion(BtTool *tool, const BtPointer *pointer)
{
    MeasureTool *self = (MeasureTool *)tool;
    if (self->n_clicked < 3)
        aim(self, pointer);
    show(self);
}

static void press(BtTool *tool, const BtPointer *pointer)
{
    MeasureTool *self = (MeasureTool *)tool;
    self->n_clicked %= 3;
    self->n_clicked += aim(self, pointer);
    self->has_aim = false;
    show(self);
}

static void leave(BtTool *tool)
{
    ((MeasureTool *)tool)->has_aim = false;
    bt_snap_end(tool->editor);
    show((MeasureTool *)tool);
}

static bool key_press(BtTool *tool, BtKey key)
{
    MeasureTool *self = (MeasureTool *)tool;
    if (key != BT_KEY_ESCAPE)
        return false;
    bool is_done = self->n_clicked == 0;
    self->n_clicked = 0;
    leave(tool);
    if (is_done)
        bt_editor_use_tool(tool->editor, &bt_select_tool);
    return true;
}

static void draw(const BtTool *tool, G_GNUC_UNUSED BtPane pane, G_GNUC_UNUSED const BtProjection *projection,
                 BtDisplayList *list)
{
    const MeasureTool *self = (const MeasureTool *)tool;
    for (int leg = 0; leg + 1 < count_places(self); leg++) {
        g_autofree char *text = leg == 0 ? leg_text(self, 0) : angle_text(self);
        bt_display_list_add_line(list, BT_STYLE_SELECTED, self->places[leg], self->places[leg + 1]);
        bt_display_list_add_label(
            list, BT_STYLE_SELECTED,
            leg == 0 ? bt_vec3_lerp(self->places[0], self->places[1], 0.5) : self->places[1], text);
    }
    for (int i = 0; i < self->n_clicked; i++)
        bt_display_list_add_marker(list, BT_STYLE_POINT_SELECTED, self->places[i]);
}

static const char *hint(const BtTool *tool)
{
    return ((const MeasureTool *)tool)->hint
               ?: _("Click two places for a distance, and a third for an angle · Esc ends");
}

const BtToolClass bt_measure_tool = {
    .name = "measure",
    .label = N_("Measure"),
    .passing = true,
    .size = sizeof(MeasureTool),
    .init = init,
    .clear = clear,
    .press = press,
    .motion = motion,
    .leave = leave,
    .key_press = key_press,
    .draw = draw,
    .hint = hint,
};
