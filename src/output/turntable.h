/* A turntable: the model turns anticlockwise, seen from above, about the upright line through the camera's
 * target. Turning the camera, the lights and the environment the other way gives that picture and leaves the
 * model be. */
#pragma once

#include "model/scene.h"
#include "model/views.h"

/* A camera from which the model fits a picture of this width-to-height ratio however it is turned. */
BtCamera bt_turntable_camera(const BtScene *scene, double aspect);

/* The scene when the model has turned this far. It moves `camera` to go with it. */
BtScene *bt_turntable_turn(const BtScene *scene, BtCamera *camera, double degrees, GError **error);

/* The frame's number takes the place of the last run of # in the file's name, padded to its length. With
 * none, a hyphen and four digits go before the ending. */
char *bt_turntable_path(const char *path, int frame);
