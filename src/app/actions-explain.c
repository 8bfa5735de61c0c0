/* The commands that open the Explain panel and export what it shows. */
#include "app/basis-panel.h"
#include "app/dialogs.h"
#include "app/drawing-export.h"
#include "app/explain-panel.h"
#include "app/feature.h"
#include "app/window-private.h"
#include "explain/lessons.h"
#include "tools/explaining.h"

#include <glib/gi18n.h>

static const BtChoice *topic_choices(void)
{
    return bt_schema_param(&bt_explain_schema, BT_EXPLAIN_TOPIC)->choices;
}

/* Whether the lesson is about something that a canvas shows poorly. */
static bool is_spatial(const BtEditor *editor)
{
    BtTopic topic = bt_editor_topic(editor);
    return topic == BT_TOPIC_VISIBILITY || topic == BT_TOPIC_RAY ||
           (topic == BT_TOPIC_SPLINES && editor->lesson && editor->lesson->bases[BT_V].curve);
}

static void arrange_panes(BtMainWindow *self)
{
    BtTopic topic = bt_editor_topic(self->editor);
    BtPane pane = is_spatial(self->editor) ? BT_PANE_VIEWPORT : BT_PANE_CANVAS;
    if (topic == BT_TOPIC_VISIBILITY || topic == BT_TOPIC_RAY)
        bt_main_window_show_only(self, (const BtPane[]){BT_PANE_VIEWPORT, BT_PANE_RENDER}, 2);
    else if (topic != BT_TOPIC_NONE && !self->four_panes)
        bt_main_window_show_only(self, &pane, 1);
}

static void set_topic(BtMainWindow *self, BtTopic topic)
{
    bt_main_window_finish_edits(self);
    bt_editor_set_topic(self->editor, topic);
    arrange_panes(self);
}

void bt_main_window_resume_lesson(BtMainWindow *self)
{
    if (bt_editor_topic(self->editor) != BT_TOPIC_NONE)
        set_topic(self, bt_editor_topic(self->editor));
}

BT_WINDOW_ACTION(toggle_explain)
{
    BtExplainPanel *panel = BT_EXPLAIN_PANEL(bt_main_window_panel(window, BT_TYPE_EXPLAIN_PANEL));
    set_topic(window, bt_editor_topic(editor_of(window)) == BT_TOPIC_NONE ? bt_explain_panel_topic(panel)
                                                                          : BT_TOPIC_NONE);
}

BT_WINDOW_ACTION(choose_topic)
{
    set_topic(window,
              MAX(bt_choices_find(topic_choices(), g_variant_get_string(target, NULL)), BT_TOPIC_NONE));
}

BT_WINDOW_ACTION(export_figure)
{
    BtMainWindow *self = window;
    bool is_picture = bt_editor_topic(self->editor) == BT_TOPIC_VISIBILITY;
    g_action_group_activate_action(window, is_picture ? "export-image" : "export-drawing", NULL);
    if (!is_picture)
        bt_mapping_window_show_lesson(self->mapping, is_spatial(self->editor));
}

static void tell(GtkWindow *window, const char *text)
{
    bt_main_window_say(BT_MAIN_WINDOW(window), text);
}

static void on_bitmap_chosen(GtkWindow *window, GFile *file)
{
    const BtEditor *editor = BT_MAIN_WINDOW(window)->editor;
    BtSheetPlan plan = {bt_pixels_sheet(editor->committed, &editor->views.explain, editor->views.plane),
                        .has_window = true, .has_page = true, .has_viewport = true};
    bt_drawing_export(window, editor, &plan, file, tell);
}

BT_WINDOW_ACTION(export_bitmap)
{
    static const char *const endings[] = {"png", NULL};
    BtMainWindow *self = window;
    bt_main_window_finish_edits(self);
    g_autofree char *stem = bt_main_window_stem(self), *name = g_strconcat(stem, ".png", NULL);
    bt_dialog_save(window,
                   &(BtFileQuestion){_("Export Bitmap"), _("PNG Pictures"), endings, self->folder, name},
                   on_bitmap_chosen);
}

/* The panel takes the object list's room, and the panes are arranged for it only while it is open. */
static void on_panel_shown(BtMainWindow *self, G_GNUC_UNUSED GParamSpec *property, GtkWidget *panel)
{
    bool opens = gtk_widget_get_visible(panel);
    if (opens)
        self->lent_side_bar = gtk_widget_get_visible(self->side_bar);
    else if (!self->four_panes)
        bt_main_window_set_four_panes(self, false);
    if (self->lent_side_bar)
        gtk_widget_set_visible(self->side_bar, !opens);
}

static void init(BtMainWindow *self)
{
    GtkBox *columns = GTK_BOX(gtk_widget_get_parent(self->side_bar));
    BtPanel *panel = bt_main_window_add_panel(self, columns, BT_TYPE_EXPLAIN_PANEL);
    gtk_box_reorder_child_after(columns, GTK_WIDGET(panel), self->side_bar);
    g_signal_connect_swapped(panel, "notify::visible", G_CALLBACK(on_panel_shown), self);

    BtPanel *plot = bt_main_window_add_panel(self, self->strips, BT_TYPE_BASIS_PANEL);
    gtk_box_reorder_child_after(self->strips, GTK_WIDGET(plot), NULL);
    bt_basis_panel_stand_on(BT_BASIS_PANEL(plot),
                            BT_KNOT_PANEL(bt_main_window_panel(self, BT_TYPE_KNOT_PANEL)),
                            GTK_WIDGET(self->columns));
}

static void update(BtMainWindow *self)
{
    BtTopic topic = bt_editor_topic(self->editor);
    bool lacks_ray =
        topic == BT_TOPIC_RAY && !bt_explain_numbers(&self->editor->views.explain, BT_EXPLAIN_PIXEL);
    bt_main_window_set_state(self, "explain", g_variant_new_boolean(topic != BT_TOPIC_NONE));
    bt_main_window_set_state(self, "topic", g_variant_new_string(topic_choices()[topic].word));
    bt_main_window_enable(self, "export-figure", topic != BT_TOPIC_NONE && !lacks_ray);
}

static const BtCommand commands[] = {
    {BT_SECTION_EXPLAIN, "win.explain", NULL, N_("Explain Panel"), "F7",
     N_("Show the mathematics of splines, pixels, clipping, visibility and rays")},
    {BT_SECTION_EXPLAIN, "win.topic", "splines", N_("Explain Splines"), NULL,
     N_("Basis functions, de Casteljau’s and de Boor’s construction, hulls and osculating circles"),
     .starts_group = true},
    {BT_SECTION_EXPLAIN, "win.topic", "pixels", N_("Explain Pixels"), NULL,
     N_("Lines by DDA, midpoint and Bresenham, and scan-line filling")},
    {BT_SECTION_EXPLAIN, "win.topic", "clipping", N_("Explain Clipping"), NULL,
     N_("Cohen–Sutherland, midpoint subdivision, Liang–Barsky and Sutherland–Hodgman")},
    {BT_SECTION_EXPLAIN, "win.topic", "visibility", N_("Explain Visibility"), NULL,
     N_("The depth buffer and the painter’s algorithm")},
    {BT_SECTION_EXPLAIN, "win.topic", "ray", N_("Explain a Ray"), NULL,
     N_("Follow one pixel’s rays, and see what adds up to its colour")},
    {BT_SECTION_EXPLAIN, "win.export-figure", NULL, N_("Export Figure…"), NULL,
     N_("Write what the Explain panel shows as a drawing or a picture"), .starts_group = true},
    {BT_SECTION_EXPLAIN, "win.export-bitmap", NULL, N_("Export Bitmap…"), NULL,
     N_("Write the pixel view as a PNG, pixel for pixel")},
};

static const GActionEntry actions[] = {
    {"explain", toggle_explain, NULL, "false"},
    {"topic", choose_topic, "s", "''"},
    {"export-figure", export_figure},
    {"export-bitmap", export_bitmap},
};

const BtFeature bt_explain_feature = {BT_FEATURE(commands, actions), .init = init, .update = update};
