/* Which way a curve or a surface runs at the point, and how it bends there. */
#include <glib/gi18n-lib.h>

#include "explain/spline-parts.h"
#include "geom/conic.h"

#define ARROW_LENGTH 60
/* In sizes of the shape: a larger circle is taken for a straight line. */
#define LARGEST_RADIUS 1e6

typedef struct {
    BtVec3 tangent;
    BtVec3 normal; /* toward the centre of curvature; zero where the curve is straight */
    double radius; /* NAN where the curve stands still */
} Bend;

static Bend bend_of(const BtStudy *study, BtDirection direction)
{
    BtVec3 derivatives[3];
    bt_curve_derivatives(study->lines[direction], study->at[direction], 2, derivatives);
    Bend bend = {bt_curve_tangent(study->lines[direction], study->at[direction]),
                 .radius = 1 / bt_curve_curvature(study->lines[direction], study->at[direction])};
    if (bt_vec3_length(derivatives[1]) *
            bt_interval_width(bt_basis_domain(&study->lines[direction]->basis)) <=
        1e-9 * study->size)
        bend.radius = NAN;
    else if (bend.radius < LARGEST_RADIUS * study->size)
        bend.normal = bt_vec3_unit(
            bt_vec3_add_scaled(derivatives[2], bend.tangent, -bt_vec3_dot(derivatives[2], bend.tangent)));
    else
        bend.radius = INFINITY;
    return bend;
}

static void add_direction(const BtStudy *study, BtNote *note, const char *name, int hue, BtVec3 direction)
{
    if (!bt_study_shows(study, BT_EXPLAIN_TANGENT) || bt_vec3_length(direction) == 0)
        return;
    bt_signs_add_arrow(study->lesson->over, (BtSignBrush){hue, 2, .length = ARROW_LENGTH}, study->point,
                       bt_vec3_add_scaled(study->point, direction, study->size), name);
    g_autofree char *cells = bt_note_vector(direction, 1);
    if (note)
        bt_note_add_row(note, "%s\t%s", name, cells);
}

static void add_circle(const BtStudy *study, Bend bend)
{
    if (bt_vec3_length(bend.normal) == 0)
        return;
    BtSignBrush brush = {bt_hue(4), 1.4};
    BtVec3 center = bt_vec3_add_scaled(study->point, bend.normal, bend.radius);
    bt_signs_take_curve(study->lesson->under, brush,
                        bt_curve_new_arc(center, bt_vec3_scale(bend.normal, -bend.radius),
                                         bt_vec3_scale(bend.tangent, bend.radius), 0, 360));
    bt_signs_add_line(study->lesson->under, (BtSignBrush){brush.hue, 1, .dashed = true}, study->point,
                      center);
    bt_signs_add(study->lesson->over, BT_SIGN_DOTS, (BtSignBrush){brush.hue, 6}, &center, 1);
}

static char *describe(const BtStudy *study, const Bend bends[2])
{
    if (isnan(bends[0].radius) || isnan(bends[1].radius))
        return g_strdup(_("A derivative is zero here, so there is no osculating circle along it."));
    if (study->is_curve)
        return g_strdup_printf(_("Curvature %s; radius %s."),
                               bt_note_number(1 / bends[0].radius, 1 / bends[0].radius).text,
                               bt_note_number(bends[0].radius, bends[0].radius).text);
    return g_strdup_printf(_("Radius %s along u, and %s along v."),
                           bt_note_number(bends[0].radius, bends[0].radius).text,
                           bt_note_number(bends[1].radius, bends[1].radius).text);
}

void bt_study_add_bending(const BtStudy *study)
{
    if (!bt_study_shows(study, BT_EXPLAIN_TANGENT) && !bt_study_shows(study, BT_EXPLAIN_CIRCLE))
        return;
    Bend bends[2] = {0};
    for (int d = 0; d < study->n_directions; d++) {
        bends[d] = bend_of(study, d);
        if (bt_study_shows(study, BT_EXPLAIN_CIRCLE))
            add_circle(study, bends[d]);
    }
    bt_signs_add(study->lesson->over, BT_SIGN_DOTS, (BtSignBrush){BT_HUE_INK, 7}, &study->point, 1);

    BtNote *note =
        study->is_first ? bt_lesson_add_note(study->lesson, _("At the Point"), describe(study, bends)) : NULL;
    if (note) {
        g_autofree char *cells = bt_note_vector(study->point, study->size);
        bt_note_add_row(note, "\tx\ty\tz");
        bt_note_add_row(note, "%s\t%s", study->is_curve ? "C" : "S", cells);
    }
    const BtShape *shape = study->specimen->shape;
    add_direction(study, note, study->is_curve ? "T" : "Tᵤ", BT_HUE_INK, bends[BT_U].tangent);
    add_direction(study, note, "Tᵥ", BT_HUE_INK, bends[BT_V].tangent);
    add_direction(study, note, "N", bt_hue(4),
                  study->is_curve
                      ? bends[BT_U].normal
                      : bt_vec3_scale(bt_surface_normal(shape->surface, study->at[BT_U], study->at[BT_V]),
                                      shape->flipped ? -1 : 1));
}
