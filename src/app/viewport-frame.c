#include "app/viewport-frame.h"

#include "app/pane.h"
#include "app/viewport-load.h"
#include "shade/gauge.h"
#include "tools/depict.h"
#include "tools/explaining.h"
#include "view/grid.h"

BtViewportFrame bt_viewport_frame(BtEditor *editor, BtVec2 size, int scale, BtFrameQuality quality)
{
    BtProjection logical = bt_editor_projection(editor, BT_PANE_VIEWPORT, size);
    BtViewportFrame shown = {.scene = bt_scene_ref(editor->scene),
                             bt_display_list_new(),
                             g_new0(bool, editor->scene->n_items),
                             logical};
    BtDisplay display = bt_display_gauged(editor->views.display, &editor->views.analysis, editor->scene);
    bool shows_method = bt_editor_topic(editor) == BT_TOPIC_VISIBILITY;
    display.affine = shows_method && bt_explain_get(&editor->views.explain, BT_EXPLAIN_AFFINE);
    if (!shows_method && editor->preferences.shows_grid)
        bt_grid_add_ground(shown.lines, &logical, editor->views.camera.target, editor->preferences.grid_step);
    /* The exact curves would hide a mesh that is there to be studied. */
    bool is_bare = shows_method || bt_channel_is_gauge(display.channel);
    bool has_wires = display.density == 0 && !display.wireframe && !is_bare;
    if (has_wires && quality == BT_QUALITY_DRAFT)
        bt_depict_draft_wires(editor, &logical, shown.lines);
    else if (has_wires)
        bt_depict_wires(editor, &logical, true, shown.lines);
    for (const BtItem *item = editor->scene->items;
         is_bare && item < editor->scene->items + editor->scene->n_items; item++)
        for (int k = 0; k < item->result->n_shapes && !item->hidden && !item->feeds_surface; k++)
            if (item->result->shapes[k].curve)
                bt_display_list_add_curve(shown.lines, BT_STYLE_CURVE, item->result->shapes[k].curve);
    /* While points are being edited or explained, the shading is what the user is judging, so it is not
     * tinted. */
    bool tints = editor->selection->n_points == 0 && bt_editor_topic(editor) != BT_TOPIC_SPLINES;
    for (int i = 0; tints && i < bt_selection_count(editor->selection); i++) {
        int index = bt_document_find(editor->scene->document, bt_selection_get(editor->selection, i)->id);
        if (index >= 0)
            shown.selected[index] = true;
    }

    shown.frame = (BtFrame){
        .scene = editor->scene,
        .projection = bt_editor_projection(editor, BT_PANE_VIEWPORT, bt_vec2_scale(size, scale)),
        .scale = scale,
        .theme = bt_pane_theme(),
        .display = display,
        .lines = shown.lines,
        .selected = shown.selected,
        .tints_inside = editor->aids.shows_outside,
        .coarse = quality != BT_QUALITY_STILL,
        .draft = quality == BT_QUALITY_DRAFT,
    };
    return shown;
}

void bt_viewport_frame_clear(BtViewportFrame *shown)
{
    bt_display_list_free(shown->lines);
    g_free(shown->selected);
    bt_scene_unref(shown->scene);
}
