#include "tools/operation-tool.h"

#include <glib/gi18n-lib.h>

#include "tools/depict.h"
#include "view/grid.h"

typedef struct {
    BtTool tool;
    const BtOperation *operation;
    BtOutcome *outcome; /* NULL while it fails, and while listeners hear of a new preview */
    GError *error;
} OperationTool;

static const BtToolClass operation_tool;

static void clear(BtTool *tool)
{
    OperationTool *self = (OperationTool *)tool;
    g_clear_pointer(&self->outcome, bt_outcome_free);
    g_clear_error(&self->error);
}

static void preview(BtTool *tool)
{
    OperationTool *self = (OperationTool *)tool;
    clear(tool);
    self->outcome = bt_editor_preview(tool->editor, &(BtCall){self->operation, tool->options}, &self->error);
    bt_editor_changed(tool->editor, BT_CHANGED_TOOL | BT_CHANGED_OVERLAY);
}

static void cancel(BtTool *tool)
{
    tool->busy = false;
    bt_editor_use_tool(tool->editor, &bt_select_tool);
}

static void finish(BtTool *tool)
{
    tool->busy = false;
    bt_editor_commit(tool->editor, &(BtCall){((OperationTool *)tool)->operation, tool->options}, NULL);
    cancel(tool);
}

/* Reaching for the result keeps it, and the same press goes on to take hold of it. */
static void press(BtTool *tool, const BtPointer *pointer)
{
    BtEditor *editor = tool->editor;
    finish(tool);
    bt_editor_press(editor, pointer);
}

static bool key_press(BtTool *tool, BtKey key)
{
    if (key == BT_KEY_ESCAPE)
        cancel(tool);
    else if (key == BT_KEY_ENTER && ((OperationTool *)tool)->outcome)
        finish(tool);
    return true;
}

static void draw(const BtTool *tool, G_GNUC_UNUSED BtPane pane, G_GNUC_UNUSED const BtProjection *projection,
                 BtDisplayList *list)
{
    const BtOutcome *outcome = ((const OperationTool *)tool)->outcome;
    for (guint i = 0; outcome && i < outcome->created->len; i++)
        bt_depict_handles(bt_scene_find(outcome->scene, outcome->created->pdata[i])->result, list);
}

static const char *hint(G_GNUC_UNUSED const BtTool *tool)
{
    return _("Adjust the values in the inspector · Enter applies · Esc cancels");
}

static const BtToolClass operation_tool = {
    .name = "operation",
    .size = sizeof(OperationTool),
    .clear = clear,
    .press = press,
    .key_press = key_press,
    .finish = finish,
    .step_back = cancel,
    .options_changed = preview,
    .draw = draw,
    .hint = hint,
};

const BtOperation *bt_tool_operation(const BtTool *tool)
{
    return tool->class == &operation_tool ? ((const OperationTool *)tool)->operation : NULL;
}

const char *bt_tool_operation_note(const BtTool *tool, bool *failed)
{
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
           !g_str_equal(param->name, "weld") && !g_str_equal(param->name, "falloff") &&
           !bt_schema_find(&bt_object_schema, param->name);
}

static BtValue *fill_value(const BtParam *param, double number)
{
    int count = param->layout == BT_LAYOUT_LIST ? param->length : 1;
    g_autofree double *numbers = g_new(double, count);
    for (int i = 0; i < count; i++)
        numbers[i] = number;
    return bt_value_new_numbers(numbers, count);
}

static BtVec3 round_to_step(BtVec3 point, double step)
{
    return bt_round_to_pixel(
        bt_vec3(round(point.x / step) * step, round(point.y / step) * step, round(point.z / step) * step),
        step);
}

static BtVec3 suggest_position(const BtEditor *editor, const BtOperation *operation, const BtProjection *view)
{
    if (operation->adds == &bt_plane_type) {
        BtBox bounds = bt_scene_bounds(editor->committed);
        return bt_vec3(0, 0, bt_box_is_empty(bounds) ? 0 : bounds.min.z);
    }
    BtBox selected = bt_selection_box(editor->selection, editor->committed);
    if (!operation->adds && !bt_box_is_empty(selected))
        return bt_box_center(selected);
    BtGridSpacing grid = bt_grid_spacing_for_pixel(view->pixel);
    return round_to_step(view->eye, grid.step * grid.major);
}

/* Places and lengths suit the view; any other value that is required starts as its fallback. */
static BtValue *suggest(const BtEditor *editor, const BtOperation *operation, const BtParam *param,
                        const BtProjection *view)
{
    bool required = param->presence == BT_PRESENCE_REQUIRED;
    if (param->quantity == BT_QUANTITY_POSITION && param->element == BT_ELEMENT_VECTOR)
        return bt_value_new_vector(suggest_position(editor, operation, view));
    if (param->quantity == BT_QUANTITY_LENGTH && required && param->element == BT_ELEMENT_VECTOR)
        return bt_value_new_vector(bt_vec3(0, 0, 0));
    if (param->quantity == BT_QUANTITY_LENGTH && required && operation->adds) {
        double share = param->layout == BT_LAYOUT_LIST ? 0.3 : 0.1;
        return fill_value(param, bt_grid_spacing(share * view->pixel * MIN(view->width, view->height)).step);
    }
    if (param->choices == bt_plane_choices)
        return bt_value_new_word(bt_plane_choices[editor->views.plane].word);
    if (!required)
        return NULL;
    if (param->length == 12) {
        BtAffine identity = bt_affine_identity();
        return bt_value_new_affine(&identity);
    }
    BtParam defaulted = *param;
    defaulted.presence = BT_PRESENCE_DEFAULTED;
    return bt_param_default(&defaulted);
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
    return true;
}

void bt_editor_start_operation(BtEditor *editor, const BtOperation *operation, const BtProjection *view)
{
    bt_editor_use_tool(editor, &bt_select_tool);
    g_autoptr(BtRecord) args = bt_record_new(&operation->schema);
    if (!fill_from_selection(editor, operation, args))
        return;

    bool asks = false;
    for (int i = 0; i < bt_schema_count(&operation->schema); i++) {
        const BtParam *param = bt_schema_param(&operation->schema, i);
        if (bt_operation_asks_for(param)) {
            asks = true;
            bt_record_take(args, param->name, suggest(editor, operation, param, view));
        }
    }
    const BtDocument *document = editor->committed->document;
    if (operation->adds && operation->adds != &bt_plane_type && document->n_materials > 0)
        bt_record_take(args, "material", bt_value_ref(bt_record_value(document->materials[0], "id")));

    if (!asks || operation->menu == BT_MENU_EDIT) {
        bt_editor_commit(editor, &(BtCall){operation, args}, NULL);
        return;
    }
    if (operation->adds)
        bt_editor_select(editor, bt_selection_new());
    bt_editor_use_tool(editor, &operation_tool);
    ((OperationTool *)editor->tool)->operation = operation;
    editor->tool->options = g_steal_pointer(&args);
    editor->tool->busy = true;
    preview(editor->tool);
}
