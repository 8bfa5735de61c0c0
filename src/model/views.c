#include "model/views.h"

#include "geom/error.h"

#include <glib/gi18n-lib.h>

/* The sine of the least angle between `up` and the line of sight that still tells which way is up. */
#define MIN_UP_SINE 1e-9

static const BtParam camera_params[] = {
    {"eye", N_("Eye"), N_("Where the camera stands."), BT_ELEMENT_VECTOR, .quantity = BT_QUANTITY_POSITION,
     .presence = BT_PRESENCE_REQUIRED},
    BT_CAMERA_AIM_PARAMS,
};

const BtSchema bt_camera_schema = BT_SCHEMA(NULL, camera_params);

const BtChoice bt_plane_choices[] = {
    {"top", N_("Top")}, {"front", N_("Front")}, {"right", N_("Right")}, {NULL}};

static const BtParam canvas_params[] = {
    {"plane", N_("Plane"),
     N_("Top shows (x, y), front (x, z) and right (y, z). Left out, the editor picks one."),
     BT_ELEMENT_CHOICE, .presence = BT_PRESENCE_OPTIONAL, .choices = bt_plane_choices},
    {"window", N_("Window"),
     N_("The left, bottom, right and top of what the canvas shows. Left out, the model is framed."),
     BT_ELEMENT_NUMBER, BT_LAYOUT_LIST, .length = 4, .quantity = BT_QUANTITY_POSITION,
     .presence = BT_PRESENCE_OPTIONAL},
};

const BtSchema bt_canvas_schema = BT_SCHEMA(NULL, canvas_params);

static const BtParam named_view_params[] = {
    {"id", N_("Name"), N_("The view’s name."), BT_ELEMENT_WORD, .presence = BT_PRESENCE_REQUIRED},
    {"plane", N_("Plane"), N_("Of a canvas’s view: top shows (x, y), front (x, z) and right (y, z)."),
     BT_ELEMENT_CHOICE, .presence = BT_PRESENCE_OPTIONAL, .choices = bt_plane_choices},
    {"window", N_("Window"), N_("Of a canvas’s view: the left, bottom, right and top of what it shows."),
     BT_ELEMENT_NUMBER, BT_LAYOUT_LIST, .length = 4, .quantity = BT_QUANTITY_POSITION,
     .presence = BT_PRESENCE_OPTIONAL},
    {"eye", N_("Eye"), N_("Of a camera’s view: where the camera stands."), BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_POSITION, .presence = BT_PRESENCE_OPTIONAL},
    BT_CAMERA_AIM_PARAMS,
};

const BtSchema bt_named_view_schema = BT_SCHEMA(NULL, named_view_params);

static bool lies_along(BtVec3 direction, BtVec3 ahead)
{
    return bt_vec3_length(bt_vec3_cross(bt_vec3_unit(direction), bt_vec3_unit(ahead))) < MIN_UP_SINE;
}

bool bt_views_read_camera(BtViews *views, const BtRecord *camera, GError **error)
{
    if (bt_record_value(camera, "fov") && bt_record_value(camera, "height"))
        return bt_fail(error,
                       _("give “fov” for perspective or “height” for a parallel projection, not both"));

    BtCamera read = {
        .eye = bt_record_vector(camera, "eye"),
        .target = bt_record_vector(camera, "target"),
        .up = bt_record_vector(camera, "up"),
        .fov = bt_record_number(camera, "fov"),
        .height = bt_record_number(camera, "height"),
    };
    BtVec3 ahead = bt_vec3_sub(read.target, read.eye);
    if (bt_vec3_length(ahead) == 0)
        return bt_fail(error, _("“eye” and “target” are the same point"));
    if (!bt_record_value(camera, "up"))
        read.up = bt_vec3_axis(lies_along(bt_vec3_axis(2), ahead) ? 1 : 2);
    if (lies_along(read.up, ahead))
        return bt_fail(error, _("“up” lies along the line from “eye” to “target”; turn it or leave it out"));

    views->has_camera = true;
    views->camera = read;
    return true;
}

bool bt_window_read(const BtRecord *record, const char *name, BtWindow *window, GError **error)
{
    const BtValue *sides = bt_record_value(record, name);
    if (!sides)
        return true;
    BtWindow read = {sides->numbers[0], sides->numbers[1], sides->numbers[2], sides->numbers[3]};
    if (read.left >= read.right || read.bottom >= read.top)
        return bt_fail(
            error,
            _("“%s” is left, bottom, right, top, so its first two numbers must be less than its last two"),
            name);
    *window = read;
    return true;
}

bool bt_views_read_canvas(BtViews *views, const BtRecord *canvas, GError **error)
{
    if (!bt_window_read(canvas, "window", &views->window, error))
        return false;
    views->has_window = bt_record_value(canvas, "window") != NULL;
    views->has_plane = bt_record_value(canvas, "plane") != NULL;
    views->plane = (BtPlane)bt_record_choice(canvas, "plane");
    return true;
}

/* A pane that was zoomed past every limit must not leave a file that cannot be opened. */
static BtRecord *keep_if_readable(BtRecord *record, bool (*read)(BtViews *, const BtRecord *, GError **))
{
    BtViews unused;
    if (bt_record_check(record, NULL) && read(&unused, record, NULL))
        return record;
    bt_record_unref(record);
    return NULL;
}

void bt_camera_write(BtRecord *record, const BtCamera *camera)
{
    bt_record_take(record, "eye", bt_value_new_vector(camera->eye));
    bt_record_take(record, "target", bt_value_new_vector(camera->target));
    bt_record_take(record, "up", bt_value_new_vector(camera->up));
    if (camera->height > 0)
        bt_record_take(record, "height", bt_value_new_number(camera->height));
    else
        bt_record_take(record, "fov", bt_value_new_number(camera->fov));
}

static void write_window(BtRecord *record, const BtWindow *window)
{
    const double sides[] = {window->left, window->bottom, window->right, window->top};
    bt_record_take(record, "window", bt_value_new_numbers(sides, 4));
}

BtRecord *bt_views_camera_record(const BtViews *views)
{
    if (!views->has_camera)
        return NULL;

    BtRecord *record = bt_record_new(&bt_camera_schema);
    bt_camera_write(record, &views->camera);
    return keep_if_readable(record, bt_views_read_camera);
}

BtRecord *bt_views_canvas_record(const BtViews *views)
{
    if (!views->has_plane && !views->has_window)
        return NULL;

    BtRecord *record = bt_record_new(&bt_canvas_schema);
    if (views->has_plane)
        bt_record_take(record, "plane", bt_value_new_word(bt_plane_choices[views->plane].word));
    if (views->has_window)
        write_window(record, &views->window);
    return keep_if_readable(record, bt_views_read_canvas);
}

bool bt_view_equal(const BtView *a, const BtView *b)
{
    if (a->is_camera != b->is_camera)
        return false;
    if (a->is_camera)
        return bt_vec3_equal(a->camera.eye, b->camera.eye) &&
               bt_vec3_equal(a->camera.target, b->camera.target) &&
               bt_vec3_equal(a->camera.up, b->camera.up) && a->camera.fov == b->camera.fov &&
               a->camera.height == b->camera.height;
    return a->plane == b->plane && a->window.left == b->window.left && a->window.bottom == b->window.bottom &&
           a->window.right == b->window.right && a->window.top == b->window.top;
}

bool bt_view_find_standard(const char *name, BtView *view)
{
    int plane = bt_param_find_choice(bt_schema_find(&bt_canvas_schema, "plane"), name);
    view->is_camera = g_str_equal(name, "camera");
    if (plane >= 0)
        view->plane = plane;
    return view->is_camera || plane >= 0;
}

BtRecord *bt_named_view_new(const char *id, const BtView *view)
{
    BtRecord *record = bt_record_new(&bt_named_view_schema);
    bt_record_take(record, "id", bt_value_new_word(id));
    if (view->is_camera) {
        bt_camera_write(record, &view->camera);
    } else {
        bt_record_take(record, "plane", bt_value_new_word(bt_plane_choices[view->plane].word));
        write_window(record, &view->window);
    }
    return record;
}

static int count_given(const BtRecord *record, const BtSchema *keys)
{
    int count = 0;
    for (int i = 0; i < bt_schema_count(keys); i++)
        count += bt_record_value(record, bt_schema_param(keys, i)->name) != NULL;
    return count;
}

bool bt_named_view_read(const BtRecord *record, BtView *view, GError **error)
{
    int n_canvas_keys = count_given(record, &bt_canvas_schema);
    bool is_camera = bt_record_value(record, "eye") && n_canvas_keys == 0;
    bool is_canvas =
        n_canvas_keys == bt_schema_count(&bt_canvas_schema) && count_given(record, &bt_camera_schema) == 0;
    if (!is_camera && !is_canvas)
        return bt_fail(error, _("give either “plane” and “window”, or “eye” with a camera’s other keys"));

    BtViews views = {0};
    if (!(is_camera ? bt_views_read_camera : bt_views_read_canvas)(&views, record, error))
        return false;
    *view = (BtView){is_camera, views.camera, views.plane, views.window};
    return true;
}

BtView bt_named_view_get(const BtRecord *record)
{
    BtView view;
    bool is_valid = bt_named_view_read(record, &view, NULL);
    g_assert(is_valid);
    return view;
}
