#include "output/compose.h"

#include <glib/gi18n-lib.h>

#include "explain/basis-plot.h"
#include "explain/hidden-lines.h"
#include "explain/inspection.h"
#include "geom/error.h"
#include "view/drafting.h"
#include "view/sign-strokes.h"

/* In pixels, round a basis plot. */
#define PLOT_MARGIN 26

bool bt_sheet_is_slow(const BtSheet *sheet)
{
    BtSheet quick = bt_sheet_quick(sheet);
    return !bt_sheet_equal(sheet, &quick);
}

BtSheet bt_sheet_quick(const BtSheet *sheet)
{
    BtSheet quick = *sheet;
    quick.hiding = BT_HIDING_NONE;
    for (BtShow show = BT_SHOW_CONSTRUCTION; show < BT_N_SHOWS; show++)
        quick.shows[show] = false;
    return quick;
}

static BtLesson *inspect(const BtScene *scene, const BtSheet *sheet, const BtOverlays *overlays)
{
    BtSettings settings = overlays->views.analysis;
    bt_analysis_set(&settings, BT_ANALYSIS_COMBS, sheet->shows[BT_SHOW_COMBS]);
    bt_analysis_set(&settings, BT_ANALYSIS_SEAMS, sheet->shows[BT_SHOW_SEAMS]);
    bt_analysis_set(&settings, BT_ANALYSIS_DEVIATION,
                    !sheet->shows[BT_SHOW_DEVIATION] ? BT_DEVIATION_NONE
                    : overlays->earlier              ? BT_DEVIATION_EARLIER
                                                     : BT_DEVIATION_POINTS);
    double level = bt_analysis_get(&settings, BT_ANALYSIS_WATERLINE);
    bt_settings_set_numbers(&settings, &bt_analysis_schema, BT_ANALYSIS_WATERLINE,
                            sheet->shows[BT_SHOW_WATERLINE] ? &level : NULL);
    g_autofree bool *chosen = bt_scene_flag_named(scene, (const char *const *)overlays->objects);
    return bt_inspect(&(BtInspection){scene, overlays->earlier, &settings, chosen});
}

static bool add_lessons(GPtrArray *lessons, const BtScene *scene, const BtSheet *sheet,
                        const BtOverlays *overlays, GCancellable *cancellable, GError **error)
{
    BtViews views = overlays->views;
    bool wanted[BT_TOPIC_RAY + 1] = {0};
    for (BtShow show = BT_SHOW_CONSTRUCTION; show < BT_N_SHOWS; show++) {
        wanted[bt_show_topic(show)] |= sheet->shows[show];
        if (show <= BT_SHOW_LABELS)
            bt_explain_set(&views.explain, bt_show_key(show), sheet->shows[show]);
    }
    if (wanted[BT_TOPIC_RAY] && !bt_explain_numbers(&views.explain, BT_EXPLAIN_PIXEL))
        return bt_fail(error, _("no pixel has been picked, so there is no ray to show"));
    if (!sheet->view.is_camera) {
        views.has_plane = true;
        views.plane = sheet->view.plane;
    }

    g_autoptr(GArray) specimens = bt_specimens_find(scene, (const char *const *)overlays->objects, error);
    for (BtTopic topic = BT_TOPIC_SPLINES; specimens && topic < G_N_ELEMENTS(wanted); topic++) {
        if (!wanted[topic])
            continue;
        g_autoptr(BtWorld) world = NULL;
        BtLesson *lesson = bt_lesson_of(topic, scene, &views, specimens, &world, cancellable, error);
        if (!lesson)
            return false;
        g_ptr_array_add(lessons, lesson);
    }
    if (specimens && wanted[BT_TOPIC_NONE])
        g_ptr_array_add(lessons, inspect(scene, sheet, overlays));
    return specimens;
}

/* Below the viewport, or over its foot if that leaves too little room. */
static void add_plots(BtDrawing *drawing, const BtSheet *sheet, const BtLesson *lesson, const BtTheme *theme)
{
    BtVec2 size = sheet->page.size;
    double top = MIN(sheet->viewport.max.y, size.y * (1 - BT_PLOT_SHARE));
    int count = (lesson->bases[0].curve != NULL) + (lesson->bases[1].curve != NULL);
    g_autoptr(BtSigns) signs = bt_signs_new();
    for (int d = 0; d < count; d++) {
        double width = bt_rect_size(sheet->viewport).x / count, left = sheet->viewport.min.x + d * width;
        BtRect rect = bt_rect_grow((BtRect){{left, top}, {left + width, size.y}},
                                   -MIN(PLOT_MARGIN * drawing->pixel, MIN(width, size.y - top) / 4));
        bt_basis_plot(signs, &lesson->bases[d], rect, drawing->pixel, true);
    }
    BtProjection projection = bt_flat_projection(size);
    BtLens lens = bt_lens_of_pane(&projection);
    bt_draft_signs(drawing, &lens, signs, theme);
}

BtDrawing *bt_compose(const BtScene *scene, const BtSheet *sheet, const BtOverlays *overlays,
                      const BtTheme *theme, BtWireCache *wires, GCancellable *cancellable, GError **error)
{
    g_autoptr(GPtrArray) lessons = g_ptr_array_new_with_free_func((GDestroyNotify)bt_lesson_free);
    if (!add_lessons(lessons, scene, sheet, overlays, cancellable, error))
        return NULL;
    g_autoptr(BtWireCache) own_wires = wires ? NULL : bt_wire_cache_new();
    g_autoptr(GArray) all = bt_scene_lines(scene, sheet, wires ?: own_wires);
    g_autoptr(GArray) lines =
        sheet->hiding == BT_HIDING_NONE ? g_array_ref(all) : bt_hide_lines(scene, sheet, all, cancellable);
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return NULL;

    BtDrawing *drawing = bt_drawing_new(sheet->page);
    BtLens lens = bt_lens_new(sheet);
    bt_draft_backing(drawing, sheet);
    for (guint i = 0; i < lessons->len; i++)
        bt_draft_signs(drawing, &lens, ((BtLesson *)lessons->pdata[i])->under, theme);
    bt_draft_model(drawing, sheet, scene, lines);
    for (guint i = 0; i < lessons->len; i++)
        bt_draft_signs(drawing, &lens, ((BtLesson *)lessons->pdata[i])->over, theme);
    bt_draft_frame(drawing, sheet);
    if (sheet->shows[BT_SHOW_BASIS])
        add_plots(drawing, sheet, lessons->pdata[0], theme);
    return drawing;
}
