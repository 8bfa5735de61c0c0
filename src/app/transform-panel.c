#include "app/transform-panel.h"

#include <glib/gi18n.h>

#include "app/matrix-view.h"
#include "app/placement-editor.h"
#include "app/step-row.h"
#include "geom/number.h"
#include "tools/transforming.h"

struct _BtTransformPanel {
    BtPanel parent;
    GtkExpander *expander;
    GtkLabel *summary, *error;
    BtPanel *placement;
    GtkBox *steps;
    GtkWidget *result, *apply;
    BtMatrixView *matrix;
    BtPlane plane; /* of the canvas that was last in use */
    bool is_stale; /* the selection has changed during a gesture, which must not wait for it to be measured */
};

G_DEFINE_FINAL_TYPE(BtTransformPanel, bt_transform_panel, BT_TYPE_PANEL)

static void on_apply(BtTransformPanel *self)
{
    bt_editor_key(bt_panel_editor(BT_PANEL(self)), BT_KEY_ENTER);
}

static void on_cancel(BtTransformPanel *self)
{
    bt_editor_key(bt_panel_editor(BT_PANEL(self)), BT_KEY_ESCAPE);
}

/* Spare rows are only hidden, since one may be handling the click that has made it spare. */
static void show_steps(BtTransformPanel *self, BtEditor *editor, int count)
{
    GtkWidget *row = gtk_widget_get_first_child(GTK_WIDGET(self->steps));
    for (int i = 0; row || i < count; i++) {
        if (!row) {
            row = bt_step_row_new(editor, i);
            gtk_box_append(self->steps, row);
        }
        bt_step_row_update(BT_STEP_ROW(row));
        row = gtk_widget_get_next_sibling(row);
    }
}

static void show_stack(BtTransformPanel *self, BtEditor *editor)
{
    const BtStack *stack = bt_editor_stack(editor);
    gtk_widget_set_visible(GTK_WIDGET(self->placement), !stack);
    gtk_widget_set_visible(GTK_WIDGET(self->steps), stack != NULL);
    gtk_widget_set_visible(self->result, stack != NULL);
    show_steps(self, editor, stack ? stack->count : 0);
    if (!stack)
        return;
    bt_matrix_view_show(self->matrix, &stack->map, self->plane);
    gtk_label_set_text(self->error, stack->error ? stack->error->message : "");
    gtk_widget_set_visible(GTK_WIDGET(self->error), stack->error != NULL);
    gtk_widget_set_sensitive(self->apply, !stack->error);
}

static void show_size(BtTransformPanel *self, const BtEditor *editor)
{
    BtVec3 size = bt_extent_size(bt_editor_extent(editor));
    g_autoptr(GString) text = g_string_new(NULL);
    bool is_crowded = size.x > 0 && size.y > 0 && size.z > 0;
    const char *times = is_crowded ? "×" : " × ";
    for (int i = 0; i < 3; i++) {
        double length = bt_vec3_get(size, i);
        if (length > 0)
            g_string_append_printf(text, "%s%s", text->len ? times : "",
                                   bt_number_rounded(length, is_crowded && length < 1000 ? 3 : 4).text);
    }
    gtk_label_set_text(self->summary, text->str);
    bt_panel_changed(self->placement, BT_CHANGED_SELECTION);
}

static void changed(BtPanel *panel, BtChange change)
{
    BtTransformPanel *self = BT_TRANSFORM_PANEL(panel);
    BtEditor *editor = bt_panel_editor(panel);
    if (editor->has_pointer && bt_pane_is_canvas(editor->pointer.pane))
        self->plane = bt_projection_plane(&editor->pointer.projection);
    else if (change & BT_CHANGED_WINDOW)
        self->plane =
            bt_views_get(&editor->views,
                         bt_pane_is_canvas(editor->pointer.pane) ? editor->pointer.pane : BT_PANE_CANVAS)
                .plane;
    if (change & (BT_CHANGED_SELECTION | BT_CHANGED_HISTORY | BT_CHANGED_TOOL)) {
        gtk_widget_set_visible(GTK_WIDGET(self),
                               bt_selection_count(editor->selection) > 0 && bt_editor_is_selecting(editor));
        show_stack(self, editor);
        self->is_stale = true;
    }
    if (self->is_stale && !editor->tool->busy) {
        self->is_stale = false;
        show_size(self, editor);
    }
}

bool bt_transform_panel_is_unfolded(BtTransformPanel *self)
{
    return gtk_expander_get_expanded(self->expander);
}

void bt_transform_panel_unfold(BtTransformPanel *self, bool unfolded)
{
    gtk_expander_set_expanded(self->expander, unfolded);
}

static void attached(BtPanel *panel)
{
    bt_panel_attach(BT_TRANSFORM_PANEL(panel)->placement, bt_panel_editor(panel));
}

static void bt_transform_panel_class_init(BtTransformPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    BT_PANEL_CLASS(class)->attached = attached;
    BT_PANEL_CLASS(class)->changed = changed;
    g_type_ensure(BT_TYPE_MATRIX_VIEW);
    g_type_ensure(BT_TYPE_PLACEMENT_EDITOR);
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/transform-panel.ui");
    gtk_widget_class_bind_template_child(widget_class, BtTransformPanel, expander);
    gtk_widget_class_bind_template_child(widget_class, BtTransformPanel, summary);
    gtk_widget_class_bind_template_child(widget_class, BtTransformPanel, error);
    gtk_widget_class_bind_template_child(widget_class, BtTransformPanel, placement);
    gtk_widget_class_bind_template_child(widget_class, BtTransformPanel, steps);
    gtk_widget_class_bind_template_child(widget_class, BtTransformPanel, result);
    gtk_widget_class_bind_template_child(widget_class, BtTransformPanel, apply);
    gtk_widget_class_bind_template_child(widget_class, BtTransformPanel, matrix);
    gtk_widget_class_bind_template_callback(widget_class, on_apply);
    gtk_widget_class_bind_template_callback(widget_class, on_cancel);
}

static void bt_transform_panel_init(BtTransformPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
