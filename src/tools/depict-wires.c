#include "tools/depict-wires.h"

#include "view/pictures.h"
#include "view/scene-index.h"

static const BtWireStyles faint = {BT_STYLE_LOCKED, BT_STYLE_LOCKED, BT_STYLE_GRID_MAJOR, true};

/* A wall or a trim that fails would otherwise leave nothing to see of the surfaces that it has replaced. */
static void add_replaced(const BtEditor *editor, const BtObject *failed, const BtProjection *projection,
                         BtDisplayList *list)
{
    for (int k = 0; k < failed->n_inputs; k++) {
        const BtItem *input = bt_scene_find(editor->scene, failed->inputs[k]);
        if (input->hidden)
            bt_wires_add(editor->wires, list, input->result, faint, projection);
    }
}

static bool is_buried(const BtItem *item)
{
    return item->material->maps[BT_MAP_DISPLACEMENT] && item->result->n_shapes > 0 &&
           item->result->shapes[0].surface;
}

GArray *bt_depict_items_in(const BtEditor *editor, const BtProjection *projection, BtRect rect)
{
    BtWedge wedge = bt_wedge(projection, bt_rect_grow(rect, BT_WIRE_REACH));
    return bt_finder_items(editor->finder, editor->scene, &wedge);
}

void bt_depict_wires_of(const BtEditor *editor, const GArray *items, const BtProjection *projection,
                        bool shaded, BtDisplayList *list)
{
    static const BtWireStyles plain = {BT_STYLE_CURVE, BT_STYLE_EDGE, BT_STYLE_ISOCURVE, true};
    static const BtWireStyles selected = {BT_STYLE_SELECTED, BT_STYLE_SELECTED, BT_STYLE_SELECTED_ISOCURVE,
                                          true};
    const BtItemNotes *notes = bt_editor_notes(editor)->items;
    for (int pass = 0; pass < 2; pass++) {
        for (guint k = 0; k < items->len; k++) {
            int i = g_array_index(items, int, k);
            const BtItem *item = &editor->scene->items[i];
            if (item->hidden)
                continue;
            if (pass == 0)
                bt_pictures_add(editor->bitmaps, list, item->result);
            if (notes[i].is_covered != pass || (shaded && is_buried(item)))
                continue;
            if (item->result->failure)
                add_replaced(editor, item->result->object, projection, list);
            BtWireStyles unselected = item->locked ? faint : plain;
            bt_wires_add(editor->wires, list, item->result, pass == 1 ? selected : unselected, projection);
        }
    }
}

void bt_depict_wires(const BtEditor *editor, const BtProjection *projection, bool shaded, BtDisplayList *list)
{
    g_autoptr(GArray) items = bt_depict_items_in(editor, projection, bt_projection_rect(projection));
    bt_depict_wires_of(editor, items, projection, shaded, list);
}

void bt_depicted_clear(BtDepicted *depicted)
{
    g_clear_pointer(&depicted->scene, bt_scene_unref);
    g_clear_pointer(&depicted->items, g_free);
}

static BtBox reach_of(const BtScene *scene, int item)
{
    return item < scene->n_items ? bt_result_reach(scene->items[item].result) : bt_box_empty();
}

static BtBox find_change(const BtDepicted *depicted, const BtScene *scene, const BtItemNotes *notes,
                         const BtProjection *projection)
{
    const BtScene *before = depicted->scene;
    /* A new scene of the same document means that picture files have changed. */
    if (!before || (before != scene && before->document == scene->document))
        return bt_box_everywhere();
    BtBox box = bt_box_empty();
    int shared = MIN(before->n_items, scene->n_items);
    for (int i = 0; i < MAX(before->n_items, scene->n_items); i++) {
        if (i >= shared || before->items[i].hidden != scene->items[i].hidden ||
            before->items[i].locked != scene->items[i].locked ||
            depicted->items[i].is_covered != notes[i].is_covered)
            box = bt_box_union(box, bt_box_union(reach_of(before, i), reach_of(scene, i)));
        else if (before->items[i].result != scene->items[i].result)
            box = bt_box_union(box,
                               bt_wires_change(before->items[i].result, scene->items[i].result, projection));
    }
    return box;
}

BtBox bt_depicted_update(BtDepicted *depicted, const BtEditor *editor, const BtProjection *projection)
{
    const BtItemNotes *notes = bt_editor_notes(editor)->items;
    gsize size = (editor->scene->n_items + 1) * sizeof *notes;
    if (depicted->scene == editor->scene && memcmp(depicted->items, notes, size) == 0)
        return bt_box_empty();
    BtBox box = find_change(depicted, editor->scene, notes, projection);
    bt_depicted_clear(depicted);
    *depicted = (BtDepicted){bt_scene_ref(editor->scene), g_memdup2(notes, size)};
    return box;
}
