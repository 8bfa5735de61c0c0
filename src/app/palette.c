#include "app/palette.h"

#include "app/accessibility.h"
#include "app/command-table.h"
#include "app/panel.h"

struct _BtPalette {
    GtkPopover parent;
    GtkEditable *entry;
    GtkListBox *list;
    GtkAdjustment *scroll;
    GArray *commands; /* BtCommand */
    GArray *shown;    /* indices into `commands`, by row */
};

G_DEFINE_FINAL_TYPE(BtPalette, bt_palette, GTK_TYPE_POPOVER)

typedef enum {
    MATCH_START,
    MATCH_LABEL,
    MATCH_HELP,
    MATCH_NONE,
} Match;

/* Chinese puts no spaces between words, and people differ on those round Latin letters. */
static bool contains_unspaced(const char *text, const char *query)
{
    g_autoptr(GString) unspaced = g_string_new(text);
    g_string_replace(unspaced, " ", "", 0);
    g_auto(GStrv) words = g_strsplit(query, " ", 0);
    for (char **word = words; *word; word++)
        if (!strstr(unspaced->str, *word))
            return false;
    return true;
}

static bool contains(const char *text, const char *query)
{
    if (!text)
        return false;
    /* Word by word finds "bez" in "Bézier". */
    g_autofree char *folded_text = g_utf8_casefold(text, -1), *folded_query = g_utf8_casefold(query, -1);
    return g_str_match_string(query, text, TRUE) || strstr(folded_text, folded_query) ||
           (!g_str_is_ascii(query) && contains_unspaced(folded_text, folded_query));
}

static Match match_texts(const char *section, const char *label, const char *target, const char *help,
                         const char *query)
{
    if (g_ascii_strncasecmp(label, query, strlen(query)) == 0)
        return MATCH_START;
    g_autofree char *name = g_strjoin(" ", section, label, target, NULL);
    if (contains(name, query))
        return MATCH_LABEL;
    return contains(help, query) ? MATCH_HELP : MATCH_NONE;
}

/* The English finds a command in any language, so that the manual can be followed. */
static Match match(const BtCommand *command, const char *query)
{
    Match shown = match_texts(bt_section_label(command->section), command->label, command->target,
                              command->help, query);
    Match english = match_texts(command->english.section, command->english.label, command->target,
                                command->english.help, query);
    return MIN(shown, english);
}

static GtkWidget *row_new(const BtCommand *command)
{
    g_autofree char *key = bt_command_shortcut_label(command);
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", command->label, "xalign", 0.0, NULL);
    GtkWidget *help = g_object_new(GTK_TYPE_LABEL, "label", command->help, "xalign", 0.0, "hexpand", TRUE,
                                   "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
    GtkWidget *shortcut = gtk_label_new(key);
    gtk_widget_add_css_class(help, "dim-label");
    gtk_widget_add_css_class(help, "caption");
    gtk_widget_add_css_class(shortcut, "dim-label");
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    gtk_box_append(GTK_BOX(box), label);
    gtk_box_append(GTK_BOX(box), help);
    gtk_box_append(GTK_BOX(box), shortcut);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "focusable", FALSE, NULL);
    bt_widget_name(row, command->label);
    return row;
}

static void select_row(BtPalette *self, int index)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, index);
    graphene_rect_t bounds;
    if (!row)
        return;
    gtk_list_box_select_row(self->list, row);
    if (gtk_widget_compute_bounds(GTK_WIDGET(row), GTK_WIDGET(self->list), &bounds))
        gtk_adjustment_clamp_page(self->scroll, bounds.origin.y, bounds.origin.y + bounds.size.height);
}

static void on_search(BtPalette *self)
{
    GtkListBoxRow *row;
    while ((row = gtk_list_box_get_row_at_index(self->list, 0)))
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    g_array_set_size(self->shown, 0);
    for (Match rank = 0; rank < MATCH_NONE; rank++) {
        for (guint i = 0; i < self->commands->len; i++) {
            const BtCommand *command = &g_array_index(self->commands, BtCommand, i);
            if (match(command, gtk_editable_get_text(self->entry)) == rank &&
                !g_str_equal(command->action, "win.palette")) {
                gtk_list_box_append(self->list, row_new(command));
                g_array_append_val(self->shown, i);
            }
        }
    }
    select_row(self, 0);
}

static void on_show(BtPalette *self)
{
    gtk_editable_set_text(self->entry, "");
    on_search(self);
    gtk_widget_grab_focus(GTK_WIDGET(self->entry));
}

static void on_row_activated(BtPalette *self, GtkListBoxRow *row)
{
    guint index = g_array_index(self->shown, guint, gtk_list_box_row_get_index(row));
    gtk_popover_popdown(GTK_POPOVER(self));
    gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-pane", NULL);
    bt_command_activate(&g_array_index(self->commands, BtCommand, index), GTK_WIDGET(self));
}

static void on_enter(BtPalette *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    if (row)
        on_row_activated(self, row);
}

static gboolean on_key(BtPalette *self, guint key)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    if (!row || (key != GDK_KEY_Up && key != GDK_KEY_Down))
        return GDK_EVENT_PROPAGATE;
    select_row(self, MAX(gtk_list_box_row_get_index(row) + (key == GDK_KEY_Up ? -1 : 1), 0));
    return GDK_EVENT_STOP;
}

static void finalize(GObject *object)
{
    g_array_unref(BT_PALETTE(object)->commands);
    g_array_unref(BT_PALETTE(object)->shown);
    G_OBJECT_CLASS(bt_palette_parent_class)->finalize(object);
}

static void bt_palette_class_init(BtPaletteClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/palette.ui");
    gtk_widget_class_bind_template_child(widget_class, BtPalette, entry);
    gtk_widget_class_bind_template_child(widget_class, BtPalette, list);
    gtk_widget_class_bind_template_child(widget_class, BtPalette, scroll);
    gtk_widget_class_bind_template_callback(widget_class, on_search);
    gtk_widget_class_bind_template_callback(widget_class, on_show);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_enter);
    gtk_widget_class_bind_template_callback(widget_class, on_key);
    gtk_widget_class_bind_template_callback(widget_class, gtk_popover_popdown);
}

static void bt_palette_init(BtPalette *self)
{
    self->commands = bt_commands_list();
    self->shown = g_array_new(FALSE, FALSE, sizeof(guint));
    gtk_widget_init_template(GTK_WIDGET(self));
}
