/* De Casteljau's and de Boor's constructions, level by level. A surface's runs along u on each row of points
 * that counts, and then along v on what those give. */
#include <glib/gi18n-lib.h>

#include "explain/spline-parts.h"
#include "geom/de-boor.h"

/* Above this degree, the table holds two levels and only the last points get names. */
#define MOST_FULL_DEGREE 7

typedef struct {
    const BtStudy *study;
    const BtDeBoor *scheme;
    const char *letter;
    int levels; /* to show */
    int levels_before;
    bool is_bezier;
    const BtBasis *basis;
} Triangle;

static char *name_at(const Triangle *triangle, int level, int i)
{
    return bt_note_name(
        triangle->letter,
        bt_basis_point_of(triangle->basis, triangle->scheme->first + i + (triangle->is_bezier ? 0 : level)),
        level > 0 ? level : -1);
}

static void draw_triangle(const Triangle *triangle, bool named, double width)
{
    const BtDeBoor *scheme = triangle->scheme;
    BtLesson *lesson = triangle->study->lesson;
    for (int level = 0; level <= triangle->levels; level++) {
        BtVec3 points[BT_MAX_DEGREE + 1];
        int count = scheme->degree + 1 - level, depth = level + triangle->levels_before;
        for (int i = 0; i < count; i++)
            points[i] = scheme->levels[level][i].point;
        int hue = depth > 0 ? bt_hue(depth - 1) : BT_HUE_INK;
        bt_signs_add(lesson->under, BT_SIGN_LINE,
                     (BtSignBrush){hue, depth > 0 ? width : 1, depth > 0 ? 0 : 0.45}, points, count);
        if (level > 0)
            bt_signs_add(lesson->over, BT_SIGN_DOTS, (BtSignBrush){hue, 3 + 2.5 * width}, points, count);
        for (int i = 0; i < count && named && depth > 0 && count > 1 &&
                        (scheme->degree <= MOST_FULL_DEGREE || level == triangle->levels);
             i++) {
            g_autofree char *name = name_at(triangle, level, i);
            bt_signs_add_tag(
                lesson->over, hue, points[i],
                bt_vec3_add(triangle->study->point, bt_vec3(0, 0, -1e-3 * triangle->study->size)), name);
        }
    }
}

static void add_rows(const Triangle *triangle, BtNote *note)
{
    const BtStudy *study = triangle->study;
    const BtDeBoor *scheme = triangle->scheme;
    bool has_z = study->net.hull.min.z != 0 || study->net.hull.max.z != 0, rational = study->net.weights;
    bt_note_add_row(note, "\tα\tx\ty%s%s", has_z ? "\tz" : "", rational ? "\tw" : "");
    for (int level = scheme->degree > MOST_FULL_DEGREE ? MAX(triangle->levels - 1, 0) : 0;
         level <= triangle->levels; level++) {
        for (int i = 0; i + level <= scheme->degree; i++) {
            BtVec3 point = scheme->levels[level][i].point;
            g_autofree char *name = name_at(triangle, level, i);
            bt_note_add_row(note, "%s\t%s\t%s\t%s%s%s%s%s", name,
                            level > 0 ? bt_note_number(scheme->levels[level][i].share, 1).text : "",
                            bt_note_number(point.x, study->size / 10).text,
                            bt_note_number(point.y, study->size / 10).text, has_z ? "\t" : "",
                            has_z ? bt_note_number(point.z, study->size / 10).text : "", rational ? "\t" : "",
                            rational ? bt_note_number(scheme->levels[level][i].weight, 1).text : "");
        }
    }
    if (triangle->levels == scheme->degree)
        bt_note_mark_row(note);
}

static void note_triangle(const Triangle *triangle, const char *remark)
{
    GString *text = g_string_new(remark);
    g_string_append(text, remark ? "\n" : "");
    g_string_append(text, triangle->is_bezier
                              ? "Pᵢʳ = (1 − α)·Pᵢʳ⁻¹ + α·Pᵢ₊₁ʳ⁻¹"
                              : "Pᵢʳ = (1 − α)·Pᵢ₋₁ʳ⁻¹ + α·Pᵢʳ⁻¹\nα = (u − uᵢ) / (uᵢ₊ₚ₊₁₋ᵣ − uᵢ)");
    if (triangle->levels_before > 0)
        g_string_assign(text, remark);
    else if (triangle->study->net.weights)
        g_string_append_printf(text, "\n%s", _("It blends (w·P, w), and divides by w after."));
    if (triangle->basis->periodic)
        g_string_append_printf(text, "\n%s", _("It is periodic, so the indices wrap round."));
    add_rows(triangle, bt_lesson_add_note(triangle->study->lesson,
                                          triangle->is_bezier ? _("De Casteljau’s Construction")
                                                              : _("De Boor’s Construction"),
                                          g_string_free(text, FALSE)));
}

void bt_study_add_construction(const BtStudy *study)
{
    const BtBasis *basis = study->net.basis;
    int n_levels = basis[BT_U].degree + basis[BT_V].degree,
        step = bt_explain_get(study->explain, BT_EXPLAIN_STEP);
    int levels = step > 0 ? MIN(step, n_levels) : n_levels;
    bool named = bt_study_shows(study, BT_EXPLAIN_LABELS);
    if (study->is_first)
        study->lesson->n_steps = n_levels;
    if (named && levels == n_levels)
        bt_signs_add_tag(study->lesson->over, BT_HUE_INK, study->point,
                         bt_vec3_add_scaled(study->point, bt_vec3(0, 1, 1), 0.01 * study->size),
                         study->is_curve ? "C(u)" : "S(u, v)");

    for (int j = 0; j <= basis[BT_V].degree; j++) {
        int across = bt_basis_point_of(&basis[BT_V], study->spans[BT_V] - basis[BT_V].degree + j);
        g_autoptr(BtCurve) row =
            study->is_curve ? bt_curve_ref(study->lines[BT_U]) : bt_net_row(&study->net, BT_U, across);
        g_autofree BtDeBoor *scheme = bt_de_boor_new(row, study->at[BT_U]);
        Triangle triangle = {
            study,       scheme, "P", MIN(levels, scheme->degree), 0, bt_study_is_bezier(study, BT_U),
            &basis[BT_U]};
        draw_triangle(&triangle, named && study->is_curve, study->is_curve ? 1.6 : 1.1);
        g_autofree char *remark =
            study->is_curve
                ? NULL
                : g_strdup_printf(
                      _("First along u, on each row j that counts. This is row %d, which gives the first Q."),
                      across);
        if (study->is_first && j == 0)
            note_triangle(&triangle, remark);
    }
    if (!study->is_curve && levels >= basis[BT_U].degree) {
        g_autofree BtDeBoor *scheme = bt_de_boor_new(study->lines[BT_V], study->at[BT_V]);
        Triangle triangle = {study,
                             scheme,
                             "Q",
                             levels - basis[BT_U].degree,
                             basis[BT_U].degree,
                             bt_study_is_bezier(study, BT_V),
                             &basis[BT_V]};
        bt_signs_take_curve(study->lesson->under, (BtSignBrush){BT_HUE_INK, 1.6},
                            bt_curve_ref(study->lines[BT_V]));
        draw_triangle(&triangle, named, 2);
        if (study->is_first)
            note_triangle(&triangle, _("Then along v, on the points Q that the rows give. They are the "
                                       "control points of the isocurve."));
    }
    if (levels == n_levels)
        bt_signs_add(study->lesson->over, BT_SIGN_RINGS, (BtSignBrush){BT_HUE_INK, 12}, &study->point, 1);
}
