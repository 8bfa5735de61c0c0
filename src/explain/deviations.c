/* How far shapes lie from reference points, or from what they were. */
#include "explain/inspection.h"
#include "geom/closest.h"
#include "geom/net.h"
#include "geom/trim.h"

#include <glib/gi18n.h>

#define MOST_POINTS 2000
#define CURVE_SAMPLES 100
#define SURFACE_SAMPLES 18
/* As a part of the size of what is measured. */
#define LONGEST_HAIR 0.08
#define HAIR_HUE bt_hue(2)

typedef struct {
    BtVec3 foot, tip;
} Hair;

typedef struct {
    const BtShape *shape;
    BtProjector *projector; /* made when it is first needed */
} Target;

static void target_clear(Target *target)
{
    g_clear_pointer(&target->projector, bt_projector_free);
}

static GArray *targets_new(void)
{
    GArray *targets = g_array_new(FALSE, FALSE, sizeof(Target));
    g_array_set_clear_func(targets, (GDestroyNotify)target_clear);
    return targets;
}

/* False if it is nearest to a part that is trimmed away. */
static bool find_foot(GArray *shapes, BtVec3 point, BtVec3 *foot)
{
    double least = INFINITY;
    for (guint i = 0; i < shapes->len; i++) {
        Target *target = &g_array_index(shapes, Target, i);
        const BtShape *shape = target->shape;
        if (bt_box_distance(bt_shape_hull(shape), point) >= least)
            continue;
        target->projector = target->projector ?: bt_projector_new((BtSurface[]){bt_shape_net(shape)});
        BtClosest closest = bt_projector_find(target->projector, point);
        if (closest.distance < least && bt_trim_keeps(shape->trim, closest.u, closest.v)) {
            least = closest.distance;
            *foot = closest.point;
        }
    }
    return isfinite(least);
}

static void add_shapes(GArray *shapes, const BtResult *result)
{
    for (int k = 0; k < result->n_shapes; k++)
        if (result->shapes[k].kind != BT_SHAPE_PLANE)
            g_array_append_vals(shapes, &(Target){&result->shapes[k]}, 1);
}

/* Returns how many points there are. */
static int from_points(const BtInspection *inspection, GArray *hairs)
{
    const BtScene *scene = inspection->scene;
    g_autoptr(GArray) shapes = targets_new();
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(BtVec3));
    for (int pass = 0; pass < 2 && shapes->len == 0; pass++)
        for (int i = 0; i < scene->n_items; i++)
            if (pass == 0 ? bt_inspection_takes(inspection, i) : !scene->items[i].hidden)
                add_shapes(shapes, scene->items[i].result);
    for (const BtItem *item = scene->items; item < scene->items + scene->n_items; item++) {
        const BtValue *own = item->hidden ? NULL : bt_result_points(item->result);
        if (own)
            g_array_append_vals(points, own->numbers, own->count);
    }
    for (guint i = 0; i < points->len; i += 1 + (points->len - 1) / MOST_POINTS) {
        Hair hair = {.tip = g_array_index(points, BtVec3, i)};
        if (find_foot(shapes, hair.tip, &hair.foot))
            g_array_append_val(hairs, hair);
    }
    return (int)points->len;
}

static void sample_changes(const BtShape *shape, GArray *earlier, GArray *hairs)
{
    BtSurface net = bt_shape_net(shape);
    int rows = shape->curve ? CURVE_SAMPLES : SURFACE_SAMPLES, columns = shape->curve ? 0 : SURFACE_SAMPLES;
    for (int i = 0; i <= rows; i++) {
        for (int j = 0; j <= columns; j++) {
            double u = bt_interval_at(bt_basis_domain(&net.basis[BT_U]), (double)i / rows),
                   v = bt_interval_at(bt_basis_domain(&net.basis[BT_V]), (double)j / SURFACE_SAMPLES);
            Hair hair = {.tip = bt_surface_point(&net, u, v)};
            if (bt_trim_keeps(shape->trim, u, v) && find_foot(earlier, hair.tip, &hair.foot))
                g_array_append_val(hairs, hair);
        }
    }
}

static void from_earlier(const BtInspection *inspection, GArray *hairs)
{
    for (int i = 0; inspection->earlier && i < inspection->scene->n_items; i++) {
        const BtResult *result = inspection->scene->items[i].result;
        const BtItem *before = bt_scene_find(inspection->earlier, result->object->id);
        if (inspection->scene->items[i].hidden || !before || before->result == result)
            continue;
        g_autoptr(GArray) now = targets_new(), then = targets_new();
        add_shapes(now, result);
        add_shapes(then, before->result);
        for (guint k = 0; k < now->len && hairs->len < MOST_POINTS; k++)
            sample_changes(g_array_index(now, Target, k).shape, then, hairs);
    }
}

void bt_inspect_deviation(const BtInspection *inspection, BtLesson *lesson)
{
    g_autoptr(GArray) hairs = g_array_new(FALSE, FALSE, sizeof(Hair));
    bool of_points = bt_analysis_get(inspection->settings, BT_ANALYSIS_DEVIATION) == BT_DEVIATION_POINTS;
    int n_points = of_points ? from_points(inspection, hairs) : 0;
    if (!of_points)
        from_earlier(inspection, hairs);
    const Hair *all = (const Hair *)hairs->data, *worst = all;
    if (hairs->len == 0 || !all) {
        bt_lesson_add_note(
            lesson, _("Deviation"),
            g_strdup(
                of_points
                    ? _("It needs a visible object of points, and a curve or surface. Use Import as Points.")
                    : _("Nothing has changed since this was chosen.")));
        return;
    }
    BtBox box = bt_box_empty();
    double sum = 0;
    for (const Hair *hair = all; hair < all + hairs->len; hair++) {
        box = bt_box_add(box, hair->foot);
        sum += bt_vec3_distance(hair->foot, hair->tip);
        worst = bt_vec3_distance(hair->foot, hair->tip) > bt_vec3_distance(worst->foot, worst->tip) ? hair
                                                                                                    : worst;
    }
    double greatest = bt_vec3_distance(worst->foot, worst->tip), size = bt_box_size(box);
    double gain = greatest > 1e-9 * size ? fmax(pow(10, floor(log10(LONGEST_HAIR * size / greatest))), 1) : 1;
    for (const Hair *hair = all; hair < all + hairs->len; hair++)
        bt_signs_add_line(lesson->under, (BtSignBrush){HAIR_HUE, 1.3}, hair->foot,
                          bt_vec3_lerp(hair->foot, hair->tip, gain));
    g_autofree char *most = bt_inspection_length(inspection, greatest),
                    *mean = bt_inspection_length(inspection, sum / hairs->len);
    bt_signs_add(lesson->over, BT_SIGN_DOTS, (BtSignBrush){HAIR_HUE, 7}, &worst->tip, 1);
    bt_signs_add_tag(lesson->over, HAIR_HUE, bt_vec3_lerp(worst->foot, worst->tip, gain), worst->foot, most);
    bt_lesson_add_note(lesson, _("Deviation"),
                       g_strdup_printf(_("Greatest %s, mean %s, at %u places.\nThe hairs are ×%s."), most,
                                       mean, hairs->len, bt_number_rounded(gain, 1).text));
    if (n_points > (int)hairs->len)
        bt_lesson_add_note(lesson, NULL,
                           g_strdup_printf(_("The others of the %d points were not measured."), n_points));
}
