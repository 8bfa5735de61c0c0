#include "app/tool-options.h"

#include <glib/gi18n.h>

#include "app/form.h"
#include "tools/construction-tool.h"
#include "tools/every-nth.h"
#include "tools/operation-tool.h"

struct _BtToolOptions {
    BtPanel parent;
    GtkLabel *title, *help, *note;
    BtForm *form;
    GtkWidget *buttons, *apply;
    const BtOperation *operation;
};

G_DEFINE_FINAL_TYPE(BtToolOptions, bt_tool_options, BT_TYPE_PANEL)

static void on_edited(BtToolOptions *self, const BtFormEdit *edit)
{
    BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    bt_editor_set_tool_option(editor, edit->param->name, edit->value);
}

static void on_apply(BtToolOptions *self)
{
    if (gtk_widget_get_visible(self->buttons))
        bt_editor_key(bt_panel_editor(BT_PANEL(self)), BT_KEY_ENTER);
}

static void on_cancel(BtToolOptions *self)
{
    bt_editor_key(bt_panel_editor(BT_PANEL(self)), BT_KEY_ESCAPE);
}

static void changed(BtPanel *panel, BtChange change)
{
    if (!(change & BT_CHANGED_TOOL))
        return;
    BtToolOptions *self = BT_TOOL_OPTIONS(panel);
    const BtEditor *editor = bt_panel_editor(panel);
    const BtTool *tool = editor->tool;
    const BtOperation *before = self->operation, *operation = bt_tool_operation(tool);
    bool shown = operation || (tool->class->label && !bt_editor_is_selecting(editor));
    self->operation = operation;
    bool had_focus = gtk_widget_get_focus_child(GTK_WIDGET(self));
    bt_form_show(self->form, tool->options, bt_operation_asks_for, editor->scene->document->units);
    gtk_widget_set_visible(GTK_WIDGET(self), shown);
    if (had_focus && (before ? !operation : !shown))
        gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-pane", NULL);
    if (!shown)
        return;

    bool asks_anew = operation && (operation != before || bt_tool_takes_inputs(tool));
    for (int i = 0; asks_anew && i < bt_schema_count(&operation->schema); i++) {
        const BtParam *param = bt_schema_param(&operation->schema, i);
        bt_form_reveal(self->form, param->name, bt_tool_asks_for(tool, param));
    }
    bt_form_await(self->form, bt_tool_next_input(tool));
    bool failed = false;
    const char *note = operation ? bt_tool_operation_note(tool, &failed) : NULL;
    gtk_label_set_text(self->title, _(operation ? operation->label : tool->class->label));
    gtk_label_set_text(self->help, _(operation ? operation->help : tool->class->help));
    gtk_label_set_text(self->note, note ? note : "");
    gtk_widget_set_visible(GTK_WIDGET(self->note), note != NULL);
    gtk_widget_set_css_classes(GTK_WIDGET(self->note),
                               (const char *[]){"caption", failed ? "error" : "dim-label", NULL});
    gtk_widget_set_visible(self->buttons, operation || tool->class == &bt_every_nth_tool);
    gtk_widget_set_sensitive(self->apply, !failed);
    if (operation && operation != before) {
        gtk_widget_activate_action(GTK_WIDGET(self), "win.reveal-inspector", NULL);
        /* Enter must apply, and a switch or a list would keep it. */
        if (!bt_form_focus_values(self->form))
            gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-pane", NULL);
    }
}

static void bt_tool_options_class_init(BtToolOptionsClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    BT_PANEL_CLASS(class)->changed = changed;
    BT_PANEL_CLASS(class)->works_unseen = true;
    g_type_ensure(BT_TYPE_FORM);
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/tool-options.ui");
    gtk_widget_class_bind_template_child(widget_class, BtToolOptions, title);
    gtk_widget_class_bind_template_child(widget_class, BtToolOptions, help);
    gtk_widget_class_bind_template_child(widget_class, BtToolOptions, note);
    gtk_widget_class_bind_template_child(widget_class, BtToolOptions, form);
    gtk_widget_class_bind_template_child(widget_class, BtToolOptions, buttons);
    gtk_widget_class_bind_template_child(widget_class, BtToolOptions, apply);
    gtk_widget_class_bind_template_callback(widget_class, on_edited);
    gtk_widget_class_bind_template_callback(widget_class, on_apply);
    gtk_widget_class_bind_template_callback(widget_class, on_cancel);
}

static void bt_tool_options_init(BtToolOptions *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bt_form_set_live(self->form);
}
