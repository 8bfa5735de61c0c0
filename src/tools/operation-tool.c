#include "tools/operation-tool.h"

#include <glib/gi18n-lib.h>

#include "model/inputs.h"
#include "ops/points.h"
#include "tools/aim.h"
#include "tools/backlog.h"
#include "tools/baking-offer.h"
#include "tools/commands.h"
#include "tools/construction-tool.h"
#include "tools/curve-form.h"
#include "tools/depict.h"
#include "tools/length-drag.h"
#include "tools/suggest.h"
#include "tools/trim-side.h"

typedef struct {
    BtTool tool;
    const BtOperation *operation;
    BtOutcome *outcome; /* NULL while it fails or is awaited, and while listeners hear of a new preview */
    GError *error;
    BtRecord *previewed;         /* the arguments that `outcome` or `error` is for */
    BtSelection *chosen, *shown; /* as the user had it, and as it is while the form shows */
    GPtrArray *targets;          /* as in curve-form.h; empty for other operations */
    BtAim aim;
    bool turned; /* Shift is down, and has changed the direction */
    BtVec2 pressed_at;
    bool pressed, dragging; /* only where a drag sets a length */
} OperationTool;

static const BtToolClass operation_tool;

static void forget_outcome(OperationTool *self)
{
    g_clear_pointer(&self->outcome, bt_outcome_free);
    g_clear_error(&self->error);
    g_clear_pointer(&self->previewed, bt_record_unref);
}

static void clear(BtTool *tool)
{
    OperationTool *self = (OperationTool *)tool;
    forget_outcome(self);
    g_clear_pointer(&self->chosen, bt_selection_free);
    g_clear_pointer(&self->shown, bt_selection_free);
    g_clear_pointer(&self->targets, g_ptr_array_unref);
}

static void preview(BtTool *tool)
{
    OperationTool *self = (OperationTool *)tool;
    if (self->previewed && self->previewed != tool->options && bt_operation_is_on_splines(self->operation))
        bt_curve_form_settle(self->previewed, tool->options);
    forget_outcome(self);
    self->previewed = bt_record_ref(tool->options);
    BtOpCall call = {self->operation, tool->options};
    if (bt_editor_prepare(tool->editor, &call))
        self->outcome = bt_editor_preview(tool->editor, &call, &self->error);
    bt_editor_changed(tool->editor, BT_CHANGED_TOOL | BT_CHANGED_OVERLAY);
}

/* The points that lie where the selected ones did, in objects that have only renumbered theirs. */
static BtSelection *same_places(const BtSelection *selection, const BtScene *before, const BtScene *after)
{
    BtSelection *moved = bt_selection_objects(selection);
    for (int i = 0; i < bt_selection_count(selection); i++) {
        const BtSelected *selected = bt_selection_get(selection, i);
        const BtValue *was = bt_scene_find(before, selected->id)->result->handles;
        const BtValue *is = bt_scene_find(after, selected->id)->result->handles;
        g_autoptr(GHashTable) places =
            g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
        for (guint k = 0; k < selected->points->len; k++)
            g_hash_table_add(
                places, g_bytes_new(&bt_value_vectors(was)[bt_selected_point(selected, k)], sizeof(BtVec3)));
        for (int point = 0; is && selected->points->len > 0 && point < is->count; point++) {
            g_autoptr(GBytes) place = g_bytes_new_static(&bt_value_vectors(is)[point], sizeof(BtVec3));
            if (g_hash_table_contains(places, place))
                bt_selection_add_point(moved, selected->id, point);
        }
    }
    return moved;
}

static void commit(BtEditor *editor, const BtOpCall *call)
{
    g_autoptr(BtScene) before = bt_scene_ref(editor->committed);
    g_autoptr(BtSelection) selection = bt_selection_copy(editor->selection);
    const char *name = call->operation->name;
    const char *turn = g_str_equal(name, "reverse")           ? _("The direction is reversed.")
                       : g_str_equal(name, "flip")            ? _("The outside is now the inside.")
                       : g_str_equal(name, "swap-directions") ? _("The directions are swapped.")
                                                              : NULL;
    if (!turn) {
        bt_editor_commit_soon(editor, call, NULL);
        return;
    }
    /* Nothing in the picture shows it. A remark or an error of the operation takes this one's place. */
    bt_editor_say(editor, turn);
    if (bt_editor_commit(editor, call, NULL))
        bt_editor_select(editor, same_places(selection, before, editor->committed));
}

/* Gives the user back the selection, unless they have made another meanwhile. */
static void wind_up(OperationTool *self)
{
    BtEditor *editor = self->tool.editor;
    self->tool.busy = false;
    /* Work on the preview goes on as work on the commit. */
    if (!bt_editor_awaited(editor))
        bt_editor_end_preview(editor);
    if (bt_selection_equal(editor->selection, self->shown))
        bt_editor_select(editor, bt_selection_copy(self->chosen));
}

static void cancel(BtTool *tool)
{
    wind_up((OperationTool *)tool);
    bt_editor_use_tool(tool->editor, &bt_select_tool);
}

static void finish(BtTool *tool)
{
    OperationTool *self = (OperationTool *)tool;
    wind_up(self);
    commit(tool->editor, &(BtOpCall){self->operation, tool->options});
    bt_editor_use_tool(tool->editor, &bt_select_tool);
}

static void refresh(BtTool *tool)
{
    OperationTool *self = (OperationTool *)tool;
    /* Another edit may have changed or removed them. */
    for (guint i = self->targets->len; i-- > 0;) {
        BtResult *old = self->targets->pdata[i];
        const BtItem *item = bt_scene_find(tool->editor->committed, old->object->id);
        if (item && item->result->n_shapes == 1)
            g_ptr_array_insert(self->targets, (int)i + 1, bt_result_ref(item->result));
        g_ptr_array_remove_index(self->targets, i);
    }
    preview(tool);
}

/* Takes over `args`. */
static void preview_with(BtTool *tool, BtRecord *args)
{
    g_autoptr(BtRecord) before = tool->options;
    tool->options = args;
    if (bt_record_equal(args, before))
        bt_editor_changed(tool->editor, BT_CHANGED_OVERLAY);
    else
        preview(tool);
}

static bool aim_at(OperationTool *self, const BtPointer *pointer)
{
    BtTool *tool = &self->tool;
    BtRecord *args = bt_record_copy(tool->options);
    if (pointer->shift != self->turned && bt_aim_can_turn(self->aim, self->targets, args)) {
        self->turned = pointer->shift;
        bt_aim_turn(args);
    }
    /* The preview must not offer its own new points to snap to. */
    BtScene *shown = tool->editor->scene;
    tool->editor->scene = tool->editor->committed;
    bool found = bt_aim_point(tool->editor, self->aim, self->targets, pointer, args);
    tool->editor->scene = shown;
    tool->cursor = found ? BT_CURSOR_CROSS : BT_CURSOR_ARROW;
    preview_with(tool, args);
    return found;
}

static void motion(BtTool *tool, const BtPointer *pointer)
{
    OperationTool *self = (OperationTool *)tool;
    if (self->aim != BT_AIM_NONE)
        aim_at(self, pointer);
    self->dragging |= self->pressed && bt_vec2_distance(self->pressed_at, pointer->pixel) > BT_DRAG_THRESHOLD;
    if (self->dragging) {
        BtRecord *args = bt_record_copy(tool->options);
        bt_length_drag(self->operation, self->targets, pointer, args);
        preview_with(tool, args);
    }
}

static void press(BtTool *tool, const BtPointer *pointer)
{
    OperationTool *self = (OperationTool *)tool;
    BtEditor *editor = tool->editor;
    if (bt_length_drag_hint(self->operation)) {
        self->pressed = true;
        self->pressed_at = pointer->pixel;
    } else if (self->aim == BT_AIM_NONE) {
        /* Reaching for the result keeps it, and the same press goes on to take hold of it. */
        finish(tool);
        bt_editor_press(editor, pointer);
    } else if (!aim_at(self, pointer)) {
        bt_editor_say(editor, _("Click on the selected shape, or press Esc to cancel"));
    } else if (self->error) {
        bt_editor_say(editor, self->error->message);
    } else if (self->aim == BT_AIM_KNOT && bt_schema_find(&self->operation->schema, "to")) {
        self->aim = BT_AIM_DESTINATION;
        bt_editor_changed(editor, BT_CHANGED_OVERLAY);
    } else {
        finish(tool);
    }
}

static void release(BtTool *tool, G_GNUC_UNUSED const BtPointer *pointer)
{
    OperationTool *self = (OperationTool *)tool;
    bool clicked = self->pressed && !self->dragging;
    self->pressed = self->dragging = false;
    if (clicked && self->error)
        bt_editor_say(tool->editor, self->error->message);
    else if (clicked)
        finish(tool);
}

static bool key_press(BtTool *tool, BtKey key)
{
    if (key == BT_KEY_ESCAPE)
        cancel(tool);
    else if (key == BT_KEY_ENTER && !((OperationTool *)tool)->error)
        finish(tool);
    return true;
}

static void draw(const BtTool *tool, G_GNUC_UNUSED BtPane pane, const BtProjection *projection,
                 BtDisplayList *list)
{
    static const BtWireStyles faint = {BT_STYLE_LOCKED, BT_STYLE_LOCKED, BT_STYLE_GRID_MAJOR};
    const OperationTool *self = (const OperationTool *)tool;
    const BtOutcome *outcome = self->outcome;
    for (guint i = 0; outcome && i < self->targets->len; i++) {
        const BtResult *original = self->targets->pdata[i];
        const BtItem *now = bt_scene_find(outcome->scene, original->object->id);
        if (!now || (now->result != original && !now->hidden))
            bt_wires_add(tool->editor->wires, list, original, faint, projection);
    }
    for (guint i = 0; outcome && i < outcome->created->len; i++)
        bt_depict_handles(tool->editor, bt_scene_find(outcome->scene, outcome->created->pdata[i])->result,
                          projection, list);
    if (self->aim != BT_AIM_NONE)
        bt_aim_draw(self->aim, self->targets, tool->options, list);
}

static const char *hint(const BtTool *tool)
{
    const OperationTool *self = (const OperationTool *)tool;
    /* A listener may ask before the operation is set. */
    const char *drag = self->operation ? bt_length_drag_hint(self->operation) : NULL;
    if (self->aim != BT_AIM_NONE)
        return bt_aim_hint(self->aim, bt_aim_can_turn(self->aim, self->targets, tool->options));
    return drag ? drag : _("Adjust the values in the inspector · Enter applies · Esc cancels");
}

static const BtToolClass operation_tool = {
    .name = "operation",
    .size = sizeof(OperationTool),
    .clear = clear,
    .press = press,
    .motion = motion,
    .release = release,
    .key_press = key_press,
    .finish = finish,
    .step_back = cancel,
    .options_changed = refresh,
    .draw = draw,
    .hint = hint,
};

const BtOperation *bt_tool_operation(const BtTool *tool)
{
    return tool->class == &operation_tool ? ((const OperationTool *)tool)->operation
                                          : bt_construction_tool_operation(tool);
}

const char *bt_tool_operation_note(const BtTool *tool, bool *failed)
{
    if (tool->class != &operation_tool)
        return bt_construction_tool_note(tool, failed);
    const OperationTool *self = (const OperationTool *)tool;
    *failed = self->error;
    if (self->error)
        return self->error->message;
    return self->outcome ? self->outcome->note : NULL;
}

bool bt_operation_asks_for(const BtParam *param)
{
    /* Of the fields that every object has, a new one needs none: the object list and inspector set them. */
    return !g_str_equal(param->name, "objects") && !g_str_equal(param->name, "points") &&
           !bt_param_names_lines(param) && !bt_param_is_about_seams(param) &&
           !g_str_equal(param->name, "falloff") && !bt_schema_find(&bt_construction_schema, param->name);
}

static bool asks_for(const BtOperation *operation, const GPtrArray *targets, const BtParam *param)
{
    return bt_operation_asks_for(param) &&
           (!bt_operation_is_on_splines(operation) || bt_curve_form_asks_for(operation, targets, param));
}

bool bt_tool_asks_for(const BtTool *tool, const BtParam *param)
{
    const BtOperation *operation = bt_tool_operation(tool);
    if (bt_construction_tool_operation(tool))
        return bt_field_takes_effect(tool->options, param);
    return !operation || asks_for(operation, ((const OperationTool *)tool)->targets, param);
}

static bool fill_from_selection(BtEditor *editor, const BtOperation *operation, BtRecord *args)
{
    if (!bt_schema_find(&operation->schema, "objects"))
        return true;
    if (bt_selection_count(editor->selection) == 0) {
        /* Translators: %s is the name of a command, such as Rotate. */
        g_autofree char *text =
            g_strdup_printf(_("Select an object first, then choose “%s”"), _(operation->label));
        bt_editor_say(editor, text);
        return false;
    }
    bt_selection_fill(editor->selection, args);
    if (operation->menu == BT_MENU_TRANSFORM && editor->selection->n_points > 0 &&
        bt_schema_find(&operation->schema, "weld")) {
        bt_editor_heed_seams(editor, args);
        bt_record_take(args, "falloff", bt_value_new_number(editor->aids.falloff));
    }
    return true;
}

/* A preview may renumber a spline's points, and that of a join does away with all objects but the first. */
static BtSelection *selection_during(const BtOperation *operation, const BtSelection *selection)
{
    if (!operation->adds && !g_str_equal(operation->name, "join"))
        return (bt_operation_is_on_splines(operation) ? bt_selection_objects : bt_selection_copy)(selection);
    BtSelection *few = bt_selection_new();
    if (!operation->adds)
        bt_selection_add(few, bt_selection_get(selection, 0)->id);
    return few;
}

void bt_editor_start_operation(BtEditor *editor, const BtOperation *operation, const BtProjection *view)
{
    bt_editor_use_tool(editor, &bt_select_tool);
    if (bt_operation_constructs(operation)) {
        bt_editor_start_construction(editor, operation, view);
        return;
    }
    g_autoptr(BtRecord) args = bt_record_new(&operation->schema);
    if (!fill_from_selection(editor, operation, args))
        return;
    if (g_str_equal(operation->name, "bake")) {
        bt_editor_bake(editor);
        return;
    }

    bool on_splines = bt_operation_is_on_splines(operation), asks = false;
    g_autoptr(GPtrArray) targets = on_splines ? bt_curve_form_targets(editor, args) : g_ptr_array_new();
    for (int i = 0; i < bt_schema_count(&operation->schema); i++) {
        const BtParam *param = bt_schema_param(&operation->schema, i);
        asks |= asks_for(operation, targets, param);
        if (bt_operation_asks_for(param))
            bt_record_take(args, param->name, bt_suggest(editor, operation, param, view));
    }
    if (on_splines)
        asks &= bt_curve_form_start(editor, operation, args, view);
    const BtDocument *document = editor->committed->document;
    if (operation->adds && operation->adds != &bt_plane_type && document->n_materials > 0)
        bt_record_take(args, "material", bt_value_ref(bt_record_value(document->materials[0], "id")));

    if (bt_editor_offer_baking_for(editor, &(BtOpCall){operation, args}))
        return;
    if (!asks || operation->menu == BT_MENU_EDIT) {
        commit(editor, &(BtOpCall){operation, args});
        return;
    }
    BtSelection *chosen = bt_selection_copy(editor->selection);
    bt_editor_select(editor, selection_during(operation, chosen));
    bt_editor_use_tool(editor, &operation_tool);
    OperationTool *self = (OperationTool *)editor->tool;
    self->operation = operation;
    self->chosen = chosen;
    self->shown = bt_selection_copy(editor->selection);
    self->targets = g_steal_pointer(&targets);
    self->aim = bt_aim_of(operation);
    self->tool.options = g_steal_pointer(&args);
    self->tool.busy = true;
    preview(&self->tool);
}
