#include "app/dialogs.h"

#include <glib/gi18n.h>

#include "app/accessibility.h"

#define MOST_WARNINGS 6

typedef struct {
    GtkWindow *parent;
    BtFileChosen chosen;
    GStrv endings; /* NULL when opening */
    GFile *file;
} Choice;

static void present(GtkWindow *dialog)
{
    bt_widget_name_buttons(GTK_WIDGET(dialog));
    gtk_window_present(dialog);
}

static void choice_free(Choice *choice)
{
    g_object_unref(choice->parent);
    g_strfreev(choice->endings);
    g_clear_object(&choice->file);
    g_free(choice);
}

static void on_replace_response(G_GNUC_UNUSED AdwMessageDialog *dialog, const char *response, Choice *choice)
{
    if (g_str_equal(response, "replace"))
        choice->chosen(choice->parent, choice->file);
    choice_free(choice);
}

static void ask_to_replace(Choice *choice, const char *name)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(choice->parent, _("Replace File?"), NULL));
    adw_message_dialog_format_body(dialog, _("A file named “%s” already exists."), name);
    adw_message_dialog_add_responses(dialog, "close", _("_Cancel"), "replace", _("_Replace"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "replace", ADW_RESPONSE_DESTRUCTIVE);
    g_signal_connect(dialog, "response", G_CALLBACK(on_replace_response), choice);
    present(GTK_WINDOW(dialog));
}

void bt_dialog_replace(GtkWindow *parent, const char *name, GFile *file, BtFileChosen chosen)
{
    Choice *choice = g_new(Choice, 1);
    *choice = (Choice){g_object_ref(parent), chosen, .file = g_object_ref(file)};
    ask_to_replace(choice, name);
}

bool bt_name_has_ending(const char *name, GStrv endings)
{
    const char *dot = strrchr(name, '.');
    g_autofree char *ending = g_ascii_strdown(dot ? dot + 1 : "", -1);
    return g_strv_contains((const char *const *)endings, ending);
}

static void on_chooser_response(GtkFileChooserNative *held, int response, Choice *choice)
{
    g_autoptr(GtkFileChooserNative) chooser = held;
    choice->file =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file(GTK_FILE_CHOOSER(chooser)) : NULL;
    g_autofree char *name = choice->file ? g_file_get_basename(choice->file) : NULL;
    if (name && choice->endings && !bt_name_has_ending(name, choice->endings)) {
        g_autofree char *full_name = g_strconcat(name, ".", choice->endings[0], NULL);
        g_autoptr(GFile) folder = g_file_get_parent(choice->file);
        g_object_unref(choice->file);
        choice->file = g_file_get_child(folder, full_name);
        if (g_file_query_exists(choice->file, NULL)) {
            g_autofree char *shown = g_filename_display_name(full_name);
            ask_to_replace(choice, shown);
            return;
        }
    }
    if (choice->file)
        choice->chosen(choice->parent, choice->file);
    choice_free(choice);
}

static void choose_file(GtkWindow *parent, const BtFileQuestion *question, bool saves, BtFileChosen chosen)
{
    GtkFileChooserNative *native = gtk_file_chooser_native_new(
        question->title, parent, saves ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
        NULL);
    GtkFileChooser *chooser = GTK_FILE_CHOOSER(native);
    g_autoptr(GtkFileFilter) filter = gtk_file_filter_new();
    gtk_file_filter_set_name(filter, question->kind);
    for (const char *const *ending = question->endings; *ending; ending++)
        gtk_file_filter_add_suffix(filter, *ending);
    gtk_file_chooser_add_filter(chooser, filter);
    if (question->folder)
        gtk_file_chooser_set_current_folder(chooser, question->folder, NULL);
    if (saves)
        gtk_file_chooser_set_current_name(chooser, question->name);

    Choice *choice = g_new(Choice, 1);
    *choice = (Choice){g_object_ref(parent), chosen, saves ? g_strdupv((GStrv)question->endings) : NULL};
    g_signal_connect(native, "response", G_CALLBACK(on_chooser_response), choice);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(native), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(native));
}

void bt_dialog_open(GtkWindow *parent, const BtFileQuestion *question, BtFileChosen chosen)
{
    choose_file(parent, question, false, chosen);
}

void bt_dialog_save(GtkWindow *parent, const BtFileQuestion *question, BtFileChosen chosen)
{
    choose_file(parent, question, true, chosen);
}

typedef struct {
    GtkWindow *parent;
    BtAnswered answered;
} Asking;

static const char *const responses[BT_N_ANSWERS] = {"close", "destroy", "keep"};

static void on_answer(GtkWindow *dialog, const char *response, Asking *held)
{
    g_autofree Asking *asking = held;
    g_autoptr(GtkWindow) parent = asking->parent;
    /* The answer may close the parent, which would destroy the dialog under its own signal. */
    gtk_window_set_transient_for(dialog, NULL);
    BtAnswer answer = BT_ANSWER_KEEP;
    while (answer > BT_ANSWER_CANCEL && !g_str_equal(response, responses[answer]))
        answer--;
    asking->answered(parent, answer);
}

void bt_dialog_ask(GtkWindow *parent, const BtQuestion *question, BtAnswered answered)
{
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, question->heading, question->body));
    for (BtAnswer answer = 0; answer < BT_N_ANSWERS; answer++)
        adw_message_dialog_add_response(dialog, responses[answer], question->labels[answer]);
    adw_message_dialog_set_response_appearance(dialog, responses[BT_ANSWER_DESTROY],
                                               ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, responses[BT_ANSWER_KEEP], ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, responses[BT_ANSWER_KEEP]);
    Asking asking = {g_object_ref(parent), answered};
    g_signal_connect(dialog, "response", G_CALLBACK(on_answer), g_memdup2(&asking, sizeof asking));
    present(GTK_WINDOW(dialog));
}

void bt_dialog_error(GtkWindow *parent, const char *heading, const char *cause)
{
    g_autofree char *text = g_utf8_make_valid(cause, -1);
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(adw_message_dialog_new(parent, heading, text));
    adw_message_dialog_add_response(dialog, "close", _("_Close"));
    adw_message_dialog_set_default_response(dialog, "close");
    present(GTK_WINDOW(dialog));
}

void bt_dialog_conclude(GtkWindow *dialog, const char *done, const GPtrArray *warnings)
{
    g_autoptr(GString) text = g_string_new(done);
    for (guint i = 0; i < MIN(warnings->len, MOST_WARNINGS); i++)
        g_string_append_printf(text, "\n%s", (const char *)warnings->pdata[i]);
    if (warnings->len > MOST_WARNINGS) {
        guint more = warnings->len - MOST_WARNINGS;
        g_string_append_c(text, '\n');
        g_string_append_printf(text, ngettext("and %u more", "and %u more", more), more);
    }
    gtk_widget_activate_action(GTK_WIDGET(gtk_window_get_transient_for(dialog)),
                               warnings->len > 0 ? "win.warn" : "win.say", "s", text->str);
    gtk_window_close(dialog);
}

void bt_dialog_about(GtkWindow *parent)
{
    present(g_object_new(
        ADW_TYPE_ABOUT_WINDOW, "transient-for", parent, "application-name", _("Batten"), "application-icon",
        BT_APP_ID, "version", BT_VERSION, "license-type", GTK_LICENSE_MIT_X11, "comments",
        _("An editor for Bézier and B-spline curves and surfaces, named after the thin strip "
          "that a boat builder bends through points to draw a fair curve."),
        NULL));
}

char *bt_file_path(GFile *file)
{
    char *path = g_file_get_path(file);
    return path ? path : g_file_get_uri(file);
}
