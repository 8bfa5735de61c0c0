/* A tree over a scene's items, which follows it through edits. */
#pragma once

#include "view/wedge.h"

typedef struct BtSceneIndex BtSceneIndex;

BtSceneIndex *bt_scene_index_new(void);
void bt_scene_index_free(BtSceneIndex *index);
/* The items (int, rising), hidden or not, whose reach meets the wedge. */
GArray *bt_scene_index_find(BtSceneIndex *index, const BtScene *scene, const BtWedge *wedge);

/* A box round all that shows of an object or can be snapped to: its shapes, handles and centres. */
BtBox bt_result_reach(const BtResult *result);

static inline bool bt_scene_holds(const BtScene *scene, const BtResult *result)
{
    const BtItem *item = bt_scene_find(scene, result->object->id);
    return item && item->result == result;
}
