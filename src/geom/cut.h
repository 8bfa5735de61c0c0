/* Trimming a face with a cutter. */
#pragma once

#include "geom/cutter.h"
#include "geom/face.h"

/* `trim` gets what is left: the face's own, which may be NULL, if the cutter takes nothing, and one with no
 * loops if it takes all. `deviation` is raised to that of the new edges from the cutter. */
bool bt_face_cut(const BtFace *face, const BtCutter *cutter, BtTrim **trim, double *deviation,
                 GError **error);

/* Where the face meets planes that lie at these `heights` in front of a plane's `cutter`. Appends to each of
 * `sections`, an array of BtCurves by height, the curves in space. Borders that lie in a plane are among
 * them. */
void bt_face_sections(const BtFace *face, const BtCutter *cutter, const GArray *heights,
                      GPtrArray *const *sections, double *deviation);
