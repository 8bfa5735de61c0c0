/* A small table of one place in world, normalised and device coordinates. */
#pragma once

#include <gtk/gtk.h>

#include "view/mapping.h"

#define BT_TYPE_READOUT (bt_readout_get_type())
G_DECLARE_FINAL_TYPE(BtReadout, bt_readout, BT, READOUT, GtkGrid)

void bt_readout_show(BtReadout *self, const BtMapping *mapping, BtVec2 device, const char *world_unit,
                     const char *device_unit);
void bt_readout_clear(BtReadout *self);
