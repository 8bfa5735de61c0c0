/* A ray explained: its path as signs. Step n picks out the nth ray. */
#include <glib/gi18n-lib.h>

#include "explain/ray-notes.h"
#include "geom/error.h"
#include "view/ray-view.h"

#define VECTOR_LENGTH 52
/* In sizes of the model. */
#define MISS_LENGTH 0.45
/* While no step is chosen, a hit has its vectors if it is among the first and counts this much. */
#define MOST_DRESSED_HITS 8
#define LEAST_DRESSED_WEIGHT 0.1

typedef struct {
    BtSigns *signs;
    const BtScene *scene;
    double reach; /* of a ray that meets nothing */
} Sketch;

static void add_shadow_rays(const Sketch *sketch, const BtLoggedRay *ray, double fade)
{
    for (guint i = 0; i < ray->sources->len; i++) {
        const BtLoggedSource *source = &g_array_index(ray->sources, BtLoggedSource, i);
        if (source->source < 0 || bt_vec3_length(source->unshadowed) == 0 ||
            !sketch->scene->render.terms.shadows)
            continue;
        BtIncidence light = bt_lighting_incidence(&sketch->scene->lights[source->source], ray->point);
        bool is_dark = isfinite(source->blocked_at) &&
                       bt_vec3_length(source->color) < bt_vec3_length(source->unshadowed) / 2;
        double length = is_dark                    ? source->blocked_at
                        : isfinite(light.distance) ? light.distance
                                                   : sketch->reach;
        BtVec3 end = bt_vec3_add_scaled(ray->point, light.toward, length);
        int hue = is_dark ? BT_HUE_INK : bt_hue(3);
        bt_signs_add_line(sketch->signs, (BtSignBrush){hue, 1.4, fade, true}, ray->point, end);
        if (is_dark || isfinite(light.distance))
            bt_signs_add(sketch->signs, is_dark ? BT_SIGN_RINGS : BT_SIGN_DOTS, (BtSignBrush){hue, 8, fade},
                         &end, 1);
    }
}

static void add_vectors(const Sketch *sketch, const BtLoggedRay *ray)
{
    BtHitVector vectors[BT_N_HIT_VECTORS];
    for (int i = 0, count = bt_hit_vectors(sketch->scene, ray, vectors); i < count; i++)
        bt_signs_add_arrow(sketch->signs, (BtSignBrush){vectors[i].hue, 1.8, .length = VECTOR_LENGTH},
                           ray->point, bt_vec3_add_scaled(ray->point, vectors[i].direction, sketch->reach),
                           vectors[i].name);
}

static double weight_of(const BtLoggedRay *ray)
{
    return MAX(MAX(ray->weight.x, ray->weight.y), ray->weight.z);
}

static bool is_dressed(const GArray *rays, int index, int step)
{
    if (step > 0)
        return step == index + 1;
    return index < MOST_DRESSED_HITS &&
           weight_of(&g_array_index(rays, BtLoggedRay, index)) >= LEAST_DRESSED_WEIGHT;
}

static void add_path(const Sketch *sketch, const GArray *rays, bool parallel, int step)
{
    static const int hues[] = {[BT_RAY_CAMERA] = 0, [BT_RAY_MIRRORED] = 2, [BT_RAY_REFRACTED] = 5};
    for (int i = 0; i < (int)rays->len; i++) {
        const BtLoggedRay *ray = &g_array_index(rays, BtLoggedRay, i);
        BtSignBrush brush = {bt_hue(hues[ray->kind]), 0.8 + 1.7 * sqrt(MIN(weight_of(ray), 1)),
                             step == 0 || step == i + 1 ? 0 : 0.6};
        bool lands = ray->item >= 0 || ray->on_ground;
        double free_length =
            sketch->reach +
            (i == 0 && !parallel ? bt_vec3_distance(ray->ray.origin, bt_box_center(sketch->scene->hull)) : 0);
        BtVec3 end =
            lands ? ray->point : bt_ray_at(ray->ray, isfinite(free_length) ? free_length : sketch->reach);
        BtVec3 start = i == 0 && parallel ? bt_vec3_add_scaled(end, ray->ray.direction, -4 * sketch->reach)
                                          : ray->ray.origin;
        bt_signs_add_arrow(sketch->signs, brush, start, end, NULL);
        bt_signs_add_tag(sketch->signs, brush.hue, end, start, bt_number_text(i + 1).text);
        if (lands && is_dressed(rays, i, step))
            add_shadow_rays(sketch, ray, step == 0 && i > 0 ? 0.4 : 0);
    }
    for (int i = 0; i < (int)rays->len; i++)
        if (g_array_index(rays, BtLoggedRay, i).item >= 0 && is_dressed(rays, i, step))
            add_vectors(sketch, &g_array_index(rays, BtLoggedRay, i));
}

BtLesson *bt_ray_lesson(const BtScene *scene, const BtViews *views, BtWorld **world,
                        GCancellable *cancellable, GError **error)
{
    g_autoptr(BtLesson) lesson = bt_lesson_new();
    const double *pixel = bt_explain_numbers(&views->explain, BT_EXPLAIN_PIXEL);
    if (!pixel) {
        bt_lesson_add_note(lesson, NULL, g_strdup(_("Click a pixel in the render pane to follow its ray.")));
        return g_steal_pointer(&lesson);
    }
    BtProjection projection = bt_ray_projection(scene, views);
    int x = (int)pixel[0], y = (int)pixel[1];
    if (x >= projection.width || y >= projection.height) {
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID, _("the pixel %d,%d is outside the %d×%d picture"), x,
                    y, (int)projection.width, (int)projection.height);
        return NULL;
    }
    g_autoptr(BtWorld) previous = *world;
    *world = bt_world_new(scene, previous, bt_relief_budget(projection.width, projection.height),
                          (int)g_get_num_processors(), cancellable);
    if (g_cancellable_set_error_if_cancelled(cancellable, error))
        return NULL;

    g_auto(BtRayLog) log = bt_ray_log(*world, &projection, x, y);
    int step = bt_explain_get(&views->explain, BT_EXPLAIN_STEP);
    lesson->n_steps = (int)log.rays->len;
    step = step > lesson->n_steps ? 0 : step;
    double size = bt_box_size(scene->hull) > 0
                      ? bt_box_size(scene->hull)
                      : 100 * bt_projection_pixel_size(&projection, bt_vec3_length(projection.eye));
    add_path(&(Sketch){lesson->over, scene, MISS_LENGTH * size}, log.rays, projection.parallel, step);
    bt_ray_notes_add(lesson, scene, &log, (BtPixel){x, y}, step);
    return g_steal_pointer(&lesson);
}
