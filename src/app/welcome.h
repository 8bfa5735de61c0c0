/* The first page: new, open, and the examples as rendered thumbnails. */
#pragma once

#include <adwaita.h>

#define BT_TYPE_WELCOME (bt_welcome_get_type())
G_DECLARE_FINAL_TYPE(BtWelcome, bt_welcome, BT, WELCOME, AdwBin)
