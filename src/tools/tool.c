#include "tools/tool.h"

#include "tools/backlog.h"
#include "tools/snapping.h"
#include "tools/wording.h"

BtTool *bt_tool_new(const BtToolClass *class, BtEditor *editor)
{
    BtTool *tool = g_malloc0(class->size);
    tool->class = class;
    tool->editor = editor;
    tool->options = class->options ? bt_record_new(class->options) : NULL;
    if (class->init)
        class->init(tool);
    return tool;
}

void bt_tool_free(BtTool *tool)
{
    tool->class->clear(tool);
    g_clear_pointer(&tool->options, bt_record_unref);
    g_clear_pointer(&tool->remembered, g_hash_table_unref);
    g_free(tool);
}

void bt_editor_finish_tool(BtEditor *editor)
{
    if (editor->tool->busy)
        editor->tool->class->finish(editor->tool);
}

static GHashTable *remember_options(BtTool *tool)
{
    GHashTable *remembered = tool->remembered
                                 ? g_steal_pointer(&tool->remembered)
                                 : g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)bt_record_unref);
    if (tool->options && bt_tool_find(tool->class->name) == tool->class)
        g_hash_table_insert(remembered, (BtToolClass *)tool->class, bt_record_ref(tool->options));
    return remembered;
}

void bt_editor_use_tool(BtEditor *editor, const BtToolClass *class)
{
    bt_editor_finish_tool(editor);
    bt_snap_end(editor);
    GHashTable *remembered = remember_options(editor->tool);
    bt_tool_free(editor->tool);
    editor->tool = bt_tool_new(class, editor);
    editor->tool->remembered = remembered;
    const BtRecord *options = g_hash_table_lookup(remembered, class);
    if (options) {
        bt_record_unref(editor->tool->options);
        editor->tool->options = bt_record_ref(options);
    }
    bt_editor_end_preview(editor);
    bt_editor_changed(editor, BT_CHANGED_TOOL | BT_CHANGED_OVERLAY);
}

void bt_editor_set_tool_option(BtEditor *editor, const char *name, const BtValue *value)
{
    BtTool *tool = editor->tool;
    if (!tool->options)
        return;
    /* An operation explains a bad argument in its form; a drawing tool must never hold one. */
    g_autoptr(GError) error = NULL;
    if (tool->class->options && value &&
        !bt_param_check(bt_schema_find(tool->class->options, name), value, &error)) {
        bt_editor_say_error(editor, error, tool->class->options);
        bt_editor_changed(editor, BT_CHANGED_TOOL);
        return;
    }
    g_autoptr(BtRecord) old = tool->options;
    tool->options = bt_record_copy(old);
    bt_record_take(tool->options, name, value ? bt_value_ref(value) : NULL);
    if (tool->class->options_changed)
        tool->class->options_changed(tool);
    bt_editor_changed(editor, BT_CHANGED_TOOL | BT_CHANGED_OVERLAY);
}

void bt_editor_track_pointer(BtEditor *editor, const BtPointer *pointer)
{
    editor->has_pointer = pointer;
    if (pointer)
        editor->pointer = *pointer;
    bt_editor_changed(editor, BT_CHANGED_POINTER);
}

void bt_editor_press(BtEditor *editor, const BtPointer *pointer)
{
    /* It would take hold of a scene that is about to be replaced. */
    if (editor->tool->class->press && !bt_editor_awaits_commit(editor))
        editor->tool->class->press(editor->tool, pointer);
}

void bt_editor_motion(BtEditor *editor, const BtPointer *pointer)
{
    bt_editor_track_pointer(editor, pointer);
    if (editor->tool->class->motion)
        editor->tool->class->motion(editor->tool, pointer);
}

void bt_editor_release(BtEditor *editor, const BtPointer *pointer)
{
    if (editor->tool->class->release)
        editor->tool->class->release(editor->tool, pointer);
}

void bt_editor_leave(BtEditor *editor)
{
    bt_editor_track_pointer(editor, NULL);
    if (editor->tool->class->leave)
        editor->tool->class->leave(editor->tool);
}

bool bt_editor_key(BtEditor *editor, BtKey key)
{
    return editor->tool->class->key_press(editor->tool, key);
}

bool bt_editor_type(BtEditor *editor, gunichar character)
{
    return editor->tool->class->typed && editor->tool->class->typed(editor->tool, character);
}

bool bt_editor_is_selecting(const BtEditor *editor)
{
    return editor->tool->class == &bt_select_tool || editor->tool->class->passing;
}
