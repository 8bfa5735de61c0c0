/* The commands that move, turn and scale the selection. */
#include "app/window-private.h"

const BtFeature bt_transform_feature = {0};
