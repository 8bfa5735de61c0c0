/* The open boundaries of some faces, as loops in space. */
#pragma once

#include "geom/face.h"

/* An array of loops, each a GPtrArray of the BtCurves that follow each other round it. They come in the order
 * of the faces and their borders, and run as the boundary of a face that closes them and agrees with its
 * neighbours: anticlockwise seen from outside. `deviation` is raised to that of the curves. */
GPtrArray *bt_faces_rims(const BtFace *faces, int n_faces, double tolerance, double *deviation);
