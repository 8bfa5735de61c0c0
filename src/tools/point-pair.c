#include "tools/point-pair.h"

#include "tools/snapping.h"
#include "tools/tool.h"

bool bt_point_pair_is_line(const BtPointPair *pair)
{
    return pair->n_placed + pair->has_aim == 2 && !bt_vec3_equal(pair->points[0], pair->points[1]);
}

void bt_point_pair_aim(BtPointPair *pair, BtEditor *editor, const BtPointer *pointer)
{
    if (pair->n_placed == 2)
        return;
    pair->has_aim = bt_snap_place(editor, pointer, pair->n_placed > 0 ? &pair->points[0] : NULL,
                                  &pair->points[pair->n_placed]);
    bt_editor_changed(editor, BT_CHANGED_OVERLAY);
}

void bt_point_pair_place(BtPointPair *pair, BtEditor *editor)
{
    if (pair->has_aim && (pair->n_placed == 0 || bt_point_pair_is_line(pair)))
        bt_point_pair_keep(pair, editor, pair->n_placed + 1);
}

void bt_point_pair_keep(BtPointPair *pair, BtEditor *editor, int count)
{
    pair->n_placed = count;
    pair->has_aim = false;
    editor->tool->busy = count > 0;
    bt_snap_end(editor);
    bt_editor_changed(editor, BT_CHANGED_OVERLAY);
}

void bt_point_pair_draw(const BtPointPair *pair, BtDisplayList *list)
{
    if (bt_point_pair_is_line(pair))
        bt_display_list_add_line(list, BT_STYLE_SELECTED, pair->points[0], pair->points[1]);
    for (int i = 0; i < pair->n_placed; i++)
        bt_display_list_add_marker(list, BT_STYLE_POINT_SELECTED, pair->points[i]);
}
