/* Where the edges of faces meet. */
#pragma once

#include "geom/volume.h"

/* A face whose edge passes through a sample point. The contacts of one sample follow each other. */
typedef struct {
    int sample;
    int face;
    bool forward; /* its boundary, anticlockwise seen from outside, runs the way that the sampled one does */
} BtContact;

/* An array of BtContact for points along every edge that does not collapse, or NULL if some point lies on
 * no other edge. Edges may meet in part, and an edge may meet itself. */
GArray *bt_faces_contacts(const BtFace *faces, int n_faces, double tolerance);
