#include "view/camera-moves.h"

#include "view/work-plane.h"

#define ORBIT_DEGREES_PER_PIXEL 0.4

void bt_camera_orbit(BtCamera *camera, BtVec2 by)
{
    BtProjection view = bt_projection_new(camera, 1, 1);
    BtVec3 z = bt_vec3_axis(2);
    double elevation = bt_degrees(asin(CLAMP(-view.ahead.z, -1, 1)));
    double rise = CLAMP(elevation + by.y * ORBIT_DEGREES_PER_PIXEL, -90, 90) - elevation;
    BtAffine tilt = bt_affine_rotation(camera->target, view.right, -rise);
    BtAffine turn = bt_affine_rotation(camera->target, z, -by.x * ORBIT_DEGREES_PER_PIXEL);
    BtAffine both = bt_affine_then(&tilt, &turn);
    camera->eye = bt_affine_point(&both, camera->eye);
    /* Near the poles z no longer says which way is up; nor may it undo a roll that the file gave. */
    BtVec3 up = bt_affine_vector(&both, view.up);
    camera->up = up.z > 0.01 && fabs(view.right.z) < 1e-9 ? z : up;
}

void bt_camera_look(BtCamera *camera, BtVec2 degrees)
{
    /* It is an orbit of the target about the eye. */
    BtCamera reversed = {camera->target, camera->eye, camera->up, camera->fov};
    bt_camera_orbit(&reversed, bt_vec2_scale(degrees, 1 / ORBIT_DEGREES_PER_PIXEL));
    camera->target = reversed.eye;
    camera->up = reversed.up;
}

void bt_camera_walk(BtCamera *camera, BtVec2 by)
{
    BtProjection view = bt_projection_new(camera, 1, 1);
    double distance = bt_vec3_distance(camera->eye, camera->target);
    BtVec3 step = bt_vec3_scale(view.right, by.x * (view.parallel ? camera->height : distance));
    if (view.parallel)
        camera->height = CLAMP(camera->height * exp(-by.y), bt_least_extent(camera->target), 1e12);
    else
        step = bt_vec3_add_scaled(step, view.ahead, by.y * distance);
    camera->eye = bt_vec3_add(camera->eye, step);
    camera->target = bt_vec3_add(camera->target, step);
}

void bt_camera_face(BtCamera *camera, BtPlane plane)
{
    BtPlaneAxes axes = bt_plane_axes(plane);
    camera->up = bt_vec3_axis(axes.up);
    BtVec3 back = bt_vec3_cross(bt_vec3_axis(axes.right), camera->up);
    camera->eye = bt_vec3_add_scaled(camera->target, back, bt_vec3_distance(camera->eye, camera->target));
}

void bt_camera_set_parallel(BtCamera *camera, bool parallel)
{
    if (parallel == (camera->height > 0))
        return;
    if (camera->fov <= 0)
        camera->fov = BT_DEFAULT_FOV;
    double spread = 2 * tan(bt_radians(camera->fov) / 2);
    BtVec3 back = bt_vec3_sub(camera->eye, camera->target);
    if (parallel) {
        camera->height = spread * bt_vec3_length(back);
    } else {
        camera->eye = bt_vec3_add_scaled(camera->target, bt_vec3_unit(back), camera->height / spread);
        camera->height = 0;
    }
}
