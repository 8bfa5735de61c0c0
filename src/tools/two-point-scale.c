/* Scaling the selection so that two clicked points lie a typed distance apart. */
#include <glib/gi18n-lib.h>

#include "geom/error.h"
#include "geom/number.h"
#include "tools/coordinates.h"
#include "tools/picture-commands.h"
#include "tools/point-pair.h"
#include "tools/quantity.h"
#include "tools/transforming.h"

typedef struct {
    BtTool tool;
    BtPointPair pair;
    GString *typed;
} ScaleTool;

static void init(BtTool *tool)
{
    ((ScaleTool *)tool)->typed = g_string_new(NULL);
    tool->cursor = BT_CURSOR_CROSS;
}

static void clear(BtTool *tool)
{
    g_string_free(((ScaleTool *)tool)->typed, TRUE);
}

static void motion(BtTool *tool, const BtPointer *pointer)
{
    /* What a picture shows has nothing to do with the grid or the model. */
    BtPointer aim = *pointer;
    aim.control |= bt_editor_selected_picture(tool->editor) != NULL;
    bt_point_pair_aim(&((ScaleTool *)tool)->pair, tool->editor, &aim);
}

static void press(BtTool *tool, const BtPointer *pointer)
{
    motion(tool, pointer);
    bt_point_pair_place(&((ScaleTool *)tool)->pair, tool->editor);
}

static void leave(BtTool *tool)
{
    ScaleTool *self = (ScaleTool *)tool;
    bt_point_pair_keep(&self->pair, tool->editor, self->pair.n_placed);
}

static void step_back(BtTool *tool)
{
    ScaleTool *self = (ScaleTool *)tool;
    g_string_truncate(self->typed, 0);
    bt_point_pair_keep(&self->pair, tool->editor, MAX(self->pair.n_placed - 1, 0));
}

static bool read_distance(const ScaleTool *self, double *distance, GError **error)
{
    return bt_quantity_parse(self->typed->str, BT_QUANTITY_LENGTH,
                             self->tool.editor->committed->document->units, distance, error) &&
           (*distance > 0 || bt_fail(error, _("the distance must be greater than 0")));
}

/* A picture may grow a hundredfold, so the views go with it. */
static void follow_with_views(BtEditor *editor, const BtAffine *map)
{
    for (BtPane pane = 0; pane < BT_N_PANES; pane++) {
        if (pane == BT_PANE_RENDER || !bt_views_are_set(&editor->views, pane))
            continue;
        bt_view_trail_mark(&editor->trail, &editor->views, pane);
        bt_views_follow(&editor->views, pane, map);
        bt_editor_view_changed(editor, pane);
    }
}

static bool apply(ScaleTool *self)
{
    BtEditor *editor = self->tool.editor;
    double distance;
    g_autoptr(GError) error = NULL;
    if (!read_distance(self, &distance, &error)) {
        bt_editor_say(editor, error->message);
        return false;
    }
    double factor = distance / bt_vec3_distance(self->pair.points[0], self->pair.points[1]);
    BtAffine map = bt_affine_scaling(self->pair.points[0], bt_vec3(factor, factor, factor));
    if (bt_record_flag(self->tool.options, "to-origin")) {
        BtAffine shift = bt_affine_translation(bt_vec3_scale(self->pair.points[0], -1));
        map = bt_affine_then(&map, &shift);
    }
    g_auto(BtOpCall) call = bt_editor_map_call(editor, &map, bt_two_point_scale_tool.label);
    if (!bt_editor_commit(editor, &call, NULL))
        return false;
    if (bt_editor_selected_picture(editor))
        follow_with_views(editor, &map);
    return true;
}

static void quit(BtTool *tool)
{
    tool->busy = false;
    bt_editor_use_tool(tool->editor, &bt_select_tool);
}

static void finish(BtTool *tool)
{
    tool->busy = false;
    if (((ScaleTool *)tool)->typed->len > 0)
        apply((ScaleTool *)tool);
    quit(tool);
}

static bool key_press(BtTool *tool, BtKey key)
{
    ScaleTool *self = (ScaleTool *)tool;
    GString *typed = self->typed;
    if (key == BT_KEY_BACKSPACE && typed->len > 0) {
        g_string_truncate(typed, g_utf8_prev_char(typed->str + typed->len) - typed->str);
        bt_editor_changed(tool->editor, BT_CHANGED_OVERLAY);
    } else if (key == BT_KEY_BACKSPACE) {
        step_back(tool);
    } else if (key == BT_KEY_ESCAPE || (typed->len > 0 && apply(self))) {
        quit(tool);
    }
    return true;
}

static bool typed(BtTool *tool, gunichar character)
{
    ScaleTool *self = (ScaleTool *)tool;
    if (self->pair.n_placed < 2 || (self->typed->len == 0 && !bt_coordinates_start_with(character)))
        return false;
    g_string_append_unichar(self->typed, character);
    bt_editor_changed(tool->editor, BT_CHANGED_OVERLAY);
    return true;
}

static void draw(const BtTool *tool, G_GNUC_UNUSED BtPane pane, G_GNUC_UNUSED const BtProjection *projection,
                 BtDisplayList *list)
{
    const ScaleTool *self = (const ScaleTool *)tool;
    if (bt_point_pair_is_line(&self->pair)) {
        g_autofree char *now = g_strdup_printf(
            "%s %s", bt_number_rounded(bt_vec3_distance(self->pair.points[0], self->pair.points[1]), 5).text,
            bt_units_choices[tool->editor->committed->document->units].word);
        g_autofree char *label = self->pair.n_placed < 2 ? g_strdup(now)
                                 : self->typed->len > 0
                                     ? g_strdup_printf("%s → %s", now, self->typed->str)
                                     : g_strdup_printf(_("%s → type the true distance"), now);
        bt_display_list_add_label(list, BT_STYLE_SELECTED,
                                  bt_vec3_lerp(self->pair.points[0], self->pair.points[1], 0.5), label);
    }
    bt_point_pair_draw(&self->pair, list);
}

static const char *hint(const BtTool *tool)
{
    static const char *const hints[] = {
        N_("Click the first of two points whose distance you know · Esc keeps this size"),
        N_("Click the second point · Shift holds the angle · Esc keeps this size"),
        N_("Type the true distance, such as 120 or 4.5in, and press Enter · Esc keeps this size"),
    };
    return _(hints[((const ScaleTool *)tool)->pair.n_placed]);
}

static const BtParam params[] = {
    {"to-origin", N_("First to Origin"), N_("Also move the first point to the origin."), BT_ELEMENT_FLAG},
};
static const BtSchema options = BT_SCHEMA(NULL, params);

const BtToolClass bt_two_point_scale_tool = {
    .name = "two-point-scale",
    .label = N_("Scale by Two Points"),
    .help = N_("Click two points of the selection, and type how far apart they should be"),
    .options = &options,
    .size = sizeof(ScaleTool),
    .init = init,
    .clear = clear,
    .press = press,
    .motion = motion,
    .leave = leave,
    .key_press = key_press,
    .typed = typed,
    .finish = finish,
    .step_back = step_back,
    .draw = draw,
    .hint = hint,
};
