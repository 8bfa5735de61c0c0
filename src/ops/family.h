/* The families of operations, one source file each. */
#pragma once

#include <glib/gi18n-lib.h>

#include "geom/error.h"
#include "ops/operation.h"

typedef struct {
    const BtOperation *operations;
    int count;
} BtFamily;

#define BT_FAMILY(operation_array) \
    { \
        (operation_array), G_N_ELEMENTS(operation_array) \
    }

extern const BtFamily bt_net_family, bt_object_family, bt_point_family, bt_transform_family, bt_spline_family,
    bt_look_family, bt_outline_family, bt_group_family, bt_arrange_family, bt_curve_family, bt_rebuild_family,
    bt_view_family, bt_surface_family, bt_light_family, bt_fairing_family, bt_fitting_family,
    bt_import_family;

/* One adding operation for each object type. Never freed. */
BtFamily bt_type_family_new(void);
