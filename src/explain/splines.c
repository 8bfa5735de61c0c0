/* The splines lesson: a curve's or a surface's net, hull, knots and basis functions. */
#include <glib/gi18n-lib.h>

#include "explain/spline-parts.h"
#include "geom/de-boor.h"
#include "geom/knots.h"

/* With more points than this, only those that count at the parameter are marked. */
#define MOST_MARKED_POINTS 400
#define MOST_MARKED_KNOTS 200

static BtStudy study_new(BtLesson *lesson, const BtExplain *explain, const BtSpecimen *specimen)
{
    const BtShape *shape = specimen->shape;
    BtStudy study = {lesson,
                     explain,
                     specimen,
                     .is_curve = shape->curve,
                     .net = shape->curve ? bt_curve_as_strip(shape->curve) : *shape->surface,
                     .n_directions = shape->curve ? 1 : 2};
    study.size = bt_box_size(study.net.hull);
    for (int d = 0; d < study.n_directions; d++) {
        const BtBasis *basis = &study.net.basis[d];
        const double *given = bt_explain_numbers(explain, BT_EXPLAIN_U + d);
        BtInterval domain = bt_basis_domain(basis);
        study.at[d] = given ? bt_basis_confine(basis, *given) : bt_interval_at(domain, 0.5);
        study.spans[d] = bt_basis_find_span(basis, study.at[d]);
    }
    for (int d = 0; d < study.n_directions; d++)
        study.lines[d] =
            shape->curve ? bt_curve_ref(shape->curve) : bt_surface_isocurve(shape->surface, !d, study.at[!d]);
    study.point = bt_curve_point(study.lines[BT_U], study.at[BT_U]);
    return study;
}

/* The indices (int) of all the control points, or of those that count at the parameter. */
static GArray *list_points(const BtStudy *study, bool all)
{
    GArray *indices = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; all && i < bt_surface_n_points(&study->net); i++)
        g_array_append_val(indices, i);
    for (int i = 0; !all && i <= study->net.basis[BT_U].degree; i++)
        for (int j = 0; j <= study->net.basis[BT_V].degree; j++)
            g_array_append_vals(indices, &(int){bt_net_span_index(&study->net, study->spans, i, j)}, 1);
    return indices;
}

static void add_hulls(const BtStudy *study)
{
    int count = bt_surface_n_points(&study->net);
    g_autoptr(GArray) indices = list_points(study, false);
    g_autofree BtVec3 *points = g_new(BtVec3, indices->len);
    for (guint i = 0; i < indices->len; i++)
        points[i] = study->net.points[g_array_index(indices, int, i)];
    if (count > (int)indices->len)
        bt_signs_add(study->lesson->under, BT_SIGN_HULL, (BtSignBrush){BT_HUE_INK, 1, 0.7}, study->net.points,
                     count);
    bt_signs_add(study->lesson->under, BT_SIGN_HULL, (BtSignBrush){bt_hue(5), 1.2}, points,
                 (int)indices->len);
}

static void add_knots(const BtStudy *study, BtDirection direction)
{
    const BtBasis *basis = &study->net.basis[direction];
    g_autoptr(GArray) breaks = bt_basis_breaks(basis);
    for (int i = 0; i < (int)breaks->len - basis->periodic && breaks->len <= MOST_MARKED_KNOTS; i++) {
        double at = bt_break(breaks, i)->at;
        BtVec3 point, from = bt_box_center(study->net.hull);
        if (study->is_curve) {
            BtVec3 derivatives[3];
            bt_curve_derivatives(study->lines[BT_U], at, 2, derivatives);
            point = derivatives[0];
            from = bt_vec3_add_scaled(point, bt_vec3_unit(derivatives[2]), -0.01 * study->size);
            bt_signs_add(study->lesson->over, BT_SIGN_RINGS, (BtSignBrush){BT_HUE_INK, 7}, &point, 1);
        } else {
            BtCurve *line = bt_surface_isocurve(study->specimen->shape->surface, direction, at);
            point = bt_curve_point(line, bt_basis_domain(&line->basis).min);
            bt_signs_take_curve(study->lesson->under, (BtSignBrush){BT_HUE_INK, 1.5, 0.3}, line);
        }
        g_autofree char *text = g_strdup_printf(
            "%c=%s", "uv"[direction], bt_note_number(at, bt_interval_width(bt_basis_domain(basis))).text);
        bt_signs_add_tag(study->lesson->over, BT_HUE_INK, point,
                         bt_vec3_equal(point, from) ? bt_box_center(study->net.hull) : from, text);
    }
}

/* The middle of its neighbours, so that a name stands clear of the net. */
static BtVec3 among_neighbours(const BtStudy *study, int i, int j)
{
    const BtBasis *basis = study->net.basis;
    BtVec3 point = study->net.points[i * basis[BT_V].count + j], pull = {0, -1e-3, -1e-3};
    for (int k = 0; k < 2 * study->n_directions; k++) {
        int at[] = {i, j}, d = k / 2;
        at[d] += k % 2 ? 1 : -1;
        at[d] = basis[d].periodic ? (at[d] + basis[d].count) % basis[d].count
                                  : CLAMP(at[d], 0, basis[d].count - 1);
        pull = bt_vec3_add(
            pull, bt_vec3_unit(bt_vec3_sub(study->net.points[at[0] * basis[BT_V].count + at[1]], point)));
    }
    return bt_vec3_add_scaled(point, bt_vec3_unit(pull), 0.01 * study->size);
}

static bool is_selected(const BtStudy *study, int index)
{
    const GArray *points = study->specimen->points;
    for (guint i = 0; points && i < points->len; i++)
        if (g_array_index(points, int, i) == index)
            return true;
    return false;
}

/* On a surface, the dot has the colour of its function of u, and the ring that of v. */
static void add_points(const BtStudy *study)
{
    bool colored = bt_study_shows(study, BT_EXPLAIN_BASIS);
    g_autoptr(GArray) indices = list_points(study, bt_surface_n_points(&study->net) <= MOST_MARKED_POINTS);
    for (guint k = 0; k < indices->len; k++) {
        int index = g_array_index(indices, int, k), i = index / study->net.basis[BT_V].count,
            j = index % study->net.basis[BT_V].count;
        const BtVec3 *point = &study->net.points[index];
        bool selected = is_selected(study, index);
        if (colored)
            bt_signs_add(study->lesson->over, selected ? BT_SIGN_RINGS : BT_SIGN_DOTS,
                         (BtSignBrush){bt_hue(i), selected ? 17 : 10}, point, 1);
        else if (bt_study_shows(study, BT_EXPLAIN_LABELS))
            bt_signs_add(study->lesson->under, BT_SIGN_DOTS, (BtSignBrush){BT_HUE_INK, 6}, point, 1);
        if (colored && !study->is_curve)
            bt_signs_add(study->lesson->over, BT_SIGN_RINGS, (BtSignBrush){bt_hue(j), selected ? 22 : 13},
                         point, 1);
        if (!bt_study_shows(study, BT_EXPLAIN_LABELS))
            continue;
        g_autofree char *row = bt_note_name("P", i, -1), *column = bt_note_name(",", j, -1);
        g_autofree char *name = g_strconcat(row, study->is_curve ? NULL : column, NULL);
        bt_signs_add_tag(study->lesson->over, colored && study->is_curve ? bt_hue(i) : BT_HUE_INK, *point,
                         among_neighbours(study, i, j), name);
    }
}

static void add_basis_view(const BtStudy *study, BtDirection direction)
{
    BtBasisView *view = &study->lesson->bases[direction];
    *view = (BtBasisView){bt_curve_ref(study->lines[direction]), study->at[direction],
                          g_array_new(FALSE, FALSE, sizeof(int)), "uv"[direction]};
    const GArray *points = study->specimen->points;
    for (guint i = 0; points && i < points->len; i++) {
        int index = g_array_index(points, int, i), per_row = study->net.basis[BT_V].count;
        g_array_append_vals(view->chosen, &(int){direction == BT_U ? index / per_row : index % per_row}, 1);
    }
}

static void note_basis(const BtStudy *study)
{
    bool rational = study->net.weights;
    BtNote *note = bt_lesson_add_note(
        study->lesson, _("Basis Functions"),
        g_strdup(
            study->is_curve
                ? (rational ? _("C(u) = Σ Rᵢ(u)·Pᵢ, where Rᵢ = wᵢNᵢ / Σ wⱼNⱼ. They sum to 1, and the rest "
                                "are 0 here.")
                            : _("C(u) = Σ Nᵢ(u)·Pᵢ. They sum to 1, and the rest are 0 here."))
                : (rational
                       ? _("Those of the two isocurves through the point, with their weights divided in.")
                       : _("S(u, v) = Σ Σ Nᵢ(u)·Nⱼ(v)·Pᵢ,ⱼ. A dot has the colour of i, and its ring that of "
                           "j."))));
    for (int d = 0; d < study->n_directions; d++) {
        const BtCurve *line = study->lines[d];
        double shares[BT_MAX_DEGREE + 1];
        int first = bt_curve_shares(line, study->spans[d], study->at[d], shares);
        for (int i = 0; i <= line->basis.degree; i++) {
            g_autofree char *name =
                bt_note_name(rational ? "R" : "N", bt_basis_point_of(&line->basis, first + i), -1);
            bt_note_add_row(note, "%s(%c) = %s", name, "uv"[d], bt_note_number(shares[i], 0.1).text);
        }
    }
}

static void note_specimen(const BtStudy *study)
{
    GString *text = g_string_new(NULL);
    for (int d = 0; d < study->n_directions; d++) {
        const BtBasis *basis = &study->net.basis[d];
        BtInterval span = bt_basis_span_interval(basis, study->spans[d]);
        double size = bt_interval_width(bt_basis_domain(basis));
        g_string_append(text, d > 0 ? "\n" : "");
        g_string_append_printf(text, _("%c = %s, in the span from %s to %s, of degree %d."), "uv"[d],
                               bt_note_number(study->at[d], size / 10).text,
                               bt_note_number(span.min, size).text, bt_note_number(span.max, size).text,
                               basis->degree);
    }
    if (study->specimen->n_parts > 1)
        g_string_append_printf(g_string_append_c(text, '\n'),
                               _("This is the first of its %d parts. Make Editable gives each its own name."),
                               study->specimen->n_parts);
    bt_lesson_add_note(study->lesson, study->specimen->id, g_string_free(text, FALSE));
}

static void add_study(const BtStudy *study)
{
    if (study->is_first)
        note_specimen(study);
    if (bt_study_shows(study, BT_EXPLAIN_HULL))
        add_hulls(study);
    bt_study_add_influence(study);
    if (bt_study_shows(study, BT_EXPLAIN_CONSTRUCTION))
        bt_study_add_construction(study);
    bt_study_add_bending(study);
    add_points(study);
    for (int d = 0; d < study->n_directions; d++) {
        if (bt_study_shows(study, BT_EXPLAIN_KNOTS))
            add_knots(study, d);
        if (study->is_first)
            add_basis_view(study, d);
    }
    if (study->is_first && bt_study_shows(study, BT_EXPLAIN_BASIS))
        note_basis(study);
}

BtLesson *bt_splines_lesson(const GArray *specimens, const BtExplain *explain)
{
    BtLesson *lesson = bt_lesson_new();
    if (specimens->len == 0)
        bt_lesson_add_note(lesson, NULL, g_strdup(_("Select a curve or a surface to explain.")));
    for (guint i = 0; i < specimens->len; i++) {
        BtStudy study = study_new(lesson, explain, &g_array_index(specimens, BtSpecimen, i));
        study.is_first = i == 0;
        add_study(&study);
        for (int d = 0; d < study.n_directions; d++)
            bt_curve_unref(study.lines[d]);
    }
    return lesson;
}
