#include "tools/analysing.h"

#include "geom/closest.h"
#include "shade/gauge.h"
#include "tools/hit.h"
#include "tools/wording.h"

void bt_editor_set_analysis(BtEditor *editor, const char *name, const BtValue *value)
{
    g_autoptr(BtRecord) record = bt_settings_record(&editor->views.analysis, &bt_analysis_schema);
    g_autoptr(GError) error = NULL;
    bt_record_take(record, name, value ? bt_value_ref(value) : NULL);
    if (bt_record_check(record, &error))
        bt_settings_read(&editor->views.analysis, record);
    else
        bt_editor_say_error(editor, error, &bt_analysis_schema);
    if (g_str_equal(name, "deviation")) {
        g_clear_pointer(&editor->earlier, bt_scene_unref);
        if (bt_analysis_get(&editor->views.analysis, BT_ANALYSIS_DEVIATION) == BT_DEVIATION_EARLIER)
            editor->earlier = bt_scene_ref(editor->committed);
    }
    bool is_gauge = bt_schema_find(&bt_analysis_schema, name) < &bt_analysis_schema.params[BT_ANALYSIS_COMBS];
    bt_editor_changed(editor, BT_CHANGED_ANALYSIS | (is_gauge ? BT_CHANGED_CAMERA : 0));
}

void bt_editor_set_inspection(BtEditor *editor, BtLesson *inspection)
{
    g_autoptr(BtLesson) old = editor->inspection;
    editor->inspection = inspection;
    bt_editor_changed(editor, old || inspection ? BT_CHANGED_LESSON : 0);
}

double bt_editor_gauge_reading(const BtEditor *editor, const BtDisplay *display, const BtPointer *pointer)
{
    BtHit hit = bt_hit_find_rendered(editor, pointer);
    if (hit.kind != BT_HIT_SURFACE)
        return NAN;
    const BtResult *result = editor->scene->items[hit.item].result;
    BtVec3 point = bt_projection_from_pixel(&pointer->projection, pointer->pixel, hit.depth);
    double least = INFINITY, value = NAN;
    for (const BtShape *shape = result->shapes; shape < result->shapes + result->n_shapes; shape++) {
        if (!shape->surface || bt_box_distance(shape->surface->hull, point) >= least)
            continue;
        BtClosest closest = bt_surface_closest(shape->surface, point);
        value =
            closest.distance < least ? bt_gauge_value(display, shape, bt_vec2(closest.u, closest.v)) : value;
        least = fmin(least, closest.distance);
    }
    return value;
}
