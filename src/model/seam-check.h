/* The seams of a scene's visible curves and surfaces. */
#pragma once

#include "geom/seams.h"
#include "model/scene.h"

typedef struct {
    BtSeam seam;
    BtReference sides[2]; /* which borrow the scene's ids; a curve's ends are u0 and u1 */
    int grade;            /* see bt_mismatch_grade() */
} BtSceneSeam;

/* An array of BtSceneSeam. Edges within `reach` count as meant to meet; with 0 that is 1/10,000 of the
 * model's size. */
GArray *bt_scene_seams(const BtScene *scene, double reach);
/* Such as "hull.2 u0" or "keel end". */
char *bt_seam_side_text(const BtSceneSeam *graded, int side);
/* "G0", "G1", "G2", or the translated word for a gap. */
const char *bt_grade_text(int grade);
