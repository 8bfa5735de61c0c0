/* The models that come with the program. */
#pragma once

#include "formats/formats.h"

#include <gio/gio.h>

/* `name` is its path among the examples. */
BtLoaded *bt_example_load(const char *name, GError **error);
/* Items that open the examples for a graphics course. */
GMenuModel *bt_course_menu_new(void);
