/* Placing a camera so that the model fills the picture. */
#include "shade/projection.h"

#include "geom/trim-tree.h"

/* The share of the picture's width or height that the model takes. */
#define FILL 0.86
#define EMPTY_HEIGHT 200.0
/* About how many points stand for the model, however large it is. */
#define SAMPLE_BUDGET 40000.0

/* Points of the model along the camera's right, up and ahead axes, from the centre of the scene. */
typedef struct {
    BtProjection axes;
    GArray *points;
    BtBox box;
    double lift; /* the most that the present surface is displaced */
} Cloud;

static void cloud_add(Cloud *cloud, BtVec3 point)
{
    BtVec3 offset = bt_vec3_sub(point, cloud->axes.eye);
    BtVec3 local = {bt_vec3_dot(offset, cloud->axes.right), bt_vec3_dot(offset, cloud->axes.up),
                    bt_vec3_dot(offset, cloud->axes.ahead)};
    g_array_append_val(cloud->points, local);
    cloud->box = bt_box_add(cloud->box, local);
}

static int count_steps(const BtBasis *basis, double density)
{
    return MAX(2, (int)(density * basis->count));
}

/* Steps evenly through the knots rather than the domain, so that short spans get their share. */
static double parameter_at(const BtBasis *basis, int step, int n_steps)
{
    int n_spans = bt_basis_n_functions(basis) - basis->degree;
    double place = (double)step * n_spans / n_steps;
    int span = MIN((int)place, n_spans - 1);
    const double *knots = basis->knots + basis->degree + span;
    return bt_interval_at((BtInterval){knots[0], knots[1]}, place - span);
}

static void cloud_add_loop(Cloud *cloud, const BtSurface *surface, const BtLoop *loop, double samples_a_point)
{
    for (int k = 0; k < loop->n_curves; k++) {
        const BtCurve *path = loop->curves[k];
        for (int i = 0, steps = count_steps(&path->basis, samples_a_point); i < steps; i++) {
            BtVec3 at = bt_curve_point(path, parameter_at(&path->basis, i, steps));
            cloud_add(cloud, bt_surface_point(surface, at.x, at.y));
        }
    }
}

static void cloud_add_spot(Cloud *cloud, const BtShape *shape, BtVec2 at)
{
    BtVec3 point = bt_surface_point(shape->surface, at.x, at.y);
    cloud_add(cloud, point);
    if (cloud->lift != 0)
        cloud_add(cloud, bt_vec3_add_scaled(point, bt_surface_normal(shape->surface, at.x, at.y),
                                            shape->flipped ? -cloud->lift : cloud->lift));
}

static void cloud_add_shape(Cloud *cloud, const BtShape *shape, double samples_a_point)
{
    if (shape->kind == BT_SHAPE_CURVE) {
        int steps = count_steps(&shape->curve->basis, samples_a_point);
        for (int i = 0; i <= steps; i++)
            cloud_add(cloud, bt_curve_point(shape->curve, parameter_at(&shape->curve->basis, i, steps)));
    } else if (shape->kind == BT_SHAPE_SURFACE) {
        const BtBasis *u = &shape->surface->basis[BT_U], *v = &shape->surface->basis[BT_V];
        int u_steps = count_steps(u, sqrt(samples_a_point)), v_steps = count_steps(v, sqrt(samples_a_point));
        g_autoptr(BtTrimTree) kept = bt_trim_tree_new(shape->trim, shape->surface);
        for (int i = 0; i <= u_steps; i++) {
            for (int j = 0; j <= v_steps; j++) {
                BtVec2 at = {parameter_at(u, i, u_steps), parameter_at(v, j, v_steps)};
                if (bt_trim_tree_keeps(kept, at.x, at.y))
                    cloud_add_spot(cloud, shape, at);
            }
        }
        for (int i = 0; kept && i < shape->trim->n_loops; i++)
            cloud_add_loop(cloud, shape->surface, &shape->trim->loops[i], samples_a_point);
    }
}

static double count_control_points(const BtScene *scene)
{
    double count = 0;
    for (const BtItem *item = scene->items; item < scene->items + scene->n_items; item++) {
        for (int i = 0; !item->hidden && i < item->result->n_shapes; i++) {
            const BtShape *shape = &item->result->shapes[i];
            if (shape->kind == BT_SHAPE_CURVE)
                count += shape->curve->basis.count;
            else if (shape->kind == BT_SHAPE_SURFACE)
                count += bt_surface_n_points(shape->surface);
        }
    }
    return count;
}

static void cloud_add_scene(Cloud *cloud, const BtScene *scene)
{
    double samples_a_point = fmin(SAMPLE_BUDGET / count_control_points(scene), 25);
    for (const BtItem *item = scene->items; item < scene->items + scene->n_items; item++) {
        cloud->lift = item->material->maps[BT_MAP_DISPLACEMENT] ? item->material->displacement_height : 0;
        for (int i = 0; !item->hidden && i < item->result->n_shapes; i++)
            cloud_add_shape(cloud, &item->result->shapes[i], samples_a_point);
    }
}

/* The greatest depth from which the cloud spreads no more than ±slope along `axis`. */
static double fitting_depth(const Cloud *cloud, int axis, double slope)
{
    double low = INFINITY, high = -INFINITY;
    for (guint i = 0; i < cloud->points->len; i++) {
        BtVec3 point = g_array_index(cloud->points, BtVec3, i);
        low = MIN(low, bt_vec3_get(point, axis) + slope * point.z);
        high = MAX(high, bt_vec3_get(point, axis) - slope * point.z);
    }
    return (low - high) / (2 * slope);
}

/* The place along `axis` from which, at `depth`, the cloud spreads equally far to both sides. */
static double centring_offset(const Cloud *cloud, int axis, double depth)
{
    double offset = bt_vec3_get(bt_box_center(cloud->box), axis);
    /* Moving changes which points are outermost, but they settle at once. */
    for (int round = 0; round < 4; round++) {
        double low = INFINITY, high = -INFINITY, low_distance = 1, high_distance = 1;
        for (guint i = 0; i < cloud->points->len; i++) {
            BtVec3 point = g_array_index(cloud->points, BtVec3, i);
            double distance = point.z - depth, slope = (bt_vec3_get(point, axis) - offset) / distance;
            if (slope < low) {
                low = slope;
                low_distance = distance;
            }
            if (slope > high) {
                high = slope;
                high_distance = distance;
            }
        }
        offset += (low + high) / (1 / low_distance + 1 / high_distance);
    }
    return offset;
}

static BtVec3 cloud_to_world(const Cloud *cloud, double x, double y, double z)
{
    BtVec3 offset = bt_vec3_add_scaled(bt_vec3_scale(cloud->axes.right, x), cloud->axes.up, y);
    return bt_vec3_add(cloud->axes.eye, bt_vec3_add_scaled(offset, cloud->axes.ahead, z));
}

BtCamera bt_camera_frame(const BtCamera *camera, const BtScene *scene, double aspect)
{
    g_autoptr(GArray) points = g_array_new(false, false, sizeof(BtVec3));
    Cloud cloud = {bt_projection_new(camera, aspect, 1), points, bt_box_empty()};
    cloud.axes.eye = bt_box_is_empty(scene->hull) ? bt_vec3(0, 0, 0) : bt_box_center(scene->hull);
    cloud_add_scene(&cloud, scene);

    double slope = tan(bt_radians(camera->fov > 0 ? camera->fov : BT_DEFAULT_FOV) / 2);
    double size = bt_box_size(cloud.box), height = EMPTY_HEIGHT;
    BtVec3 center = points->len > 0 ? bt_box_center(cloud.box) : bt_vec3(0, 0, 0);
    double depth = center.z - height / (2 * slope);

    /* A model that is one point, but for rounding, gets the empty scene's view of it. */
    if (size > 1e-12 * bt_vec3_length(cloud.axes.eye)) {
        BtVec3 extent = bt_vec3_sub(cloud.box.max, cloud.box.min);
        /* The limits keep a line seen end on from filling the picture or touching the eye. */
        height = MAX(MAX(extent.y, extent.x / aspect) / FILL, 1e-3 * size);
        depth = cloud.box.min.z - 0.25 * size;
        if (cloud.axes.parallel) {
            depth = MIN(depth, center.z - height / (2 * slope));
        } else {
            depth = fmin(cloud.box.min.z - 0.01 * size, fmin(fitting_depth(&cloud, 0, FILL * slope * aspect),
                                                             fitting_depth(&cloud, 1, FILL * slope)));
            center.x = centring_offset(&cloud, 0, depth);
            center.y = centring_offset(&cloud, 1, depth);
        }
    }

    BtCamera framed = *camera;
    framed.eye = cloud_to_world(&cloud, center.x, center.y, depth);
    framed.target = cloud_to_world(&cloud, center.x, center.y, center.z);
    if (cloud.axes.parallel)
        framed.height = height;
    return framed;
}
