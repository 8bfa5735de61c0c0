/* The mapping window's menus and buttons, and exporting its drawing. */
#include "app/mapping-private.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "output/draw.h"

#define MAPPING_ACTION(name) \
    static void name(G_GNUC_UNUSED GSimpleAction *action, G_GNUC_UNUSED GVariant *target, gpointer window)

typedef struct {
    BtScene *scene;
    BtSheetPlan plan;
    char *path;
} Export;

static void export_free(Export *export)
{
    bt_scene_unref(export->scene);
    g_free(export->path);
    g_free(export);
}

static void export_in_thread(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                             G_GNUC_UNUSED GCancellable *cancellable)
{
    const Export *export = data;
    GError *error = NULL;
    if (bt_draw_to_file(export->scene, &export->plan, export->path, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void on_exported(GObject *window, GAsyncResult *result, gpointer held)
{
    g_autoptr(GApplication) application = held;
    g_application_release(application);
    const Export *export = g_task_get_task_data(G_TASK(result));
    g_autoptr(GError) error = NULL;
    g_autofree char *name = g_filename_display_basename(export->path);
    g_autofree char *text = g_strdup_printf(_("Exported “%s”"), name);
    bool done = g_task_propagate_boolean(G_TASK(result), &error);
    if (!gtk_widget_get_realized(GTK_WIDGET(window)))
        return; /* the model has been closed */
    if (done)
        bt_mapping_window_say(BT_MAPPING_WINDOW(window), text, false);
    else
        bt_dialog_error(GTK_WINDOW(window), _("Could Not Export"), error->message);
}

static void on_file_chosen(GtkWindow *window, GFile *file)
{
    BtMappingWindow *self = BT_MAPPING_WINDOW(window);
    Export *export = g_new(Export, 1);
    *export = (Export){bt_scene_ref(self->board.editor->committed), bt_board_plan(&self->board),
                       bt_file_path(file)};
    bt_mapping_window_say(self, _("Exporting…"), false);
    g_application_hold(g_application_get_default());
    g_autoptr(GTask) task = g_task_new(self, NULL, on_exported, g_object_ref(g_application_get_default()));
    g_task_set_task_data(task, export, (GDestroyNotify)export_free);
    g_task_run_in_thread(task, export_in_thread);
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
    bool *shows = BT_MAPPING_WINDOW(window)->board.sheet.shows;
    for (BtShow show = 0; show < BT_N_SHOWS; show++)
        if (g_str_equal(bt_show_choices[show].word, g_action_get_name(G_ACTION(action)))) {
            shows[show] = !shows[show];
            g_simple_action_set_state(action, g_variant_new_boolean(shows[show]));
        }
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
        {"export", export_drawing},          {"view", choose_view, "s", "''"}, {"frame", frame},
        {"full-screen", toggle_full_screen}, {"fit", choose_fit, "s", "''"},
    };
    self->actions = insert_group(self, "mapping", own, G_N_ELEMENTS(own));
    g_object_unref(insert_group(self, "win", &(GActionEntry){"say", say, "s"}, 1));

    GActionEntry shows[BT_N_SHOWS];
    for (BtShow show = 0; show < BT_N_SHOWS; show++) {
        const BtChoice *choice = &bt_show_choices[show];
        shows[show] =
            (GActionEntry){choice->word, toggle_show, NULL, self->board.sheet.shows[show] ? "true" : "false"};
        g_autofree char *action = g_strconcat("show.", choice->word, NULL);
        g_menu_append(self->show_menu, _(choice->label), action);
    }
    g_object_unref(insert_group(self, "show", shows, BT_N_SHOWS));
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

static void set_state(BtMappingWindow *self, const char *name, const char *state)
{
    g_simple_action_set_state(G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self->actions), name)),
                              g_variant_new_string(state));
}

void bt_mapping_window_show_choices(BtMappingWindow *self)
{
    const BtBoard *board = &self->board;
    const BtView *view = &board->sheet.view;
    const BtDocument *document = board->editor->committed->document;
    if (!self->listed || self->listed->views != document->views)
        list_named_views(self, document);
    const char *fit = board->sheet.stretch ? "stretch" : "equal";
    set_state(self, "fit", board->scale > 0 ? "true" : fit);
    set_state(self, "view", self->view_name);
    const char *label = view->is_camera ? _("Camera") : _(bt_plane_choices[view->plane].label);
    if (g_strcmp0(gtk_menu_button_get_label(self->view_button), label) != 0)
        gtk_menu_button_set_label(self->view_button, label);
}
