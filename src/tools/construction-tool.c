#include "tools/construction-tool.h"

#include <glib/gi18n-lib.h>

#include "tools/backlog.h"
#include "tools/depict.h"
#include "tools/describe.h"
#include "tools/grips.h"
#include "tools/input-list.h"
#include "tools/input-order.h"
#include "tools/input-picker.h"
#include "tools/snapping.h"
#include "tools/suggest.h"
#include "tools/trim-side.h"
#include "tools/view-commands.h"

typedef struct {
    BtTool tool;
    const BtOperation *operation;
    BtProjection view;
    BtSelection *chosen; /* as the user had it */
    BtRecord *suggested; /* the last starting values, or NULL for a construction that exists already */
    BtInputPicker picker;
    BtTrimSide side; /* under the pointer */
    char *made;      /* the id of the object that the preview shows; NULL while there is none */
    bool is_awaited; /* a worker is still building it */
    char *note, *hint;
    BtGrip grip;    /* under the pointer or the press, if it has a `param` */
    BtRecord *held; /* the options at the press; NULL while the button is up */
    BtPointer start;
    bool dragging;
} ConstructionTool;

static const BtToolClass construction_tool;

static void clear(BtTool *tool)
{
    ConstructionTool *self = (ConstructionTool *)tool;
    g_clear_pointer(&self->chosen, bt_selection_free);
    g_clear_pointer(&self->suggested, bt_record_unref);
    g_clear_pointer(&self->held, bt_record_unref);
    g_free(self->made);
    g_free(self->note);
    g_free(self->hint);
    bt_input_picker_clear(&self->picker);
}

static BtOpCall call_of(const ConstructionTool *self)
{
    const BtRecord *options = self->tool.options;
    const BtItem *item =
        self->picker.except ? bt_scene_find(self->tool.editor->committed, self->picker.except) : NULL;
    return item ? bt_op_call_to_set(item->result->object, options)
                : (BtOpCall){self->operation, bt_record_ref(options)};
}

static bool lacks_inputs(const ConstructionTool *self)
{
    const BtSchema *schema = &self->operation->schema;
    bool lacks = false;
    for (int i = 0; i < schema->n_params; i++)
        lacks |= bt_input_is_short(self->tool.editor->committed, self->tool.options, &schema->params[i]);
    return lacks;
}

static void show_aim(ConstructionTool *self, BtChange change)
{
    g_free(self->hint);
    self->hint = self->grip.param ? bt_grip_hint(&self->grip, self->held)
                 : self->side
                     ? g_strdup(bt_trim_side_hint(self->side))
                     : bt_input_picker_hint(&self->picker, self->tool.editor->committed, self->tool.options);
    bt_editor_changed(self->tool.editor, change | BT_CHANGED_OVERLAY);
}

static void build(ConstructionTool *self)
{
    BtEditor *editor = self->tool.editor;
    g_auto(BtOpCall) call = call_of(self);
    self->is_awaited = !bt_editor_prepare(editor, &call);
    if (self->is_awaited)
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(BtOutcome) outcome = bt_editor_preview(editor, &call, &error);
    if (!outcome) {
        self->note = g_strdup(error->message);
        return;
    }
    const char *id = outcome->created->len > 0 ? outcome->created->pdata[0] : self->picker.except;
    const BtResult *result = bt_scene_find(outcome->scene, id)->result;
    self->note = result->object->n_inputs > 0 || result->failure
                     ? bt_describe_building(result, outcome->scene->document->units)
                     : NULL;
    self->made = result->failure ? NULL : g_strdup(id);
    if (self->made && !self->held)
        bt_editor_frame_unaimed_camera(editor);
}

static void preview(BtTool *tool)
{
    ConstructionTool *self = (ConstructionTool *)tool;
    if (self->suggested) {
        g_autoptr(BtRecord) before = tool->options;
        tool->options = bt_record_copy(before);
        bt_suggest_for_inputs(tool->editor, self->operation, &self->view, &self->suggested, tool->options);
    }
    g_clear_pointer(&self->made, g_free);
    g_clear_pointer(&self->note, g_free);
    self->is_awaited = false;
    if (!lacks_inputs(self))
        build(self);
    if (!self->made && !self->is_awaited)
        bt_editor_end_preview(tool->editor);
    show_aim(self, BT_CHANGED_TOOL);
}

/* Takes over `options`. */
static void preview_with(ConstructionTool *self, BtRecord *options)
{
    g_autoptr(BtRecord) before = self->tool.options;
    self->tool.options = options;
    if (!bt_record_equal(options, before))
        preview(&self->tool);
}

static void wind_up(ConstructionTool *self, bool keep)
{
    BtEditor *editor = self->tool.editor;
    g_auto(BtOpCall) call = call_of(self);
    self->tool.busy = false;
    if (!keep)
        bt_editor_end_preview(editor);
    if (bt_selection_is_empty(editor->selection))
        bt_editor_select(editor, bt_selection_copy(self->chosen));
    if (keep)
        bt_editor_commit_soon(editor, &call, NULL);
    bt_editor_use_tool(editor, &bt_select_tool);
}

static void cancel(BtTool *tool)
{
    wind_up((ConstructionTool *)tool, false);
}

static void finish(BtTool *tool)
{
    ConstructionTool *self = (ConstructionTool *)tool;
    if (!self->made && self->note)
        bt_editor_say(tool->editor, self->note);
    wind_up(self, self->made || self->is_awaited);
}

static BtGrips grips_of(const ConstructionTool *self, const BtProjection *view)
{
    const BtScene *scene = self->tool.editor->committed;
    const BtItem *item = self->picker.except ? bt_scene_find(scene, self->picker.except) : NULL;
    return bt_grips(scene, self->tool.options, item ? item->result : NULL, view);
}

static void hover(ConstructionTool *self, const BtPointer *pointer)
{
    BtGrips grips = pointer ? grips_of(self, &pointer->projection) : (BtGrips){0};
    BtGrip grip = bt_grips_find(&grips, pointer);
    bool changed = !bt_grip_is_same(&grip, &self->grip);
    self->grip = grip;
    changed |= bt_input_picker_aim(&self->picker, self->tool.editor, self->tool.options,
                                   grip.param ? NULL : pointer);
    BtTrimSide side =
        bt_trim_side_at(self->tool.editor, &self->picker, self->tool.options, self->made, pointer);
    changed |= side != self->side;
    self->side = side;
    if (changed)
        show_aim(self, 0);
}

static void leave(BtTool *tool)
{
    ConstructionTool *self = (ConstructionTool *)tool;
    if (tool->busy && !self->held)
        hover(self, NULL);
}

/* Reaching for the result keeps it, and the same press goes on to take hold of it. */
static void hand_over(BtTool *tool, BtPointer press)
{
    BtEditor *editor = tool->editor;
    finish(tool);
    bt_editor_press(editor, &press);
}

static void press(BtTool *tool, const BtPointer *pointer)
{
    ConstructionTool *self = (ConstructionTool *)tool;
    if (self->held)
        return;
    hover(self, pointer);
    if (!self->grip.param && !bt_tool_takes_inputs(tool)) {
        hand_over(tool, *pointer);
        return;
    }
    self->held = bt_record_ref(tool->options);
    self->start = *pointer;
    self->dragging = false;
}

static void motion(BtTool *tool, const BtPointer *pointer)
{
    ConstructionTool *self = (ConstructionTool *)tool;
    BtEditor *editor = tool->editor;
    if (!self->held) {
        hover(self, pointer);
        return;
    }
    self->dragging |= bt_vec2_distance(self->start.pixel, pointer->pixel) > BT_DRAG_THRESHOLD;
    if (!self->dragging || pointer->pane != self->start.pane)
        return;
    if (self->grip.param) {
        preview_with(self,
                     bt_grip_drag(editor, &self->grip, self->held, tool->options, &self->start, pointer));
    } else if (self->made &&
               (!self->picker.param || bt_input_picker_would_drop(&self->picker, tool->options))) {
        hand_over(tool, self->start);
        bt_editor_motion(editor, pointer);
    }
}

static void pick(ConstructionTool *self)
{
    BtRecord *options = bt_record_copy(self->tool.options);
    if (self->side) {
        bt_trim_side_keep(self->side, options);
        self->side = BT_TRIM_SIDE_KEPT;
    } else {
        bt_input_picker_click(&self->picker, self->tool.editor->committed, options);
    }
    preview_with(self, options);
}

static void release(BtTool *tool, G_GNUC_UNUSED const BtPointer *pointer)
{
    ConstructionTool *self = (ConstructionTool *)tool;
    if (!self->held)
        return;
    g_clear_pointer(&self->held, bt_record_unref);
    bt_snap_end(tool->editor);
    /* While more can be picked, a click that misses must not end the form. */
    if (self->picker.param)
        pick(self);
    else if (self->made && !self->grip.param && !bt_tool_next_input(tool))
        finish(tool);
    else
        show_aim(self, 0);
}

static bool key_press(BtTool *tool, BtKey key)
{
    ConstructionTool *self = (ConstructionTool *)tool;
    if (key == BT_KEY_ESCAPE && self->held) {
        bt_snap_end(tool->editor);
        preview_with(self, g_steal_pointer(&self->held));
    } else if (key == BT_KEY_ESCAPE) {
        cancel(tool);
    } else if (key == BT_KEY_ENTER && (self->made || self->is_awaited)) {
        finish(tool);
    }
    return true;
}

static void draw(const BtTool *tool, G_GNUC_UNUSED BtPane pane, const BtProjection *projection,
                 BtDisplayList *list)
{
    const ConstructionTool *self = (const ConstructionTool *)tool;
    if (!self->operation)
        return;
    const BtItem *made = self->made ? bt_scene_find(tool->editor->scene, self->made) : NULL;
    if (made)
        bt_depict_handles(tool->editor, made->result, projection, list);
    bt_input_picker_draw(&self->picker, tool->editor->committed, tool->options, list);
    BtGrips grips = grips_of(self, projection);
    bt_grips_draw(&grips, &self->grip, list);
}

static const char *hint(const BtTool *tool)
{
    const ConstructionTool *self = (const ConstructionTool *)tool;
    if (self->hint)
        return self->hint;
    return self->operation && bt_fields_have_grips(tool->options)
               ? _("Drag a handle, or adjust the values in the inspector · Enter applies · Esc cancels")
               : _("Adjust the values in the inspector · Enter applies · Esc cancels");
}

static const BtToolClass construction_tool = {
    .name = "construction",
    .size = sizeof(ConstructionTool),
    .clear = clear,
    .press = press,
    .motion = motion,
    .release = release,
    .leave = leave,
    .key_press = key_press,
    .finish = finish,
    .step_back = cancel,
    .options_changed = preview,
    .draw = draw,
    .hint = hint,
};

bool bt_operation_constructs(const BtOperation *operation)
{
    return operation->adds && operation->schema.params == operation->adds->schema.params &&
           operation->adds != &bt_plane_type;
}

/* Takes over `options`. The caller previews. */
static ConstructionTool *open_form(BtEditor *editor, const BtOperation *operation, BtRecord *options)
{
    BtSelection *chosen = bt_selection_copy(editor->selection);
    bt_editor_select(editor, bt_selection_new());
    bt_editor_use_tool(editor, &construction_tool);
    ConstructionTool *self = (ConstructionTool *)editor->tool;
    self->operation = operation;
    self->chosen = chosen;
    self->tool.options = options;
    self->tool.busy = true;
    return self;
}

void bt_editor_start_construction(BtEditor *editor, const BtOperation *operation, const BtProjection *view)
{
    BtRecord *options = bt_record_new(&operation->schema);
    bt_inputs_fill(editor->committed, options, editor->selection);
    bt_inputs_arrange(editor->committed, options, editor->selection);
    ConstructionTool *self = open_form(editor, operation, options);
    self->view = *view;
    self->suggested = bt_record_new(&operation->schema);
    preview(&self->tool);
}

static bool open_form_of_selected(BtEditor *editor)
{
    bt_editor_use_tool(editor, &bt_select_tool);
    const BtItem *item = bt_selection_count(editor->selection) == 1
                             ? bt_scene_find(editor->committed, bt_selection_get(editor->selection, 0)->id)
                             : NULL;
    const BtObject *object = item ? item->result->object : NULL;
    if (!object || object->n_inputs == 0)
        return false;
    open_form(editor, bt_operation_find(object->type->name), bt_record_copy(object->fields))->picker.except =
        g_strdup(object->id);
    return true;
}

void bt_editor_pick_input(BtEditor *editor, const char *name)
{
    if (!bt_tool_takes_inputs(editor->tool) && !open_form_of_selected(editor))
        return;
    ConstructionTool *self = (ConstructionTool *)editor->tool;
    const BtParam *param = bt_schema_find(&self->operation->schema, name);
    self->picker.asked = param && param->input != BT_INPUT_NONE ? param : NULL;
    preview(&self->tool);
}

bool bt_editor_offer_input(BtEditor *editor, const char *id)
{
    if (!bt_tool_takes_inputs(editor->tool))
        return false;
    ConstructionTool *self = (ConstructionTool *)editor->tool;
    if (bt_input_picker_aim_at_object(&self->picker, editor->committed, self->tool.options, id)) {
        self->side = BT_TRIM_SIDE_NONE;
        pick(self);
    } else {
        /* Translators: an object, and a construction such as Loft. */
        g_autofree char *text =
            g_strdup_printf(_("“%s” is not what %s takes"), id, _(self->operation->label));
        bt_editor_say(editor, text);
    }
    return true;
}

bool bt_tool_takes_inputs(const BtTool *tool)
{
    const BtOperation *operation = bt_construction_tool_operation(tool);
    return operation && operation->menu == BT_MENU_CONSTRUCT &&
           operation->schema.params[0].input != BT_INPUT_NONE;
}

bool bt_tool_has_picked(const BtTool *tool, const char *id)
{
    return bt_tool_takes_inputs(tool) && bt_inputs_name(tool->options, id);
}

const BtParam *bt_tool_next_input(const BtTool *tool)
{
    return bt_tool_takes_inputs(tool) ? bt_input_picker_next(&((const ConstructionTool *)tool)->picker,
                                                             tool->editor->committed, tool->options)
                                      : NULL;
}

const BtOperation *bt_construction_tool_operation(const BtTool *tool)
{
    return tool->class == &construction_tool ? ((const ConstructionTool *)tool)->operation : NULL;
}

const char *bt_construction_tool_note(const BtTool *tool, bool *failed)
{
    const ConstructionTool *self = (const ConstructionTool *)tool;
    *failed = !self->made && (self->note || lacks_inputs(self));
    return self->note;
}
