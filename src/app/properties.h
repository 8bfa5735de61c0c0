/* The inspector's section for the selected object, light or camera, or else the document. */
#pragma once

#include "app/panel.h"

#define BT_TYPE_PROPERTIES (bt_properties_get_type())
G_DECLARE_FINAL_TYPE(BtProperties, bt_properties, BT, PROPERTIES, BtPanel)
