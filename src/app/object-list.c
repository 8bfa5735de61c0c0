#include "app/object-list.h"

#include <glib/gi18n.h>

#include "app/accessibility.h"
#include "app/command-menus.h"
#include "app/object-drag.h"
#include "app/object-row.h"
#include "tools/commands.h"
#include "tools/construction-tool.h"

struct _BtObjectList {
    BtPanel parent;
    GtkWidget *view;
    GtkScrolledWindow *scroller;
    BtObjectTree *tree; /* of the committed document */
    GtkStringList *ids; /* of its rows */
    GtkSelectionModel *model;
    GHashTable *rows; /* the set of BtObjectRows that show an object */
    bool showing;     /* the model is being set from the editor */
    bool choosing;    /* the editor is being set from the model */
};

G_DEFINE_FINAL_TYPE(BtObjectList, bt_object_list, BT_TYPE_PANEL)

static void on_setup(BtObjectList *self, GtkListItem *item)
{
    BtPanel *row = g_object_new(BT_TYPE_OBJECT_ROW, NULL);
    bt_panel_attach(row, bt_panel_editor(BT_PANEL(self)));
    gtk_list_item_set_child(item, GTK_WIDGET(row));
}

static void on_bind(BtObjectList *self, GtkListItem *item)
{
    BtObjectRow *row = BT_OBJECT_ROW(gtk_list_item_get_child(item));
    const char *id = gtk_string_object_get_string(gtk_list_item_get_item(item));
    bt_object_row_set_id(row, self->tree, id);
    bt_widget_name(gtk_widget_get_parent(GTK_WIDGET(row)), id);
    g_hash_table_add(self->rows, row);
}

static void on_unbind(BtObjectList *self, GtkListItem *item)
{
    BtObjectRow *row = BT_OBJECT_ROW(gtk_list_item_get_child(item));
    g_hash_table_remove(self->rows, row);
    bt_object_row_set_id(row, self->tree, NULL);
}

static const BtTreePlace *place_of(BtObjectList *self, const char *id)
{
    return &self->tree->places[bt_document_find(self->tree->document, id)];
}

/* Rows that stay selected keep their turn, since a construction takes its inputs in that order. */
static BtSelection *chosen_objects(BtObjectList *self, const BtSelection *before)
{
    BtSelection *selection = bt_selection_new();
    g_autoptr(GtkBitset) chosen = gtk_selection_model_get_selection(self->model);
    for (int i = 0; i < bt_selection_count(before); i++) {
        int row = place_of(self, bt_selection_get(before, i)->id)->row;
        if (row >= 0 && gtk_bitset_contains(chosen, row))
            bt_selection_add(selection, bt_selection_get(before, i)->id);
    }
    GtkBitsetIter iter;
    guint index;
    for (bool more = gtk_bitset_iter_init_first(&iter, chosen, &index); more;
         more = gtk_bitset_iter_next(&iter, &index))
        bt_selection_add(selection, gtk_string_list_get_string(self->ids, index));
    return selection;
}

static gboolean focus_pane(gpointer list)
{
    gtk_widget_activate_action(list, "win.focus-pane", NULL);
    return G_SOURCE_REMOVE;
}

static void on_selection_changed(BtObjectList *self)
{
    if (self->showing)
        return;
    BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    g_autoptr(BtSelection) selection = chosen_objects(self, editor->selection);
    self->choosing = true;
    if (bt_tool_takes_inputs(editor->tool)) {
        for (int i = 0; i < bt_selection_count(selection); i++)
            bt_editor_offer_input(editor, bt_selection_get(selection, i)->id);
        bt_panel_changed(BT_PANEL(self), BT_CHANGED_SELECTION);
        /* Enter must apply the form, and a row would keep it. */
        g_idle_add_full(G_PRIORITY_DEFAULT_IDLE, focus_pane, g_object_ref(self), g_object_unref);
    } else {
        bt_editor_choose(editor, g_steal_pointer(&selection));
    }
    self->choosing = false;
}

void bt_object_list_rename(BtObjectList *self)
{
    BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    if (bt_tool_takes_inputs(editor->tool))
        return;
    if (bt_selection_count(editor->selection) != 1) {
        bt_editor_say(editor, _("Select one object to rename"));
        return;
    }
    const char *id = bt_selection_get(editor->selection, 0)->id;
    bt_panel_changed(BT_PANEL(self), BT_CHANGED_SELECTION);
    GHashTableIter iter;
    BtObjectRow *row;
    g_hash_table_iter_init(&iter, self->rows);
    while (g_hash_table_iter_next(&iter, (gpointer *)&row, NULL)) {
        if (g_str_equal(bt_object_row_id(row), id)) {
            bt_object_row_rename(row);
            return;
        }
    }
}

/* Replaces only the run of rows that differs, so that the list keeps its place. */
static void show_rows(BtObjectList *self)
{
    const BtObjectTree *tree = self->tree;
    int start = 0, old_end = (int)g_list_model_get_n_items(G_LIST_MODEL(self->ids)),
        new_end = (int)tree->rows->len;
    while (start < MIN(old_end, new_end) &&
           g_str_equal(gtk_string_list_get_string(self->ids, start), bt_object_tree_object(tree, start)->id))
        start++;
    while (start < MIN(old_end, new_end) && g_str_equal(gtk_string_list_get_string(self->ids, old_end - 1),
                                                        bt_object_tree_object(tree, new_end - 1)->id)) {
        old_end--;
        new_end--;
    }
    g_autofree const char **added = g_new0(const char *, new_end - start + 1);
    for (int i = start; i < new_end; i++)
        added[i - start] = bt_object_tree_object(tree, i)->id;
    gtk_string_list_splice(self->ids, start, old_end - start, added);
}

static void refresh_rows(BtObjectList *self)
{
    GHashTableIter iter;
    BtPanel *row;
    g_hash_table_iter_init(&iter, self->rows);
    while (g_hash_table_iter_next(&iter, (gpointer *)&row, NULL))
        bt_panel_changed(row, BT_CHANGED_HISTORY);
}

static void show_selection(BtObjectList *self, const BtEditor *editor, bool scroll)
{
    g_autoptr(GtkBitset) chosen = gtk_bitset_new_empty();
    g_autoptr(GtkBitset) all = gtk_bitset_new_range(0, self->tree->rows->len);
    for (int i = 0; i < bt_selection_count(editor->selection); i++) {
        int row = place_of(self, bt_selection_get(editor->selection, i)->id)->row;
        if (row >= 0)
            gtk_bitset_add(chosen, row);
    }
    gtk_selection_model_set_selection(self->model, chosen, all);
    if (scroll && !gtk_bitset_is_empty(chosen))
        gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", gtk_bitset_get_minimum(chosen));
}

static void changed(BtPanel *panel, BtChange change)
{
    BtObjectList *self = BT_OBJECT_LIST(panel);
    const BtEditor *editor = bt_panel_editor(panel);
    if ((change & BT_CHANGED_TOOL) && !(change & BT_CHANGED_HISTORY))
        refresh_rows(self);
    if (!(change & (BT_CHANGED_HISTORY | BT_CHANGED_SELECTION)))
        return;
    bool chosen_elsewhere = (change & BT_CHANGED_SELECTION) && !self->choosing;
    bt_object_tree_show(self->tree, editor->committed->document);
    bool unfolded = chosen_elsewhere && bt_object_tree_reveal(self->tree, editor->selection);
    self->showing = true;
    if (unfolded || (change & BT_CHANGED_HISTORY)) {
        show_rows(self);
        refresh_rows(self);
    }
    show_selection(self, editor, chosen_elsewhere);
    self->showing = false;
}

static void fold(BtObjectList *self, const char *id, bool folded)
{
    bt_object_tree_fold(self->tree, id, folded);
    changed(BT_PANEL(self), BT_CHANGED_HISTORY);
}

static void toggle_fold(GtkWidget *widget, G_GNUC_UNUSED const char *action, GVariant *target)
{
    BtObjectList *self = BT_OBJECT_LIST(widget);
    const char *id = g_variant_get_string(target, NULL);
    fold(self, id, !place_of(self, id)->folded);
}

static gboolean on_key(BtObjectList *self, guint key, G_GNUC_UNUSED guint code, GdkModifierType state)
{
    const BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    const BtSelection *selection = editor->selection;
    if (GTK_IS_EDITABLE(gtk_root_get_focus(gtk_widget_get_root(self->view))))
        return GDK_EVENT_PROPAGATE;
    /* With the pointer on a pane, Home is meant for that and not for the first row. */
    if (key == GDK_KEY_Home && editor->has_pointer)
        return state & GDK_SHIFT_MASK ? gtk_widget_activate_action(self->view, "win.frame-everywhere", NULL)
                                      : gtk_widget_activate_action(self->view, "win.frame", "s", "");
    if ((key != GDK_KEY_Left && key != GDK_KEY_Right) || (state & GDK_ALT_MASK) ||
        bt_selection_count(selection) != 1)
        return GDK_EVENT_PROPAGATE;
    fold(self, bt_selection_get(selection, 0)->id, key == GDK_KEY_Left);
    return GDK_EVENT_STOP;
}

/* The menu acts on the selection, so a row that is not in it becomes it. */
static void on_menu(BtObjectList *self, G_GNUC_UNUSED int clicks, double x, double y)
{
    BtEditor *editor = bt_panel_editor(BT_PANEL(self));
    g_autofree char *id = g_strdup(bt_object_row_id_at(self->view, x, y));
    if (id && (!bt_selection_find(editor->selection, id) || editor->selection->n_points > 0)) {
        BtSelection *selection = bt_selection_new();
        bt_selection_add(selection, id);
        bt_editor_choose(editor, selection);
    }
    bt_context_menu_open(gtk_widget_get_parent(GTK_WIDGET(self)), self->view, bt_vec2(x, y));
}

static void finalize(GObject *object)
{
    g_hash_table_unref(BT_OBJECT_LIST(object)->rows);
    bt_object_tree_free(BT_OBJECT_LIST(object)->tree);
    G_OBJECT_CLASS(bt_object_list_parent_class)->finalize(object);
}

static void bt_object_list_class_init(BtObjectListClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    BT_PANEL_CLASS(class)->changed = changed;
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/object-list.ui");
    gtk_widget_class_bind_template_child(widget_class, BtObjectList, view);
    gtk_widget_class_bind_template_child(widget_class, BtObjectList, ids);
    gtk_widget_class_bind_template_child(widget_class, BtObjectList, model);
    gtk_widget_class_bind_template_child(widget_class, BtObjectList, scroller);
    gtk_widget_class_install_action(widget_class, "tree.fold", "s", toggle_fold);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
    gtk_widget_class_bind_template_callback(widget_class, on_menu);
    gtk_widget_class_bind_template_callback(widget_class, on_setup);
    gtk_widget_class_bind_template_callback(widget_class, on_bind);
    gtk_widget_class_bind_template_callback(widget_class, on_unbind);
    gtk_widget_class_bind_template_callback(widget_class, on_selection_changed);
    gtk_widget_class_bind_template_callback(widget_class, bt_object_list_rename);
}

static void bt_object_list_init(BtObjectList *self)
{
    self->rows = g_hash_table_new(NULL, NULL);
    self->tree = bt_object_tree_new();
    gtk_widget_init_template(GTK_WIDGET(self));
    bt_object_list_take_drags(BT_PANEL(self), self->scroller, self->rows);
}
