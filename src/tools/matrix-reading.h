/* An affine map as the homogeneous matrix of the textbooks, with what each entry means. */
#pragma once

#include "model/views.h"

typedef enum {
    BT_ENTRY_SCALE, /* on the diagonal */
    BT_ENTRY_MIX,   /* beside it: rotation and shear */
    BT_ENTRY_SHIFT,
    BT_ENTRY_FIXED, /* the last row */
} BtEntryRole;

typedef struct {
    int size;    /* 3 in a plane, else 4 */
    int axes[3]; /* the world's axis of each row and column but the last */
    double entries[4][4];
    double determinant;
} BtMatrixReading;

/* Whether the map acts within the plane and leaves the third coordinate alone. */
bool bt_affine_is_planar(const BtAffine *map, BtPlane plane);
/* 3×3 for a planar map in `plane`, or with NULL 4×4. Rounding noise reads as zero. */
BtMatrixReading bt_matrix_read(const BtAffine *map, const BtPlane *plane);

BtEntryRole bt_matrix_role(const BtMatrixReading *matrix, int row, int column);
/* These are translated sentences. */
char *bt_matrix_explain(const BtMatrixReading *matrix, int row, int column);
char *bt_matrix_explain_determinant(const BtMatrixReading *matrix);
