#include "tools/reshaping.h"

#include <glib/gi18n-lib.h>

int bt_result_nearest_point(const BtResult *result, BtVec3 place)
{
    const BtVec3 *points = bt_value_vectors(result->handles);
    BtNodes nodes = bt_nodes_of(result->object);
    int nearest = 0;
    for (int i = 0; i<result->handles->count; i += nodes.count> 0 ? nodes.degree : 1)
        if (bt_vec3_distance(points[i], place) < bt_vec3_distance(points[nearest], place))
            nearest = i;
    return nearest;
}

static void insert_point(BtEditor *editor, int item, const BtPointer *pointer)
{
    const BtResult *result = editor->committed->items[item].result;
    const BtCurve *curve = result->shapes[0].curve;
    BtVec3 place = bt_curve_point(curve, bt_hit_parameter(curve, pointer));
    g_auto(BtOpCall) call = bt_op_call_on("insert-point", result->object->id);
    bt_op_call_set_vector(&call, "near", place);
    if (!bt_editor_commit(editor, &call, NULL))
        return;
    result = editor->committed->items[item].result;
    BtSelection *selection = bt_selection_new();
    if (result->handles)
        bt_selection_add_point(selection, result->object->id, bt_result_nearest_point(result, place));
    bt_editor_select(editor, selection);
}

bool bt_editor_double_click(BtEditor *editor, BtHit hit, const BtPointer *pointer)
{
    const BtObject *object = hit.item >= 0 ? editor->committed->items[hit.item].result->object : NULL;
    if (!object || !bt_object_is_free_curve(object) || !bt_selection_find(editor->selection, object->id))
        return false;
    if (hit.kind == BT_HIT_LINE) {
        insert_point(editor, hit.item, pointer);
        return true;
    }
    BtNodes nodes = bt_nodes_of(object);
    if (nodes.count == 0 || hit.point % nodes.degree != 0 ||
        !bt_selection_has_point(editor->selection, object->id, hit.point))
        return false;
    bool is_corner = bt_nodes_kind(&nodes, hit.point / nodes.degree) == BT_NODE_CORNER;
    bt_editor_set_nodes(editor, is_corner ? BT_NODE_SMOOTH : BT_NODE_CORNER);
    return true;
}

/* The same nodes, although a polyline that has become cubic numbers them anew. */
static BtSelection *renumbered(const BtSelection *selection, const BtScene *before, const BtScene *after)
{
    BtSelection *same = bt_selection_objects(selection);
    for (int i = 0; i < bt_selection_count(selection); i++) {
        const BtSelected *selected = bt_selection_get(selection, i);
        const BtResult *was = bt_scene_find(before, selected->id)->result,
                       *is = bt_scene_find(after, selected->id)->result;
        for (guint k = 0; is->handles && k < selected->points->len; k++) {
            int stride = is->handles->count == was->handles->count ? 1 : bt_nodes_of(is->object).degree;
            bt_selection_add_point(same, selected->id, stride * bt_selected_point(selected, k));
        }
    }
    return same;
}

void bt_editor_set_nodes(BtEditor *editor, BtNode kind)
{
    if (editor->tool->busy)
        return;
    if (bt_selection_count(editor->selection) == 0) {
        bt_editor_say(editor, _("Select the nodes of a pen curve or a polyline first"));
        return;
    }
    g_auto(BtOpCall) call = bt_op_call("set-nodes", editor->selection);
    bt_op_call_set_word(&call, "kind", bt_node_choices[kind].word);
    g_autoptr(BtSelection) selection = bt_selection_copy(editor->selection);
    g_autoptr(BtScene) before = bt_scene_ref(editor->committed);
    if (bt_editor_commit(editor, &call, NULL))
        bt_editor_select(editor, renumbered(selection, before, editor->committed));
}

void bt_editor_reset_weights(BtEditor *editor)
{
    g_auto(BtOpCall) call = bt_op_call("place-points", editor->selection);
    bt_op_call_set_number(&call, "weight", 1);
    bt_op_call_set_number(&call, "weld", editor->weld);
    bt_editor_commit(editor, &call, NULL);
}

unsigned bt_selection_node_kinds(const BtSelection *selection, const BtScene *scene)
{
    unsigned kinds = 0;
    for (int i = 0; i < bt_selection_count(selection); i++) {
        const BtSelected *selected = bt_selection_get(selection, i);
        const BtObject *object = bt_scene_find(scene, selected->id)->result->object;
        BtNodes nodes = bt_nodes_of(object);
        if (selected->points->len > 0 && object->type == &bt_curve_type &&
            bt_record_integer(object->fields, "degree") == 1)
            kinds |= 1U << BT_NODE_CORNER;
        for (guint k = 0; nodes.count > 0 && k < selected->points->len; k++) {
            int node = bt_nodes_owner(&nodes, bt_selected_point(selected, k));
            if (node >= 0)
                kinds |= 1U << bt_nodes_kind(&nodes, node);
        }
    }
    return kinds;
}
