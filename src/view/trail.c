#include "view/trail.h"

#define BURST_PAUSE_SECONDS 0.7

static BtPane owner(BtPane pane)
{
    return pane == BT_PANE_RENDER ? BT_PANE_VIEWPORT : pane;
}

/* A command that moved nothing leaves the present view on top, where it is no step. */
static int count_others(const BtViewStack *stack, const BtView *present)
{
    return stack->count - (stack->count > 0 && bt_view_equal(&stack->views[stack->count - 1], present));
}

static void push(BtViewStack *stack, const BtView *view)
{
    stack->count = count_others(stack, view);
    if (stack->count == BT_TRAIL_LENGTH)
        memmove(stack->views, stack->views + 1, --stack->count * sizeof(BtView));
    stack->views[stack->count++] = *view;
}

void bt_view_trail_mark(BtViewTrail *trail, const BtViews *views, BtPane pane)
{
    if (!bt_views_are_set(views, pane))
        return;
    BtView view = bt_views_get(views, pane);
    push(&trail->panes[owner(pane)].ways[BT_TRAIL_BACK], &view);
    trail->panes[owner(pane)].ways[BT_TRAIL_FORWARD].count = 0;
    trail->panes[owner(pane)].burst_end = 0;
}

void bt_view_trail_mark_burst(BtViewTrail *trail, const BtViews *views, BtPane pane, double now)
{
    if (now >= trail->panes[owner(pane)].burst_end)
        bt_view_trail_mark(trail, views, pane);
    trail->panes[owner(pane)].burst_end = now + BURST_PAUSE_SECONDS;
}

bool bt_view_trail_can_step(const BtViewTrail *trail, const BtViews *views, BtPane pane, BtTrailWay way)
{
    BtView present = bt_views_get(views, pane);
    return count_others(&trail->panes[owner(pane)].ways[way], &present) > 0;
}

bool bt_view_trail_step(BtViewTrail *trail, BtViews *views, BtPane pane, BtTrailWay way)
{
    if (!bt_view_trail_can_step(trail, views, pane, way))
        return false;
    BtView present = bt_views_get(views, pane);
    BtViewStack *ways = trail->panes[owner(pane)].ways;
    ways[way].count = count_others(&ways[way], &present) - 1;
    bt_views_set(views, pane, &ways[way].views[ways[way].count]);
    push(&ways[way == BT_TRAIL_BACK ? BT_TRAIL_FORWARD : BT_TRAIL_BACK], &present);
    trail->panes[owner(pane)].burst_end = 0;
    return true;
}
