#include "explain/ray-notes.h"

#include <glib/gi18n-lib.h>

#include "geom/srgb.h"

#define MOST_SET_OUT 12
#define MOST_SUMMED 24
#define MOST_SOURCES 16

/* −1 if there is none. */
static int strongest_light(const BtLoggedRay *ray)
{
    const BtLoggedSource *best = NULL;
    for (guint i = 0; i < ray->sources->len; i++) {
        const BtLoggedSource *source = &g_array_index(ray->sources, BtLoggedSource, i);
        if (source->source >= 0 &&
            (!best || bt_vec3_length(source->unshadowed) > bt_vec3_length(best->unshadowed)))
            best = source;
    }
    return best ? best->source : -1;
}

int bt_hit_vectors(const BtScene *scene, const BtLoggedRay *ray, BtHitVector vectors[BT_N_HIT_VECTORS])
{
    BtVec3 view = bt_vec3_scale(ray->ray.direction, -1);
    vectors[0] = (BtHitVector){"N", BT_HUE_INK, ray->normal};
    vectors[1] = (BtHitVector){"V", bt_hue(0), view};
    int light = strongest_light(ray);
    if (light < 0)
        return 2;
    BtVec3 toward = bt_lighting_incidence(&scene->lights[light], ray->point).toward;
    vectors[2] = (BtHitVector){"L", bt_hue(3), toward};
    vectors[3] =
        (BtHitVector){"R", bt_hue(4),
                      bt_vec3_sub(bt_vec3_scale(ray->normal, 2 * bt_vec3_dot(ray->normal, toward)), toward)};
    vectors[4] = (BtHitVector){"H", bt_hue(1), bt_vec3_unit(bt_vec3_add(toward, view))};
    return BT_N_HIT_VECTORS;
}

static void add_vector_row(BtNote *note, const char *name, BtVec3 vector, double size)
{
    g_autofree char *cells = bt_note_vector(vector, size);
    /* A name is the user's, and a tab in it would start a cell. */
    g_autofree char *plain = g_strdelimit(g_strdup(name), "\t\n", ' ');
    bt_note_add_row(note, "%s\t%s", plain, cells);
}

static char *light_name(const BtScene *scene, int light)
{
    const char *id = bt_record_word(scene->document->lights[light], "id");
    return id ? g_strdup(id) : g_strdup_printf(_("light %d"), light + 1);
}

static const char *target_of(const BtScene *scene, const BtLoggedRay *ray)
{
    return ray->item >= 0   ? scene->items[ray->item].result->object->id
           : ray->on_ground ? _("ground")
                            : _("background");
}

static void note_sum(BtLesson *lesson, const BtScene *scene, const BtRayLog *log, BtPixel pixel, int step)
{
    g_autofree char *title = g_strdup_printf(_("Pixel (%d, %d)"), pixel.x, pixel.y);
    BtNote *note = bt_lesson_add_note(
        lesson, title,
        log->is_cut_short ? g_strdup_printf(_("Only its first %d rays are followed."), BT_MOST_LOGGED_RAYS)
                          : NULL);
    bt_note_add_row(note, "%s\tR\tG\tB", _("ray"));
    BtVec3 others = {0, 0, 0};
    for (int i = 0; i < (int)log->rays->len; i++) {
        const BtLoggedRay *ray = &g_array_index(log->rays, BtLoggedRay, i);
        g_autofree char *name = g_strdup_printf("%d %s", i + 1, target_of(scene, ray));
        if (i < MOST_SUMMED)
            add_vector_row(note, name, ray->color, 1);
        else
            others = bt_vec3_add(others, ray->color);
        if (i < MOST_SUMMED && step == i + 1)
            bt_note_mark_row(note);
    }
    if (log->rays->len > MOST_SUMMED)
        add_vector_row(note, _("the others"), others, 1);
    add_vector_row(note, _("sum"), log->sum, 1);
    if (!bt_vec3_equal(log->sum, log->developed))
        add_vector_row(note, _("tone-mapped"), log->developed, 1);
    note->swatch =
        (BtColor){bt_srgb_encode(MIN(log->developed.x, 1)), bt_srgb_encode(MIN(log->developed.y, 1)),
                  bt_srgb_encode(MIN(log->developed.z, 1)), 1};
    add_vector_row(note, "sRGB", bt_vec3_scale(bt_color_vector(note->swatch), 255), 1000);
    if (step == 0)
        bt_note_mark_row(note);
}

static double seen_of(const BtLoggedSource *source)
{
    return bt_vec3_length(source->unshadowed) > 0
               ? bt_vec3_length(source->color) / bt_vec3_length(source->unshadowed)
               : 0;
}

/* `factors` gets what multiplies the light. */
static void add_light_rows(BtNote *note, BtNote *factors, const BtScene *scene, const BtLoggedRay *ray,
                           const BtLoggedSource *source)
{
    g_autofree char *name = light_name(scene, source->source);
    BtIncidence light = bt_lighting_incidence(&scene->lights[source->source], ray->point);
    double facing = bt_vec3_dot(ray->normal, light.toward), seen = seen_of(source);
    double alignment = bt_lighting_alignment(scene->render.highlight, ray->normal, light.toward,
                                             bt_vec3_scale(ray->ray.direction, -1));
    BtVec3 diffuse = bt_vec3_scale(bt_vec3_mul(ray->finish.diffuse, light.energy), seen * MAX(facing, 0));
    if (factors->rows->len == 0)
        bt_note_add_row(factors, "\tN·L\t%s\t%s",
                        scene->render.highlight == BT_HIGHLIGHT_BLINN ? "N·H" : "R·V", _("seen"));
    add_vector_row(factors, g_strdelimit(name, "\t\n", ' '), bt_vec3(facing, alignment, seen), 1);
    if (facing <= 0 || seen == 0)
        return;
    bt_note_add_row(note, "%s", name);
    add_vector_row(note, _(" diffuse"), diffuse, 1);
    add_vector_row(note, _(" specular"), bt_vec3_sub(source->color, diffuse), 1);
}

static void note_colors(BtLesson *lesson, const BtScene *scene, const BtLoggedRay *ray)
{
    BtNote *factors = bt_lesson_add_note(lesson, NULL, NULL), *note = bt_lesson_add_note(lesson, NULL, NULL);
    bt_note_add_row(note, "\tR\tG\tB");
    BtVec3 others = {0, 0, 0};
    for (guint i = 0; i < ray->sources->len && ray->item >= 0; i++) {
        const BtLoggedSource *source = &g_array_index(ray->sources, BtLoggedSource, i);
        if (i >= MOST_SOURCES)
            others = bt_vec3_add(others, source->color);
        else if (source->source >= 0)
            add_light_rows(note, factors, scene, ray, source);
        else
            add_vector_row(note, source->source == BT_SOURCE_AMBIENT ? _("ambient") : _("environment"),
                           source->color, 1);
    }
    if (factors->rows->len == 0)
        g_ptr_array_remove(lesson->notes, factors);
    if (bt_vec3_length(others) > 0)
        add_vector_row(note, _("the others"), others, 1);
    if (ray->item < 0)
        add_vector_row(note, target_of(scene, ray), ray->sky, 1);
    else if (ray->kept < 1)
        add_vector_row(note, _("× Fresnel"), bt_vec3(ray->kept, ray->kept, ray->kept), 1);
    if (bt_vec3_length(ray->lamps) > 0)
        add_vector_row(note, _("+ lamps"), ray->lamps, 1);
    add_vector_row(note, _("× weight"), ray->weight, 1);
    add_vector_row(note, _("= adds"), ray->color, 1);
    bt_note_mark_row(note);
}

static void note_ray(BtLesson *lesson, const BtScene *scene, const BtLoggedRay *ray, int index)
{
    g_autofree char *title =
        ray->kind == BT_RAY_CAMERA
            ? g_strdup_printf(_("Ray %d: from the camera to %s"), index + 1, target_of(scene, ray))
            : g_strdup_printf(ray->kind == BT_RAY_MIRRORED ? _("Ray %d: reflected from %d to %s")
                                                           : _("Ray %d: refracted from %d to %s"),
                              index + 1, ray->parent + 1, target_of(scene, ray));
    g_autofree char *light =
        ray->item >= 0 && strongest_light(ray) >= 0 ? light_name(scene, strongest_light(ray)) : NULL;
    BtNote *note = bt_lesson_add_note(
        lesson, title, light ? g_strdup_printf(_("L, R and H are those of “%s”."), light) : NULL);
    if (ray->item >= 0) {
        BtHitVector vectors[BT_N_HIT_VECTORS];
        bt_note_add_row(note, "\tx\ty\tz");
        add_vector_row(note, _("point"), ray->point,
                       bt_box_size(scene->hull) > 0 ? bt_box_size(scene->hull) : bt_vec3_length(ray->point));
        for (int i = 0, count = bt_hit_vectors(scene, ray, vectors); i < count; i++)
            add_vector_row(note, vectors[i].name, vectors[i].direction, 1);
    }
    note_colors(lesson, scene, ray);
}

void bt_ray_notes_add(BtLesson *lesson, const BtScene *scene, const BtRayLog *log, BtPixel pixel, int step)
{
    note_sum(lesson, scene, log, pixel, step);
    for (int i = 0; i < (int)log->rays->len; i++)
        if (step == 0 ? i < MOST_SET_OUT : step == i + 1)
            note_ray(lesson, scene, &g_array_index(log->rays, BtLoggedRay, i), i);
}
