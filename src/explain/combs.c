/* Curvature combs, with inflections and the least radius. */
#include "explain/inspection.h"
#include "geom/face-curves.h"
#include "geom/jet.h"
#include "geom/knots.h"
#include "geom/net.h"
#include "geom/root.h"
#include "model/face-types.h"

#include <glib/gi18n.h>

#define MOST_CURVES 200
#define ISOCURVES 5
#define TEETH_IN_ALL 3000
#define MOST_TEETH 120
#define LEAST_TEETH 16
/* As parts of a curve's size: a tooth of the mean curvature, the longest, and the inverse of a radius that is
 * straight. */
#define USUAL_TOOTH 0.06
#define LONGEST_TOOTH 0.2
#define STRAIGHT 1e-4
#define TEETH_HUE bt_hue(3)
#define MARK_HUE bt_hue(0)

typedef struct {
    double at;
    BtVec3 point, curvature;
} Tooth;

static Tooth tooth_at(const BtCurve *curve, double at)
{
    BtSurface strip = bt_curve_as_strip(curve);
    BtJet jet = bt_jet(&strip, at, 0);
    return (Tooth){at, jet.point, jet.is_regular ? bt_jet_curvature(&jet) : bt_vec3(0, 0, 0)};
}

/* About evenly along it, and on both sides of each knot, so that a jump shows as a step. */
static GArray *teeth_of(const BtCurve *curve, int wanted)
{
    g_autoptr(GArray) breaks = bt_basis_breaks(&curve->basis);
    int n_spans = (int)breaks->len - 1, stride = 1 + n_spans / (4 * wanted);
    g_autofree double *lengths = g_new0(double, n_spans);
    double length = 0;
    for (int s = 0; s < n_spans; s += stride) {
        BtInterval span = {bt_break(breaks, s)->at, bt_break(breaks, s + 1)->at};
        BtVec3 middle = bt_curve_point(curve, bt_interval_at(span, 0.5));
        length += lengths[s] = bt_vec3_distance(bt_curve_point(curve, span.min), middle) +
                               bt_vec3_distance(middle, bt_curve_point(curve, span.max));
    }
    GArray *teeth = g_array_new(FALSE, FALSE, sizeof(Tooth));
    for (int s = 0; s < n_spans && length > 0; s += stride) {
        BtInterval span = {bt_break(breaks, s)->at, bt_break(breaks, s + 1)->at};
        int steps = (int)ceil(wanted * (0.75 * lengths[s] / length + 0.25 * stride / n_spans));
        for (int i = 0; i <= steps; i++)
            g_array_append_vals(
                teeth,
                (Tooth[]){tooth_at(curve, bt_interval_at(span, CLAMP((double)i / steps, 1e-6, 1 - 1e-6)))},
                1);
    }
    return teeth;
}

static void add_isocurves(const BtShape *shape, int lines, GPtrArray *curves)
{
    g_autoptr(BtTrimTree) kept = bt_trim_tree_new(shape->trim, shape->surface);
    for (BtDirection fixed = BT_U; fixed <= BT_V; fixed++)
        for (int i = 0; i < ISOCURVES && lines != (int)fixed; i++)
            g_ptr_array_extend_and_steal(
                curves, bt_kept_isocurves(shape->surface, kept, fixed,
                                          bt_interval_at(bt_basis_domain(&shape->surface->basis[fixed]),
                                                         (i + 0.5) / ISOCURVES)));
}

/* The chosen curves; or else the visible sections, so that they can be watched while their surface is edited;
 * or else the chosen surfaces' isocurves. */
static GPtrArray *curves_to_comb(const BtInspection *inspection)
{
    GPtrArray *curves = bt_curves_new();
    for (int pass = 0; pass < 3 && curves->len == 0; pass++) {
        for (int i = 0; i < inspection->scene->n_items; i++) {
            const BtItem *item = &inspection->scene->items[i];
            const BtResult *result = item->result;
            bool is_taken = pass == 1 ? result->object->type == &bt_sections_type && !item->hidden
                                      : bt_inspection_takes(inspection, i);
            for (int k = 0; k < result->n_shapes && is_taken && curves->len <= MOST_CURVES; k++) {
                if (pass < 2 && result->shapes[k].curve)
                    g_ptr_array_add(curves, bt_curve_ref(result->shapes[k].curve));
                else if (pass == 2 && result->shapes[k].surface)
                    add_isocurves(&result->shapes[k],
                                  (int)bt_analysis_get(inspection->settings, BT_ANALYSIS_COMB_LINES), curves);
            }
        }
    }
    return curves;
}

typedef struct {
    const BtCurve *curve;
    BtVec3 side;
} Turning;

static double turning_at(gconstpointer data, double at)
{
    const Turning *turning = data;
    return bt_vec3_dot(tooth_at(turning->curve, at).curvature, turning->side);
}

static int mark_inflections(const BtCurve *curve, const GArray *teeth, BtSigns *signs)
{
    const Tooth *before = NULL;
    int count = 0;
    for (const Tooth *tooth = (const Tooth *)teeth->data; tooth != (const Tooth *)teeth->data + teeth->len;
         tooth++) {
        if (bt_vec3_length(tooth->curvature) * bt_box_size(curve->hull) < STRAIGHT)
            continue;
        Turning turning = {curve, bt_vec3_unit(tooth->curvature)};
        if (before && bt_vec3_dot(bt_vec3_unit(before->curvature), turning.side) < -0.5) {
            const double values[2] = {bt_vec3_dot(before->curvature, turning.side),
                                      bt_vec3_length(tooth->curvature)};
            double at = bt_root(turning_at, &turning, (BtInterval){before->at, tooth->at}, values,
                                1e-9 * (tooth->at - before->at));
            bt_signs_add(signs, BT_SIGN_RINGS, (BtSignBrush){MARK_HUE, 10},
                         (BtVec3[]){bt_curve_point(curve, at)}, 1);
            count++;
        }
        before = tooth;
    }
    return count;
}

/* Each local peak is climbed, since the teeth may straddle a sharp one. */
static Tooth sharpest_of(const BtCurve *curve, const GArray *teeth, Tooth sharpest)
{
    const Tooth *all = (const Tooth *)teeth->data;
    for (int i = 0; i < (int)teeth->len; i++) {
        const Tooth *before = &all[MAX(i - 1, 0)], *after = &all[MIN(i + 1, (int)teeth->len - 1)];
        Tooth best = all[i];
        if (bt_vec3_length(best.curvature) <
            fmax(fmax(bt_vec3_length(before->curvature), bt_vec3_length(after->curvature)),
                 bt_vec3_length(sharpest.curvature) / 2))
            continue;
        for (int step = 1; step <= 16; step++) {
            for (int side = -1; side <= 1; side += 2) {
                double at = best.at + side * ldexp(after->at - before->at, -step - 1);
                Tooth tried = tooth_at(curve, CLAMP(at, before->at, after->at));
                best = bt_vec3_length(tried.curvature) > bt_vec3_length(best.curvature) ? tried : best;
            }
        }
        sharpest = bt_vec3_length(best.curvature) > bt_vec3_length(sharpest.curvature) ? best : sharpest;
    }
    return sharpest;
}

static void draw_comb(const GArray *teeth, double gain, double longest, BtSigns *signs)
{
    g_autofree BtVec3 *tips = g_new0(BtVec3, teeth->len + 1);
    for (guint i = 0; i < teeth->len; i++) {
        const Tooth *tooth = &g_array_index(teeth, Tooth, i);
        tips[i] = bt_vec3_add_scaled(tooth->point, bt_vec3_unit(tooth->curvature),
                                     -fmin(gain * bt_vec3_length(tooth->curvature), longest));
        bt_signs_add_line(signs, (BtSignBrush){TEETH_HUE, 0.8, 0.45}, tooth->point, tips[i]);
    }
    if (teeth->len > 1)
        bt_signs_add(signs, BT_SIGN_LINE, (BtSignBrush){TEETH_HUE, 1.3}, tips, (int)teeth->len);
}

void bt_inspect_combs(const BtInspection *inspection, BtLesson *lesson)
{
    g_autoptr(GPtrArray) curves = curves_to_comb(inspection),
                         combs = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    int count = (int)MIN(curves->len, MOST_CURVES), n_inflections = 0;
    double turning = 0, length = 0, size = 0;
    Tooth sharpest = {0};
    for (int c = 0; c < count; c++) {
        const BtCurve *curve = curves->pdata[c];
        GArray *teeth = teeth_of(curve, CLAMP(TEETH_IN_ALL / count / (count > 1 ? 2 : 1), LEAST_TEETH,
                                              MOST_TEETH / (count > 3 ? 2 : 1)));
        g_ptr_array_add(combs, teeth);
        for (guint i = 1; i < teeth->len; i++) {
            const Tooth *tooth = &g_array_index(teeth, Tooth, i);
            double step = bt_vec3_distance(tooth[-1].point, tooth->point);
            turning += fmin(step * bt_vec3_length(tooth->curvature), 1);
            length += step;
        }
        size += bt_box_size(curve->hull) / count;
        n_inflections += mark_inflections(curve, teeth, lesson->over);
        sharpest = sharpest_of(curve, teeth, sharpest);
    }
    if (!(bt_vec3_length(sharpest.curvature) * size > STRAIGHT)) {
        bt_lesson_add_note(
            lesson, _("Combs"),
            g_strdup(count > 0 ? _("The lines are straight.") : _("Select a curve or a surface.")));
        return;
    }
    /* One scale serves all, and it changes smoothly with the shapes. */
    double scale = bt_analysis_get(inspection->settings, BT_ANALYSIS_COMB_SCALE);
    for (int c = 0; c < count; c++)
        draw_comb(combs->pdata[c], scale * USUAL_TOOTH * size * length / fmax(turning, STRAIGHT),
                  fmax(scale, 1) * LONGEST_TOOTH * size, lesson->under);
    g_autofree char *radius = bt_inspection_length(inspection, 1 / bt_vec3_length(sharpest.curvature)),
                    *tag = g_strconcat("R ", radius, NULL);
    bt_signs_add(lesson->over, BT_SIGN_DOTS, (BtSignBrush){MARK_HUE, 7}, &sharpest.point, 1);
    bt_signs_add_tag(lesson->over, MARK_HUE, sharpest.point,
                     bt_vec3_add_scaled(sharpest.point, bt_vec3_unit(sharpest.curvature), -0.01 * size), tag);
    bt_lesson_add_note(
        lesson, _("Combs"),
        g_strdup_printf(_("Least radius %s.\nInflections, ringed: %d."), radius, n_inflections));
    if (curves->len > MOST_CURVES)
        bt_lesson_add_note(lesson, NULL,
                           g_strdup_printf(_("Only the first %d lines are combed."), MOST_CURVES));
}
