/* The mapping window's menus and buttons, and exporting its drawing. */
#include "app/mapping-private.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/drawing-export.h"

#define MAPPING_ACTION(name) \
    static void name(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *target, gpointer window)

static void tell(GtkWindow *window, const char *text)
{
    bt_mapping_window_say(BT_MAPPING_WINDOW(window), text, false);
}

static void on_file_chosen(GtkWindow *window, GFile *file)
{
    const BtBoard *board = &BT_MAPPING_WINDOW(window)->board;
    BtSheetPlan plan = bt_board_plan(board);
    tell(window, _("Exporting…"));
    bt_drawing_export(window, board->editor, &plan, file, tell);
}

MAPPING_ACTION(export_drawing)
{
    static const char *const endings[] = {"svg", "pdf", "png", NULL};
    BtMappingWindow *self = window;
    /* A field commits when it loses the focus. */
    gtk_widget_grab_focus(GTK_WIDGET(self->world_area));
    g_autofree char *name = g_strconcat(self->stem, self->board.sheet.page.is_paper ? ".pdf" : ".svg", NULL);
    bt_dialog_save(
        window,
        &(BtFileQuestion){_("Export Drawing"), _("SVG, PDF and PNG Drawings"), endings, self->folder, name},
        on_file_chosen);
}

MAPPING_ACTION(choose_view)
{
    BtMappingWindow *self = window;
    g_free(self->view_name);
    self->view_name = g_variant_dup_string(target, NULL);
    bt_board_choose_view(&self->board, self->view_name);
    bt_mapping_window_settle(self, NULL);
}

MAPPING_ACTION(frame)
{
    bt_board_frame(&BT_MAPPING_WINDOW(window)->board);
    bt_mapping_window_settle(window, NULL);
}

MAPPING_ACTION(choose_fit)
{
    BtBoard *board = &BT_MAPPING_WINDOW(window)->board;
    const char *fit = g_variant_get_string(target, NULL);
    g_autoptr(GError) error = NULL;
    if (!g_str_equal(fit, "true")) {
        board->scale = 0;
        board->sheet.stretch = g_str_equal(fit, "stretch");
    } else if (board->scale == 0) {
        bt_board_start_true_scale(board, &error);
    }
    bt_mapping_window_settle(window, error);
}

/* Each of these actions is named by its word. */
MAPPING_ACTION(toggle_show)
{
    BtBoard *board = &BT_MAPPING_WINDOW(window)->board;
    int show = bt_choices_find(bt_show_choices, g_action_get_name(G_ACTION(action)));
    bt_board_set_show(board, show, !board->sheet.shows[show]);
    bt_mapping_window_show_board(window);
}

MAPPING_ACTION(choose_hiding)
{
    BT_MAPPING_WINDOW(window)->board.sheet.hiding =
        bt_choices_find(bt_hiding_choices, g_variant_get_string(target, NULL));
    bt_mapping_window_show_board(window);
}

MAPPING_ACTION(toggle_fill)
{
    BtScanStyle *scan = &BT_MAPPING_WINDOW(window)->board.sheet.scan;
    scan->fills = !scan->fills;
    bt_mapping_window_show_board(window);
}

MAPPING_ACTION(toggle_full_screen)
{
    (gtk_window_is_fullscreen(window) ? gtk_window_unfullscreen : gtk_window_fullscreen)(window);
}

/* Number fields tell of their errors through this. */
MAPPING_ACTION(say)
{
    bt_mapping_window_say(window, g_variant_get_string(target, NULL), true);
}

static GSimpleActionGroup *insert_group(BtMappingWindow *self, const char *prefix,
                                        const GActionEntry *entries, int count)
{
    GSimpleActionGroup *group = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(group), entries, count, self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), prefix, G_ACTION_GROUP(group));
    return group;
}

void bt_mapping_window_add_actions(BtMappingWindow *self)
{
    static const GActionEntry own[] = {
        {"export", export_drawing},
        {"view", choose_view, "s", "''"},
        {"frame-all", frame},
        {"full-screen", toggle_full_screen},
        {"fit", choose_fit, "s", "''"},
        {"hiding", choose_hiding, "s", "''"},
        {"fill", toggle_fill, NULL, "false"},
    };
    self->actions = insert_group(self, "mapping", own, G_N_ELEMENTS(own));
    g_object_unref(insert_group(self, "win", &(GActionEntry){"say", say, "s"}, 1));

    g_autoptr(GMenu) hiding = g_menu_new(), own_parts = g_menu_new(), overlays = g_menu_new(),
                     analysis = g_menu_new();
    for (const BtChoice *choice = bt_hiding_choices; choice->word; choice++) {
        g_autofree char *action = g_strconcat("mapping.hiding::", choice->word, NULL);
        g_menu_append(hiding, _(choice->label), action);
    }
    for (BtShow show = 0; show < BT_N_SHOWS; show++) {
        const BtChoice *choice = &bt_show_choices[show];
        g_autofree char *action = g_strconcat("mapping.", choice->word, NULL);
        g_action_map_add_action_entries(G_ACTION_MAP(self->actions),
                                        &(GActionEntry){choice->word, toggle_show, NULL, "false"}, 1, self);
        g_menu_append(show < BT_SHOW_CONSTRUCTION ? own_parts
                      : show < BT_SHOW_COMBS      ? overlays
                                                  : analysis,
                      _(choice->label), action);
    }
    g_menu_append(own_parts, _("Filled Curves"), "mapping.fill");
    g_menu_append_section(self->show_menu, NULL, G_MENU_MODEL(hiding));
    g_menu_append_section(self->show_menu, NULL, G_MENU_MODEL(own_parts));
    g_menu_append_submenu(self->show_menu, _("From the Explain Panel"), G_MENU_MODEL(overlays));
    g_menu_append_submenu(self->show_menu, _("From the Analysis"), G_MENU_MODEL(analysis));
}

static void list_named_views(BtMappingWindow *self, const BtDocument *document)
{
    g_clear_pointer(&self->listed, bt_document_unref);
    self->listed = bt_document_ref(document);
    g_menu_remove_all(self->view_menu);
    for (int i = 0; i < document->n_views; i++) {
        const char *name = bt_record_word(document->views[i], "id");
        /* A menu takes a lone underscore for a mnemonic. */
        g_autoptr(GString) label = g_string_new(name);
        g_string_replace(label, "_", "__", 0);
        g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
        g_menu_item_set_action_and_target(item, "mapping.view", "s", name);
        g_menu_append_item(self->view_menu, item);
    }
}

static void set_state(BtMappingWindow *self, const char *name, GVariant *state)
{
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self->actions), name)),
                              state);
}

void bt_mapping_window_show_choices(BtMappingWindow *self)
{
    const BtBoard *board = &self->board;
    const BtView *view = &board->sheet.view;
    const BtDocument *document = board->editor->committed->document;
    if (!self->listed || self->listed->views != document->views)
        list_named_views(self, document);
    const char *fit = board->sheet.stretch ? "stretch" : "equal";
    set_state(self, "fit", g_variant_new_string(board->scale > 0 ? "true" : fit));
    set_state(self, "view", g_variant_new_string(self->view_name));
    set_state(self, "hiding", g_variant_new_string(bt_hiding_choices[board->sheet.hiding].word));
    set_state(self, "fill", g_variant_new_boolean(board->sheet.scan.fills));
    for (BtShow show = 0; show < BT_N_SHOWS; show++)
        set_state(self, bt_show_choices[show].word, g_variant_new_boolean(board->sheet.shows[show]));
    const char *label = view->is_camera ? _("Camera") : _(bt_plane_choices[view->plane].label);
    if (g_strcmp0(gtk_menu_button_get_label(self->view_button), label) != 0)
        gtk_menu_button_set_label(self->view_button, label);
}
