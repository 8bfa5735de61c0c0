/* Each seam's grade on the model, and plots of its faults. */
#include "explain/inspection.h"
#include "model/inputs.h"
#include "model/seam-check.h"
#include "model/skin.h"

#include <glib/gi18n.h>

#define MOST_PLOTS 24
#define MOST_TAGS 300
#define BARS 10
/* As a part of the seam's size. */
#define TALLEST_HAIR 0.12

/* By grade + 1. */
static int hue_of(int grade)
{
    static const int hues[] = {3, 0, 4, 1};
    return bt_hue(hues[grade + 1]);
}

/* 0 is the gap, 1 the angle and 2 the curvature. */
static double part_of(BtMismatch mismatch, int part)
{
    return part == 0 ? mismatch.gap : part == 1 ? mismatch.angle : mismatch.curvature;
}

/* Hairs stand on the seam, as tall as the fault that keeps it from the next grade. */
static void draw_seam(const BtSceneSeam *graded, bool is_tagged, BtLesson *lesson)
{
    const BtSeam *seam = &graded->seam;
    BtVec3 points[BT_SEAM_SAMPLES] = {0};
    for (int i = 0; i < seam->n_samples; i++)
        points[i] = seam->samples[i].point;
    BtSignBrush brush = {hue_of(graded->grade), seam->n_samples > 1 ? 2 : 9};
    double size = bt_box_size(bt_box_of_points(points, seam->n_samples));
    /* A perfect seam would only hide the zebra's verdict on it. */
    brush.fade = graded->grade == 2 && seam->n_samples > 1 ? 0.6 : 0;
    bt_signs_add(lesson->under, seam->n_samples > 1 ? BT_SIGN_LINE : BT_SIGN_DOTS, brush, points,
                 seam->n_samples);
    for (int i = 0; i < seam->n_samples && graded->grade < 2 && size > 0 && is_tagged; i += 2) {
        double share =
            part_of(seam->samples[i].mismatch, graded->grade + 1) / part_of(seam->worst, graded->grade + 1);
        bt_signs_add_line(
            lesson->under, (BtSignBrush){brush.hue, 1, 0.3}, points[i],
            bt_vec3_add_scaled(points[i], seam->samples[i].normal, TALLEST_HAIR * size * share));
    }
    const BtSeamSample *middle = &seam->samples[seam->n_samples / 2];
    if (is_tagged)
        bt_signs_add_tag(lesson->over, brush.hue, middle->point,
                         size > 0 ? middle->point : bt_vec3_sub(middle->point, bt_vec3(1, 1, 1)),
                         bt_grade_text(graded->grade));
}

/* Bars from the seam's start to its end. What is within the limit stays low. */
static char *plot_of(const BtSeam *seam, int part, double limit)
{
    static const char *const bars[] = {"▁", "▂", "▃", "▄", "▅", "▆"};
    GString *plot = g_string_new(NULL);
    for (int bar = 0; bar < BARS && seam->n_samples > 1; bar++) {
        double most = 0;
        for (int i = bar * seam->n_samples / BARS; i < (bar + 1) * seam->n_samples / BARS; i++)
            most = fmax(most, part_of(seam->samples[i].mismatch, part));
        g_string_append(plot,
                        bars[most > limit ? (int)ceil(5 * fmin(most / part_of(seam->worst, part), 1)) : 0]);
    }
    return g_string_free(plot, FALSE);
}

static void add_plots(const BtInspection *inspection, const BtSceneSeam *graded, BtLesson *lesson)
{
    g_autofree char *first = bt_seam_side_text(graded, 0), *second = bt_seam_side_text(graded, 1),
                    *title = g_strdup_printf("%s: %s – %s", bt_grade_text(graded->grade), first, second);
    BtNote *note = bt_lesson_add_note(lesson, NULL, g_steal_pointer(&title));
    const char *const names[] = {_("gap"), _("angle"), _("curv.")}, *const units[] = {"", "°", "%"};
    const double limits[] = {bt_scene_tolerance(inspection->scene), BT_G1_DEGREES, BT_G2_SHARE};
    for (int part = 0; part < 3; part++) {
        double worst = part_of(graded->seam.worst, part);
        g_autofree char *plot = plot_of(&graded->seam, part, limits[part]);
        bt_note_add_row(
            note, "%s\t%s\t%s%s", names[part], plot,
            bt_number_rounded(worst < 1e-4 * limits[part] ? 0 : worst * (part == 2 ? 100 : 1), 2).text,
            units[part]);
    }
}

static int compare_grades(gconstpointer a, gconstpointer b)
{
    return ((const BtSceneSeam *)a)->grade - ((const BtSceneSeam *)b)->grade;
}

void bt_inspect_seams(const BtInspection *inspection, BtLesson *lesson)
{
    g_autoptr(GArray) seams = bt_scene_seams(inspection->scene, 0);
    int counts[4] = {0};
    g_array_sort(seams, compare_grades);
    for (guint i = 0; i < seams->len; i++) {
        counts[g_array_index(seams, BtSceneSeam, i).grade + 1]++;
        draw_seam(&g_array_index(seams, BtSceneSeam, i), i < MOST_TAGS, lesson);
    }
    GString *summary = g_string_new(seams->len == 0 ? _("No edges or ends meet.") : NULL);
    for (int grade = -1; grade <= 2; grade++)
        if (counts[grade + 1] > 0)
            g_string_append_printf(summary, "%s%d × %s", summary->len > 0 ? ", " : "", counts[grade + 1],
                                   bt_grade_text(grade));
    bt_lesson_add_note(lesson, _("Seams"), g_string_free(summary, FALSE));
    for (guint i = 0; i < MIN(seams->len, MOST_PLOTS); i++)
        add_plots(inspection, &g_array_index(seams, BtSceneSeam, i), lesson);
}
