/* A map's homogeneous matrix, its entries coloured by what they do, and its determinant. */
#pragma once

#include <gtk/gtk.h>

#include "model/views.h"

#define BT_TYPE_MATRIX_VIEW (bt_matrix_view_get_type())
G_DECLARE_FINAL_TYPE(BtMatrixView, bt_matrix_view, BT, MATRIX_VIEW, GtkBox)

/* As 3×3 if the map acts within `plane`, unless the user asks for 4×4. */
void bt_matrix_view_show(BtMatrixView *self, const BtAffine *map, BtPlane plane);
