/* Background pictures as the panes show them. */
#pragma once

#include "view/display-list.h"

/* Adds the object if it is one; one whose file cannot be read gets a label that says why. */
void bt_pictures_add(BtBitmapCache *cache, BtDisplayList *list, const BtResult *result);
/* Adds nothing unless the result is a picture's. */
void bt_pictures_add_outline(BtDisplayList *list, BtStyle style, const BtResult *result);

/* From a pixel (x, y, 1) to homogeneous coordinates in the image, which run from 0 to 1 from its top left. */
typedef struct {
    BtVec3 u, v, w;
} BtHomography;

BtHomography bt_picture_homography(const BtPictureFrame *frame, const BtProjection *projection);
