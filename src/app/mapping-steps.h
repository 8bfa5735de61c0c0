/* A mapping's matrix, written out as the product of a move, a scaling and a move. */
#pragma once

#include <gtk/gtk.h>

#include "view/mapping.h"

#define BT_TYPE_MAPPING_STEPS (bt_mapping_steps_get_type())
G_DECLARE_FINAL_TYPE(BtMappingSteps, bt_mapping_steps, BT, MAPPING_STEPS, GtkGrid)

void bt_mapping_steps_show(BtMappingSteps *self, const BtMapping *mapping);
