#include "tools/handles.h"

/* SCAFFOLD */
BtHandle bt_handles_find(const BtEditor *editor, const BtPointer *pointer)
{
    (void)editor, (void)pointer;
    return 0;
}

void bt_handles_draw(const BtEditor *editor, BtPane pane, const BtProjection *projection, BtHandle hovered,
                     BtDisplayList *list)
{
    (void)editor, (void)pane, (void)projection, (void)hovered, (void)list;
}

const char *bt_handles_hint(BtHandle handle)
{
    (void)handle;
    return "";
}

void bt_handles_press(BtEditor *editor, const BtPointer *pointer, BtHandle handle)
{
    (void)editor, (void)pointer, (void)handle;
}
