/* Turning a camera, and walking with it. */
#pragma once

#include "shade/projection.h"

/* Turns about the target as the pointer moves `by` pixels, keeping z upright. */
void bt_camera_orbit(BtCamera *camera, BtVec2 by);
/* Turns about the eye, to the right and up. */
void bt_camera_look(BtCamera *camera, BtVec2 degrees);
/* Moves right and ahead, by these parts of the distance to the target. A parallel camera zooms instead of
 * advancing. */
void bt_camera_walk(BtCamera *camera, BtVec2 by);
/* Looks square at a work plane. */
void bt_camera_face(BtCamera *camera, BtPlane plane);
/* What is at the target's distance keeps its size. */
void bt_camera_set_parallel(BtCamera *camera, bool parallel);
