#include "app/step-row.h"

#include <glib/gi18n.h>

#include "app/form.h"
#include "app/panel.h"

struct _BtStepRow {
    GtkBox parent;
    GtkLabel *title;
    GtkWidget *earlier, *later, *remove;
    BtForm *form;
    BtEditor *editor;
    int index;
    const BtRecord *shown; /* the arguments in the form, only to compare with */
};

G_DEFINE_FINAL_TYPE(BtStepRow, bt_step_row, GTK_TYPE_BOX)

static void on_title(BtStepRow *self)
{
    bt_stack_open(self->editor, self->shown ? -1 : self->index);
}

static void on_earlier(BtStepRow *self)
{
    bt_stack_swap(self->editor, self->index, self->index - 1);
}

static void on_later(BtStepRow *self)
{
    bt_stack_swap(self->editor, self->index, self->index + 1);
}

static void on_remove(BtStepRow *self)
{
    bt_stack_remove(self->editor, self->index);
}

static void on_edited(BtStepRow *self, const BtFormEdit *edit)
{
    const BtStack *stack = bt_editor_stack(self->editor);
    /* A field also speaks as it loses the focus, when its step may have gone. */
    if (stack && stack->open == self->index && stack->steps[self->index].args == self->shown && edit->value)
        bt_stack_set(self->editor, self->index, edit->param->name, edit->value);
}

void bt_step_row_update(BtStepRow *self)
{
    const BtStack *stack = bt_editor_stack(self->editor);
    const BtTransformStep *step = stack && self->index < stack->count ? &stack->steps[self->index] : NULL;
    const BtRecord *args = step && stack->open == self->index ? step->args : NULL;
    BtUnits units = self->editor->committed->document->units;
    bool opens = args && args != self->shown;
    if (args != self->shown) {
        self->shown = NULL;
        bt_form_show(self->form, NULL, NULL, units);
    }
    self->shown = args;
    bt_form_show(self->form, args, bt_transform_param_is_own, units);
    gtk_widget_set_visible(GTK_WIDGET(self), step != NULL);
    if (!step)
        return;
    g_autofree char *summary = bt_step_describe(step);
    g_autofree char *title = g_strdup_printf("%d. %s", self->index + 1, summary);
    gtk_label_set_text(self->title, title);
    gtk_widget_set_sensitive(self->earlier, self->index > 0);
    gtk_widget_set_sensitive(self->later, self->index < stack->count - 1);
    if (opens)
        gtk_widget_child_focus(GTK_WIDGET(self->form), GTK_DIR_TAB_FORWARD);
}

/* Takes over `name`. */
static void name_button(GtkWidget *button, char *name)
{
    bt_widget_describe(button, name, name);
    g_free(name);
}

GtkWidget *bt_step_row_new(BtEditor *editor, int index)
{
    BtStepRow *self = g_object_new(BT_TYPE_STEP_ROW, NULL);
    self->editor = editor;
    self->index = index;
    name_button(self->earlier, g_strdup_printf(_("Do Step %d Earlier"), index + 1));
    name_button(self->later, g_strdup_printf(_("Do Step %d Later"), index + 1));
    name_button(self->remove, g_strdup_printf(_("Remove Step %d"), index + 1));
    return GTK_WIDGET(self);
}

static void bt_step_row_class_init(BtStepRowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    g_type_ensure(BT_TYPE_FORM);
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/step-row.ui");
    gtk_widget_class_bind_template_child(widget_class, BtStepRow, title);
    gtk_widget_class_bind_template_child(widget_class, BtStepRow, earlier);
    gtk_widget_class_bind_template_child(widget_class, BtStepRow, later);
    gtk_widget_class_bind_template_child(widget_class, BtStepRow, remove);
    gtk_widget_class_bind_template_child(widget_class, BtStepRow, form);
    gtk_widget_class_bind_template_callback(widget_class, on_title);
    gtk_widget_class_bind_template_callback(widget_class, on_earlier);
    gtk_widget_class_bind_template_callback(widget_class, on_later);
    gtk_widget_class_bind_template_callback(widget_class, on_remove);
    gtk_widget_class_bind_template_callback(widget_class, on_edited);
}

static void bt_step_row_init(BtStepRow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bt_form_set_live(self->form);
}
