/* The command that opens the preferences, and their way from the settings to the editor. */
#include "app/window-private.h"

#include "app/preferences-window.h"

BT_WINDOW_ACTION(show_preferences)
{
    bt_preferences_window_show(window);
}

static void repaint(BtMainWindow *self)
{
    bt_editor_changed(self->editor, BT_CHANGED_PREFERENCES | BT_CHANGED_WINDOW | BT_CHANGED_CAMERA);
}

static void read_preferences(BtMainWindow *self)
{
    static const AdwColorScheme schemes[] = {ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                             ADW_COLOR_SCHEME_FORCE_DARK};
    GSettings *settings = self->settings;
    self->editor->preferences = (BtPreferences){
        .units = g_settings_get_enum(settings, "units"),
        .shows_grid = g_settings_get_boolean(settings, "show-grid"),
        .grid_step = g_settings_get_double(settings, "grid-step"),
        .nudge_step = g_settings_get_double(settings, "nudge-step"),
        .nudge_factor = g_settings_get_double(settings, "nudge-factor"),
        .right_drag = g_settings_get_enum(settings, "right-drag"),
    };
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       schemes[g_settings_get_enum(settings, "style")]);
}

/* The layout, which changes whenever a window closes, is no reason to paint again. */
static void on_setting_changed(BtMainWindow *self, const char *key)
{
    read_preferences(self);
    if (g_strv_contains((const char *[]){"show-grid", "grid-step", NULL}, key))
        repaint(self);
}

static void init(BtMainWindow *self)
{
    static const GActionEntry always_enabled[] = {{"preferences", show_preferences}};
    g_action_map_add_action_entries(G_ACTION_MAP(self), always_enabled, G_N_ELEMENTS(always_enabled), self);
    g_signal_connect_object(self->settings, "changed", G_CALLBACK(on_setting_changed), self,
                            G_CONNECT_SWAPPED);
    read_preferences(self);
    AdwStyleManager *style = adw_style_manager_get_default();
    g_signal_connect_object(style, "notify::dark", G_CALLBACK(repaint), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(style, "notify::high-contrast", G_CALLBACK(repaint), self, G_CONNECT_SWAPPED);
}

const BtFeature bt_preferences_feature = {.init = init};
