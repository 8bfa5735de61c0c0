#pragma once

#include "app/feature.h"
#include "app/panel.h"

#define BT_TYPE_TYPING_GUIDE (bt_typing_guide_get_type())
G_DECLARE_FINAL_TYPE(BtTypingGuide, bt_typing_guide, BT, TYPING_GUIDE, BtPanel)

extern const BtFeature bt_drawing_feature;
