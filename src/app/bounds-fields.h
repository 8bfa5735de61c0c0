/* Four labelled number fields for a rectangle. It emits "edited" when one of them has been given a value. */
#pragma once

#include "app/number-field.h"
#include "view/mapping.h"

#define BT_TYPE_BOUNDS_FIELDS (bt_bounds_fields_get_type())
G_DECLARE_FINAL_TYPE(BtBoundsFields, bt_bounds_fields, BT, BOUNDS_FIELDS, GtkGrid)

/* As left, right, bottom and top. */
void bt_bounds_fields_show_window(BtBoundsFields *self, BtWindow window, BtUnits units);
BtWindow bt_bounds_fields_window(BtBoundsFields *self);

/* As a corner, a width and a height, in millimetres or else in pixels. */
void bt_bounds_fields_show_viewport(BtBoundsFields *self, BtRect viewport, bool on_paper);
BtRect bt_bounds_fields_viewport(BtBoundsFields *self);

/* Puts the fields on two lines. */
void bt_bounds_fields_fold(BtBoundsFields *self);
