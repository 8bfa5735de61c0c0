#include "tools/snapping.h"

/* SCAFFOLD */
bool bt_snap_place(BtEditor *editor, const BtPointer *pointer, const BtVec3 *from, BtVec3 *place)
{
    (void)editor, (void)from;
    return bt_pointer_place(pointer, place);
}

BtVec3 bt_snap_move(BtEditor *editor, const BtPointer *pointer, BtVec3 from, BtVec3 free)
{
    (void)editor, (void)pointer, (void)from;
    return free;
}

double bt_snap_angle(BtEditor *editor, const BtPointer *pointer, double degrees)
{
    (void)editor, (void)pointer;
    return degrees;
}

void bt_snap_end(BtEditor *editor)
{
    (void)editor;
}
