/* The commands for background pictures. */
#include "app/window-private.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/picture-editor.h"
#include "tools/picture-commands.h"

void bt_main_window_add_picture(GtkWindow *window, GFile *file)
{
    BtMainWindow *self = BT_MAIN_WINDOW(window);
    BtProjection view = bt_editor_projection(self->editor, BT_PANE_CANVAS, bt_canvas_size(self->canvas));
    g_autofree char *path = bt_file_path(file);
    g_autoptr(GError) error = NULL;
    if (!bt_editor_add_picture(self->editor, path, &view, &error))
        bt_main_window_say(self, error->message);
}

static void on_replacement_chosen(GtkWindow *window, GFile *file)
{
    BtMainWindow *self = BT_MAIN_WINDOW(window);
    g_autofree char *path = bt_file_path(file);
    g_autoptr(GError) error = NULL;
    if (bt_editor_selected_picture(self->editor) && !bt_editor_replace_picture(self->editor, path, &error))
        bt_main_window_say(self, error->message);
}

static void choose_picture(BtMainWindow *self, BtFileChosen chosen)
{
    g_auto(GStrv) endings = bt_bitmap_endings();
    bt_dialog_open(
        GTK_WINDOW(self),
        &(BtFileQuestion){_("Choose a Picture"), _("Pictures"), (const char *const *)endings, self->folder},
        chosen);
}

BT_WINDOW_ACTION(add_picture)
{
    choose_picture(window, bt_main_window_add_picture);
}

BT_WINDOW_ACTION(replace_picture)
{
    choose_picture(window, on_replacement_chosen);
}

static void init(BtMainWindow *self)
{
    bt_main_window_add_panel(self, self->sections, BT_TYPE_PICTURE_EDITOR);
}

static const BtCommand commands[] = {
    {BT_SECTION_ADD, "win.add-picture", NULL, N_("Background Picture…"), "<Control>b",
     N_("Place an image to trace over"), "bt-picture-symbolic"},
};

static const GActionEntry actions[] = {
    {"add-picture", add_picture},
    {"replace-picture", replace_picture},
};

const BtFeature bt_picture_feature = {BT_FEATURE(commands, actions), .init = init};
