/* The object type `picture`: an image to trace over. It has no shape, so nothing measures or renders it. */
#pragma once

#include "model/scene.h"

/* A parallelogram in world coordinates. */
typedef struct {
    BtVec3 origin;     /* the image's lower left corner */
    BtVec3 across, up; /* its bottom and left edges */
} BtPictureFrame;

/* False if the result is not a picture's. */
bool bt_picture_frame(const BtResult *result, BtPictureFrame *frame);
/* Round the frame from its origin; the fifth corner is the first again. */
BtVec3 bt_picture_corner(const BtPictureFrame *frame, int corner);
/* Empty if the result is not a picture's. */
BtBox bt_picture_box(const BtResult *result);
