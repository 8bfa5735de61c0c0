/* The operations that apply one affine map. */
#pragma once

#include "ops/family.h"

/* Those of the family, in menu order. */
typedef enum {
    BT_TRANSFORM_TRANSLATE,
    BT_TRANSFORM_ROTATE,
    BT_TRANSFORM_SCALE,
    BT_TRANSFORM_MIRROR,
    BT_TRANSFORM_SHEAR,
    BT_TRANSFORM_MATRIX,
    BT_N_TRANSFORMS,
} BtTransformKind;

/* A BtTransformKind, or −1 for any other operation. */
int bt_transform_kind(const BtOperation *operation);
const BtOperation *bt_transform_operation(BtTransformKind kind);
/* The map that the arguments describe, in the axes that they name. Only the kind's own parameters are read,
 * and checked. */
bool bt_transform_map(BtTransformKind kind, const BtRecord *args, BtAffine *map, GError **error);
/* Whether the parameter describes the map, and not what it is applied to. */
bool bt_transform_param_is_own(const BtParam *param);
