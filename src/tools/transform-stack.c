#include "tools/transform-stack.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "geom/number.h"
#include "tools/backlog.h"
#include "tools/transforming.h"
#include "tools/wording.h"

typedef struct {
    BtTool tool;
    BtStack stack;
    BtAffine frame; /* from the steps' coordinates to the world's */
} StackTool;

static const BtToolClass stack_tool;

static StackTool *stack_tool_of(const BtEditor *editor)
{
    g_assert(editor->tool->class == &stack_tool);
    return (StackTool *)editor->tool;
}

const BtStack *bt_editor_stack(const BtEditor *editor)
{
    return editor->tool->class == &stack_tool && editor->tool->busy ? &stack_tool_of(editor)->stack : NULL;
}

static void clear(BtTool *tool)
{
    BtStack *stack = &((StackTool *)tool)->stack;
    for (int i = 0; i < stack->count; i++)
        bt_record_unref(stack->steps[i].args);
    g_clear_error(&stack->error);
}

/* Of the steps before the first that is faulty. */
static BtAffine product(const BtStack *stack, GError **error)
{
    BtAffine all = bt_affine_identity(), map;
    for (int i = 0; i < stack->count; i++) {
        if (!bt_transform_map(stack->steps[i].kind, stack->steps[i].args, &map, error)) {
            g_prefix_error(error, _("step %d: "), i + 1);
            if (error)
                bt_error_reword(*error, bt_record_schema(stack->steps[i].args));
            break;
        }
        all = bt_affine_then(&all, &map);
    }
    return all;
}

static BtOpCall call_of(const StackTool *self)
{
    return bt_editor_map_call(self->tool.editor, &self->stack.map, N_("Transform"));
}

static void preview(BtTool *tool)
{
    StackTool *self = (StackTool *)tool;
    BtStack *stack = &self->stack;
    g_clear_error(&stack->error);
    stack->map = product(stack, &stack->error);
    if (!bt_affine_is_identity(&self->frame))
        stack->map = bt_affine_in_frame(&stack->map, &self->frame);
    g_auto(BtOpCall) call = call_of(self);
    bt_editor_preview_when_ready(tool->editor, &call, stack->error ? NULL : &stack->error);
    bt_editor_changed(tool->editor, BT_CHANGED_TOOL | BT_CHANGED_OVERLAY);
}

static void cancel(BtTool *tool)
{
    tool->busy = false;
    bt_editor_use_tool(tool->editor, &bt_select_tool);
}

static void finish(BtTool *tool)
{
    const StackTool *self = (const StackTool *)tool;
    g_auto(BtOpCall) call = call_of(self);
    tool->busy = false;
    if (self->stack.error)
        bt_editor_say(tool->editor, self->stack.error->message);
    else
        bt_editor_commit_soon(tool->editor, &call, NULL);
    cancel(tool);
}

static bool key_press(BtTool *tool, BtKey key)
{
    if (key == BT_KEY_ESCAPE)
        cancel(tool);
    else if (key == BT_KEY_ENTER && !((StackTool *)tool)->stack.error)
        finish(tool);
    return true;
}

static void step_back(BtTool *tool)
{
    bt_stack_remove(tool->editor, ((StackTool *)tool)->stack.count - 1);
}

/* Where the selection was, and the point that the open step works about. */
static void draw(const BtTool *tool, G_GNUC_UNUSED BtPane pane, const BtProjection *projection,
                 BtDisplayList *list)
{
    static const BtWireStyles ghost = {BT_STYLE_LOCKED, BT_STYLE_LOCKED, BT_STYLE_GRID};
    const StackTool *self = (const StackTool *)tool;
    const BtEditor *editor = tool->editor;
    const BtStack *stack = bt_editor_stack(editor);
    if (!stack)
        return;
    for (int i = 0; !bt_affine_is_identity(&stack->map) && i < bt_selection_count(editor->selection); i++) {
        const BtItem *item = bt_scene_find(editor->committed, bt_selection_get(editor->selection, i)->id);
        if (!item->hidden)
            bt_wires_add(editor->wires, list, item->result, ghost, projection);
    }
    const BtRecord *args = stack->open >= 0 ? stack->steps[stack->open].args : NULL;
    if (args && bt_schema_find(bt_record_schema(args), "origin"))
        bt_display_list_add_marker(list, BT_STYLE_PIVOT,
                                   bt_affine_point(&self->frame, bt_record_vector(args, "origin")));
}

static const char *hint(G_GNUC_UNUSED const BtTool *tool)
{
    return _(
        "Adjust the steps in the Transform panel, or add more · Apply makes them one edit · Esc cancels");
}

static const BtToolClass stack_tool = {
    .name = "transform-stack",
    .passing = true,
    .size = sizeof(StackTool),
    .clear = clear,
    .key_press = key_press,
    .finish = finish,
    .step_back = step_back,
    .options_changed = preview,
    .draw = draw,
    .hint = hint,
};

/* Each step works about the pivot, wherever the steps before it have put that. */
static BtValue *suggest(const StackTool *self, const BtOperation *operation, const BtParam *param,
                        const BtProjection *view)
{
    bool in_world = !self->tool.editor->transform->own_axes;
    if (g_str_equal(param->name, "origin")) {
        BtAffine so_far = product(&self->stack, NULL);
        return bt_value_new_vector(
            bt_affine_point(&so_far, in_world ? bt_editor_pivot(self->tool.editor) : bt_vec3(0, 0, 0)));
    }
    if (g_str_equal(param->name, "matrix")) {
        BtAffine identity = bt_affine_identity();
        return bt_value_new_affine(&identity);
    }
    BtValue *suited = in_world ? bt_transform_suggest(self->tool.editor, operation, param, view) : NULL;
    BtParam defaulted = *param;
    defaulted.presence = BT_PRESENCE_DEFAULTED;
    return suited ? suited : bt_param_default(&defaulted);
}

static void begin(BtEditor *editor)
{
    bt_editor_use_tool(editor, &stack_tool);
    StackTool *self = stack_tool_of(editor);
    BtAffine to_pivot = bt_affine_translation(bt_editor_pivot(editor));
    self->frame = editor->transform->own_axes ? bt_affine_then(&bt_editor_extent(editor)->axes, &to_pivot)
                                              : bt_affine_identity();
    self->tool.busy = true;
}

void bt_stack_add(BtEditor *editor, BtTransformKind kind, const BtProjection *view)
{
    if (!bt_editor_stack(editor)) {
        if (!bt_editor_prepare_transform(editor))
            return;
        begin(editor);
    }
    StackTool *self = stack_tool_of(editor);
    if (self->stack.count == BT_MOST_STEPS) {
        bt_editor_say(editor, _("The stack is full; apply it and start another"));
        return;
    }
    const BtOperation *operation = bt_transform_operation(kind);
    BtRecord *args = bt_record_new(&operation->schema);
    for (int i = 0; i < bt_schema_count(&operation->schema); i++) {
        const BtParam *param = bt_schema_param(&operation->schema, i);
        if (bt_transform_param_is_own(param))
            bt_record_take(args, param->name, suggest(self, operation, param, view));
    }
    self->stack.open = self->stack.count++;
    self->stack.steps[self->stack.open] = (BtTransformStep){kind, args};
    preview(editor->tool);
}

void bt_stack_set(BtEditor *editor, int index, const char *name, const BtValue *value)
{
    bt_record_take(stack_tool_of(editor)->stack.steps[index].args, name, bt_value_ref(value));
    preview(editor->tool);
}

void bt_stack_open(BtEditor *editor, int index)
{
    stack_tool_of(editor)->stack.open = index;
    bt_editor_changed(editor, BT_CHANGED_TOOL | BT_CHANGED_OVERLAY);
}

void bt_stack_swap(BtEditor *editor, int index, int other)
{
    BtStack *stack = &stack_tool_of(editor)->stack;
    BtTransformStep step = stack->steps[index];
    stack->steps[index] = stack->steps[other];
    stack->steps[other] = step;
    if (stack->open == index || stack->open == other)
        stack->open = index + other - stack->open;
    preview(editor->tool);
}

void bt_stack_remove(BtEditor *editor, int index)
{
    BtStack *stack = &stack_tool_of(editor)->stack;
    bt_record_unref(stack->steps[index].args);
    stack->count--;
    memmove(&stack->steps[index], &stack->steps[index + 1], (stack->count - index) * sizeof(BtTransformStep));
    stack->open = stack->open == index ? -1 : stack->open - (stack->open > index);
    (stack->count > 0 ? preview : cancel)(editor->tool);
}

char *bt_step_describe(const BtTransformStep *step)
{
    static const char *const telling[BT_N_TRANSFORMS] = {"by", "angle", "by", "normal", "by"};
    if (step->kind == BT_TRANSFORM_MATRIX)
        return g_strdup(_("Matrix"));
    GString *text = g_string_new(_(bt_transform_operation(step->kind)->label));
    const BtValue *value = bt_record_value(step->args, telling[step->kind]);
    for (int i = 0; i < value->count * value->width; i++)
        g_string_append_printf(text, "%s %s", i > 0 ? "," : "", bt_number_rounded(value->numbers[i], 4).text);
    g_string_append(text, step->kind == BT_TRANSFORM_ROTATE ? "°" : "");
    return g_string_free(text, FALSE);
}
