#include "tools/choosing.h"

#include "model/nodes.h"
#include "tools/commands.h"
#include "tools/grouping.h"

static const BtObject *object_of(const BtEditor *editor, BtHit hit)
{
    return editor->committed->items[hit.item].result->object;
}

bool bt_hit_is_selected(const BtEditor *editor, BtHit hit)
{
    if (hit.kind == BT_HIT_POINT)
        return bt_selection_has_point(editor->selection, object_of(editor, hit)->id, hit.point);
    return hit.item >= 0 && editor->selection->n_points == 0 &&
           bt_selection_covers(editor->selection, editor->committed, object_of(editor, hit));
}

/* Points that are welded to it, or that close a curve with it, look like the same point and would pull it
 * along. */
static void remove_point(const BtEditor *editor, BtHit hit, BtSelection *selection)
{
    const BtObject *object = object_of(editor, hit);
    g_autoptr(BtSelection) same = bt_selection_new();
    bt_selection_add_point(same, object->id, hit.point);
    BtNodes nodes = bt_nodes_of(object);
    if (nodes.closed && hit.point == 0)
        bt_selection_add_point(same, object->id, (nodes.count - 1) * nodes.degree);
    bt_editor_weld(editor, same);
    for (int i = 0; i < bt_selection_count(same); i++) {
        const BtSelected *selected = bt_selection_get(same, i);
        for (guint k = 0; k < selected->points->len; k++)
            bt_selection_remove_point(selection, selected->id, bt_selected_point(selected, k));
    }
}

static const char *id_to_choose(const BtEditor *editor, BtHit hit, BtChoosing how)
{
    const BtObject *object = object_of(editor, hit);
    const BtObject *unit = bt_selection_unit(editor->selection, editor->committed, object);
    if (how == BT_CHOOSE_DEEPER && bt_selection_count(editor->selection) == 1 &&
        bt_selection_find(editor->selection, unit->id))
        unit = bt_group_member_with(editor->committed, unit, object);
    return unit->id;
}

void bt_editor_choose_hit(BtEditor *editor, BtHit hit, BtChoosing how)
{
    bool keeps = how == BT_CHOOSE_ADD || how == BT_CHOOSE_REMOVE;
    BtSelection *selection = keeps ? bt_selection_copy(editor->selection) : bt_selection_new();
    /* The ground is under every empty place, where a click should first of all clear the selection. */
    bool missed = hit.kind == BT_HIT_NOTHING ||
                  (hit.kind == BT_HIT_PLANE && !keeps && !bt_selection_is_empty(editor->selection));
    if (hit.kind == BT_HIT_POINT && how == BT_CHOOSE_REMOVE)
        remove_point(editor, hit, selection);
    else if (hit.kind == BT_HIT_POINT)
        bt_selection_add_point(selection, object_of(editor, hit)->id, hit.point);
    else if (!missed && how == BT_CHOOSE_REMOVE)
        bt_selection_remove(selection, id_to_choose(editor, hit, how));
    else if (!missed)
        bt_selection_add(selection, id_to_choose(editor, hit, how));
    bt_editor_select(editor, selection);
}

void bt_editor_select_outward(BtEditor *editor)
{
    const BtSelection *selection = editor->selection;
    if (selection->n_points > 0) {
        bt_editor_select(editor, bt_selection_objects(selection));
        return;
    }
    BtSelection *groups = bt_selection_new();
    for (int i = 0; i < bt_selection_count(selection); i++) {
        const BtItem *item = bt_scene_find(editor->committed, bt_selection_get(selection, i)->id);
        if (item->result->object->parent)
            bt_selection_add(groups, item->result->object->parent);
    }
    bt_editor_select(editor, groups);
}
