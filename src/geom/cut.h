/* Trimming a face with a cutter. */
#pragma once

#include "geom/cutter.h"
#include "geom/face.h"

/* `trim` gets what is left: the face's own, which may be NULL, if the cutter takes nothing, and one with no
 * loops if it takes all. `deviation` is raised to that of the new edges from the cutter. */
bool bt_face_cut(const BtFace *face, const BtCutter *cutter, BtTrim **trim, double *deviation,
                 GError **error);
