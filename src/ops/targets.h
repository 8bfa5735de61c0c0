/* The objects that an operation acts on. */
#pragma once

#include "ops/family.h"

/* The parameter `objects`. */
#define BT_PARAM_OBJECTS \
    { \
        .name = "objects", .label = N_("Objects"), .help = N_("The objects to act on."), \
        .element = BT_ELEMENT_OBJECT, .layout = BT_LAYOUT_LIST, .presence = BT_PRESENCE_REQUIRED \
    }

typedef enum {
    BT_LOCKS_REFUSE,
    BT_LOCKS_IGNORE,
} BtLocks;

static inline const BtObject *bt_scene_object(const BtScene *scene, int index)
{
    return scene->document->objects[index];
}

/* The index of the object, or −1 with `error` set. */
int bt_target_find(const BtScene *scene, const char *id, BtLocks locks, GError **error);
/* The indices (int) of the objects that `args` names, each once. */
GArray *bt_targets_find(const BtScene *scene, const BtRecord *args, BtLocks locks, GError **error);
/* A flag for each object of the scene: whether it is a target or lies within one. Free it with g_free(). */
bool *bt_targets_with_members(const BtScene *scene, const GArray *targets);
/* The index of the object's group, or −1. */
int bt_target_parent(const BtScene *scene, int index);
bool bt_target_check_unlocked(const BtScene *scene, int index, GError **error);
/* Puts the object's name before the message, and is false. */
bool bt_target_blame(const BtObject *object, GError **error);

/* The map from world coordinates to the object's own. */
bool bt_target_from_world(const BtScene *scene, int index, BtAffine *map, GError **error);

/* The curve or surface of a plain object, in its own coordinates. */
bool bt_target_spline(const BtObject *object, BtShape *spline, GError **error);
BtObject *bt_target_with_spline(const BtObject *object, const BtShape *spline, GError **error);

/* Takes over `object`. False if it is NULL, so that a failed constructor can be passed straight in. */
bool bt_work_replace(BtWork *work, int index, BtObject *object);
