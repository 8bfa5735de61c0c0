#include "output/turntable.h"

#include "model/studio.h"
#include "shade/projection.h"

#define ANGLES_TRIED 24
/* For the angles between those. */
#define MARGIN 1.03

BtCamera bt_turntable_camera(const BtScene *scene, double aspect)
{
    BtCamera start = bt_camera_default(), camera = bt_camera_frame(&start, scene, aspect);
    BtBox bounds = bt_scene_bounds(scene);
    if (bt_box_size(bounds) == 0)
        return camera;
    BtVec3 middle = bt_box_center(bounds);
    double slope = tan(bt_radians(camera.fov) / 2), distance = 0;
    for (int i = 0; i < ANGLES_TRIED; i++) {
        BtAffine turn = bt_affine_rotation(start.target, bt_vec3_axis(2), 360.0 * i / ANGLES_TRIED);
        BtCamera turned = start;
        turned.eye = bt_affine_point(&turn, start.eye);
        turned = bt_camera_frame(&turned, scene, aspect);
        /* Aimed at the middle, it must stand back until it sees all that it saw from the side. */
        BtProjection view = bt_projection_new(&turned, aspect, 1);
        BtVec3 offset = bt_vec3_sub(middle, view.eye);
        double aside =
            fmax(fabs(bt_vec3_dot(offset, view.right)) / aspect, fabs(bt_vec3_dot(offset, view.up)));
        distance = fmax(distance, bt_vec3_dot(offset, view.ahead) + aside / slope);
    }
    camera.target = middle;
    camera.eye =
        bt_vec3_add_scaled(middle, bt_vec3_unit(bt_vec3_sub(start.eye, start.target)), MARGIN * distance);
    return camera;
}

static BtRecord *turn_light(const BtRecord *light, const BtAffine *turn)
{
    BtRecord *turned = bt_record_copy(light);
    BtLight read = bt_light_read(light);
    if (read.kind == BT_LIGHT_POINT)
        bt_record_take(turned, "position", bt_value_new_vector(bt_affine_point(turn, read.position)));
    else if (read.kind == BT_LIGHT_DIRECTIONAL)
        bt_record_take(turned, "direction", bt_value_new_vector(bt_affine_vector(turn, read.direction)));
    return turned;
}

BtScene *bt_turntable_turn(const BtScene *scene, BtCamera *camera, double degrees, GError **error)
{
    if (degrees == 0)
        return bt_scene_ref(scene);
    BtAffine turn = bt_affine_rotation(camera->target, bt_vec3_axis(2), -degrees);
    camera->eye = bt_affine_point(&turn, camera->eye);
    camera->up = bt_affine_vector(&turn, camera->up);

    const BtDocument *document = scene->document;
    g_autoptr(GPtrArray) lights = g_ptr_array_new_with_free_func((GDestroyNotify)bt_record_unref);
    for (int i = 0; i < document->n_lights; i++)
        g_ptr_array_add(lights, turn_light(document->lights[i], &turn));
    g_autoptr(BtRecord) settings = bt_document_render(document), render = bt_record_copy(settings);
    bt_record_take(render, "environment-rotation",
                   bt_value_new_number(scene->render.environment.rotation - degrees));

    g_autoptr(BtEdit) edit = bt_edit_new(document);
    bt_edit_set_lights(edit, (const BtRecord *const *)lights->pdata, (int)lights->len);
    bt_edit_set_render(edit, render);
    g_autoptr(BtDocument) turned = bt_edit_finish(edit, error);
    return turned ? bt_scene_new(turned, scene) : NULL;
}

char *bt_turntable_path(const char *path, int frame)
{
    const char *name = strrchr(path, G_DIR_SEPARATOR) ?: path, *end = strrchr(name, '#');
    if (!end) {
        end = strrchr(name, '.') ?: name + strlen(name);
        return g_strdup_printf("%.*s-%04d%s", (int)(end - path), path, frame, end);
    }
    const char *start = end++;
    while (start > name && start[-1] == '#')
        start--;
    return g_strdup_printf("%.*s%0*d%s", (int)(start - path), path, (int)(end - start), frame, end);
}
