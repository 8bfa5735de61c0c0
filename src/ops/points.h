/* Moving some of an object's points, for the families that transform. */
#pragma once

#include "ops/net-lines.h"

#define BT_PARAM_POINTS(presence_of_points) \
    { \
        .name = "points", .label = N_("Points"), \
        .help = N_( \
            "Their indices, from 0 and a surface’s row by row: one list for all objects, or one for each."), \
        .element = BT_ELEMENT_INTEGER, .layout = BT_LAYOUT_ROWS, .presence = (presence_of_points), \
        .range = BT_RANGE_NOT_NEGATIVE \
    }

#define BT_PARAM_WELD \
    { \
        .name = "weld", .label = N_("Keep Seams Closed"), \
        .help = N_("Take along the coincident boundary points of visible, unlocked neighbouring patches."), \
        .element = BT_ELEMENT_FLAG \
    }

#define BT_PARAM_SMOOTH \
    { \
        .name = "keep-smooth", .label = N_("Keep Seams Smooth"), \
        .help = N_("Weld, and keep the points that are in line across a seam in line."), \
        .element = BT_ELEMENT_FLAG \
    }

#define BT_PARAM_FALLOFF \
    { \
        .name = "falloff", .label = N_("Falloff"), \
        .help = N_("Other points within this distance follow, the less the farther they are."), \
        .quantity = BT_QUANTITY_LENGTH, .range = BT_RANGE_NOT_NEGATIVE \
    }

static inline bool bt_param_is_about_seams(const BtParam *param)
{
    return g_str_equal(param->name, "weld") || g_str_equal(param->name, "keep-smooth");
}

static inline bool bt_args_weld(const BtRecord *args)
{
    return bt_record_flag(args, "weld") || bt_record_flag(args, "keep-smooth");
}

/* Applies a map of the world to the points that `args` names, heeding `weld`, `keep-smooth`, `falloff` and
 * the curves' nodes. */
bool bt_work_map_points(BtWork *work, const BtRecord *args, const BtAffine *map, GError **error);
/* The operations `move-points` and `delete-points`. */
bool bt_work_move_points(BtWork *work, const BtRecord *args, GError **error);
bool bt_work_delete_points(BtWork *work, const BtRecord *args, GError **error);
