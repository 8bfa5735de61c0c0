/* Surfaces at a constant distance from some faces, and the closed wall between two such. */
#pragma once

#include "geom/joins.h"

typedef struct {
    BtSurface *surface;
    bool flipped;
    BtTrim *trim;
    double deviation;
} BtNewFace;

/* An empty array that owns its BtNewFaces. */
GArray *bt_new_faces_new(void);

/* A BtNewFace for each face, `distance` toward its outside and facing the same way. They meet wherever the
 * faces do; at a crease they are mitred. What would fold over is left out. Flat, round and conical faces give
 * exact offsets. If `insists`, it fails unless `tolerance` is met; otherwise that is only what it aims for.
 */
GArray *bt_faces_offset(const BtJoins *joins, double distance, double tolerance, bool insists,
                        GError **error);

/* The wall between the offsets at `distances.max` and at `distances.min`, either of which may be 0: those
 * two, and then a rim for each open side. All face away from the wall. */
GArray *bt_faces_thicken(const BtJoins *joins, BtInterval distances, double tolerance, bool insists,
                         GError **error);
