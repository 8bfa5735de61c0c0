/* Each pane's earlier views, to step back and forth through. The panes that share the camera share theirs. */
#pragma once

#include "view/navigate.h"

#define BT_TRAIL_LENGTH 64

typedef struct {
    BtView views[BT_TRAIL_LENGTH]; /* the nearest last */
    int count;
} BtViewStack;

typedef enum {
    BT_TRAIL_BACK,
    BT_TRAIL_FORWARD,
} BtTrailWay;

/* Plain data; all zero is empty. */
typedef struct {
    struct {
        BtViewStack ways[2];
        double burst_end;
    } panes[BT_N_PANES];
} BtViewTrail;

/* Call before a pane's view changes: it becomes the one to step back to. */
void bt_view_trail_mark(BtViewTrail *trail, const BtViews *views, BtPane pane);
/* The same for one notch of a wheel, at a time in seconds. Notches that follow each other closely are one
 * step. */
void bt_view_trail_mark_burst(BtViewTrail *trail, const BtViews *views, BtPane pane, double now);

bool bt_view_trail_can_step(const BtViewTrail *trail, const BtViews *views, BtPane pane, BtTrailWay way);
/* False if there is no other view that way. */
bool bt_view_trail_step(BtViewTrail *trail, BtViews *views, BtPane pane, BtTrailWay way);
