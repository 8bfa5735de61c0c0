/* The side bar's list of the lights and the camera. */
#pragma once

#include "app/panel.h"

#define BT_TYPE_LIGHT_LIST (bt_light_list_get_type())
G_DECLARE_FINAL_TYPE(BtLightList, bt_light_list, BT, LIGHT_LIST, BtPanel)
