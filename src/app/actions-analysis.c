/* The commands that show a shape's quality, measure, and export sections. */
#include "app/analysis-panel.h"
#include "app/dialogs.h"
#include "app/drawing-export.h"
#include "app/window-private.h"
#include "explain/inspection.h"
#include "model/face-types.h"
#include "output/sections.h"
#include "tools/analysing.h"
#include "tools/grouping.h"
#include "tools/look-commands.h"

#include <glib/gi18n.h>

static void open_panel(BtMainWindow *self)
{
    bt_analysis_panel_open(BT_ANALYSIS_PANEL(bt_main_window_panel(self, BT_TYPE_ANALYSIS_PANEL)));
}

/* Choosing the one that shows already goes back to the colours. */
BT_WINDOW_ACTION(toggle_gauge)
{
    const char *word = g_variant_get_string(target, NULL);
    g_autoptr(BtRecord) viewport = bt_views_viewport_record(&editor_of(window)->views);
    g_autoptr(BtValue) pass =
        g_str_equal(bt_record_word(viewport, "pass"), word) ? NULL : bt_value_new_word(word);
    bt_editor_set_viewport(editor_of(window), "pass", pass);
    open_panel(window);
}

/* The action is named for its key of the analysis. */
BT_WINDOW_ACTION(toggle_overlay)
{
    g_autoptr(GVariant) state = g_action_get_state(G_ACTION(action));
    g_autoptr(BtValue) on = g_variant_get_boolean(state) ? NULL : bt_value_new_number(1);
    bt_editor_set_analysis(editor_of(window), g_action_get_name(G_ACTION(action)), on);
    open_panel(window);
}

BT_WINDOW_ACTION(measure)
{
    bt_editor_use_tool(editor_of(window), &bt_measure_tool);
}

typedef struct {
    BtErrand errand;
    BtMainWindow *window;
    BtScene *scene;
    bool *chosen; /* by item, or NULL */
    char *path;
    GError *error;
} Export;

static void export_work(BtErrand *errand)
{
    Export *export = (Export *)errand;
    bt_sections_to_file(export->scene, export->chosen, 0, export->path, &export->error);
}

static void export_done(BtErrand *errand)
{
    const Export *export = (const Export *)errand;
    g_autofree char *name = g_filename_display_basename(export->path),
                    *news = g_strdup_printf(_("Exported “%s”"), name);
    bt_main_window_end_writing(export->window);
    if (export->error)
        bt_dialog_error(GTK_WINDOW(export->window), _("Could Not Export"), export->error->message);
    else
        bt_main_window_say(export->window, news);
}

static void export_clear(BtErrand *errand)
{
    Export *export = (Export *)errand;
    bt_scene_unref(export->scene);
    g_free(export->chosen);
    g_free(export->path);
    g_clear_error(&export->error);
}

/* The selected families, or with none all that are visible. */
static void on_file_chosen(GtkWindow *window, GFile *file)
{
    static const BtErrandClass export_class = {sizeof(Export), export_work, export_done, export_clear};
    const BtEditor *editor = BT_MAIN_WINDOW(window)->editor;
    const BtScene *scene = editor->committed;
    g_autofree bool *chosen = g_new0(bool, scene->n_items + 1);
    bool has_choice = false;
    for (int i = 0; i < scene->n_items; i++) {
        const BtObject *object = scene->document->objects[i];
        has_choice |= chosen[i] =
            object->type == &bt_sections_type && bt_selection_covers(editor->selection, scene, object);
    }
    Export *export = (Export *)bt_errand_new(&export_class);
    export->window = BT_MAIN_WINDOW(window);
    export->scene = bt_scene_ref(scene);
    export->chosen = has_choice ? g_steal_pointer(&chosen) : NULL;
    export->path = bt_file_path(file);
    bt_main_window_write(export->window, &export->errand, _("Exporting sections…"));
}

BT_WINDOW_ACTION(export_sections)
{
    static const char *const endings[] = {"dxf", "svg", "pdf", "csv", NULL};
    BtMainWindow *self = window;
    bt_main_window_finish_edits(self);
    bool has_sections = false;
    for (int i = 0; i < self->editor->committed->n_items; i++)
        has_sections |= self->editor->committed->document->objects[i]->type == &bt_sections_type;
    g_autofree char *stem = bt_main_window_stem(self), *name = g_strconcat(stem, "-sections.dxf", NULL);
    if (has_sections)
        bt_dialog_save(window,
                       &(BtFileQuestion){_("Export Sections as DXF, SVG, PDF or CSV"),
                                         _("Sections and Offsets"), endings, self->folder, name},
                       on_file_chosen);
    else
        bt_main_window_say(self, _("Select a surface and choose Sections first"));
}

static void update(BtMainWindow *self)
{
    const BtViews *views = &self->editor->views;
    g_autoptr(BtRecord) viewport = bt_views_viewport_record(views);
    bt_main_window_set_state(self, "gauge", g_variant_new_string(bt_record_word(viewport, "pass")));
    bt_main_window_set_state(
        self, "combs", g_variant_new_boolean(bt_analysis_get(&views->analysis, BT_ANALYSIS_COMBS) != 0));
    bt_main_window_set_state(
        self, "seams", g_variant_new_boolean(bt_analysis_get(&views->analysis, BT_ANALYSIS_SEAMS) != 0));
}

static const BtCommand commands[] = {
    {BT_SECTION_FAIR, "win.combs", NULL, N_("Curvature Combs"), "<Alt>b",
     N_("Show curvature as teeth, with inflections and the least radius"), .starts_group = true},
    {BT_SECTION_FAIR, "win.seams", NULL, N_("Check Seams"), "<Alt>j",
     N_("Grade each joint G0, G1 or G2, and plot its faults")},
    {BT_SECTION_FAIR, "win.gauge", "zebra", N_("Zebra Stripes"), "<Alt>z",
     N_("Stripes break at a G0 seam, kink at a G1 seam and run on through a G2 seam"), .starts_group = true},
    {BT_SECTION_FAIR, "win.gauge", "gaussian", N_("Gaussian Curvature Map"), NULL,
     N_("Red where it is like a ball, and blue where it is like a saddle")},
    {BT_SECTION_FAIR, "win.gauge", "mean", N_("Mean Curvature Map"), NULL,
     N_("Blue where it is convex, and red where it is hollow")},
    {BT_SECTION_FAIR, "win.gauge", "draft", N_("Draft and Overhang Map"), NULL,
     N_("The angle between the surface and the way that a mould opens or a print grows")},
    {BT_SECTION_FAIR, "win.measure", NULL, N_("Measure Distance and Angle"), "<Alt>m",
     N_("Click two places for a distance, and a third for an angle"), .starts_group = true},
    {BT_SECTION_FAIR, "win.export-sections", NULL, N_("Export Sections…"), NULL,
     N_("Write sections flat, side by side and at true scale, or as a table of offsets")},
};

static const GActionEntry actions[] = {
    {"combs", toggle_overlay, NULL, "false"}, {"seams", toggle_overlay, NULL, "false"},
    {"gauge", toggle_gauge, "s", "''"},       {"measure", measure},
    {"export-sections", export_sections},
};

const BtFeature bt_analysis_feature = {BT_FEATURE(commands, actions), .update = update};
