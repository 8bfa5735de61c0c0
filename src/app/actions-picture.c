/* The commands for background pictures. */
#include "app/window-private.h"

const BtFeature bt_picture_feature = {0};
