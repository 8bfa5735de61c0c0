/* Clipping lines. Each has a first step that looks at its ends, and then those of its clipper. */
#include <glib/gi18n-lib.h>

#include "explain/clipping.h"

/* Of the window's size: midpoint subdivision's shorter steps are not shown. */
#define SHORTEST_SHOWN 0.004
#define CODE_DISTANCE 0.17
#define KEPT_WIDTH 3.5

typedef struct {
    const BtClipping *clipping;
    BtClipper clipper;
    const char *id;
    BtVec2 ends[2], kept[2];
    bool is_kept;
    GArray *log; /* BtClipStep */
} Line;

typedef struct {
    char text[5];
} Code;

static Code code_of(const BtClipping *clipping, BtVec2 point)
{
    Code code = {0};
    for (int side = 0; side < BT_N_CLIP_SIDES; side++)
        code.text[3 - side] = (char)('0' + (bt_region_code(clipping->window, point) >> side & 1));
    return code;
}

static void add_region_codes(const BtClipping *clipping)
{
    BtVec2 size = bt_rect_size(clipping->window), center = bt_rect_center(clipping->window);
    double gap = CODE_DISTANCE * MIN(size.x, size.y);
    for (int i = 0; i < 9; i++) {
        int column = i % 3 - 1, row = i / 3 - 1;
        BtVec2 at = {center.x + column * (size.x / 2 + gap), center.y + row * (size.y / 2 + gap)};
        bt_signs_add_tag(clipping->lesson->over, BT_HUE_SELECTED, bt_clipping_point(clipping, at),
                         bt_clipping_point(clipping, at), code_of(clipping, at).text);
    }
}

static void drop_short_halves(const Line *line)
{
    BtClipStep *steps = (BtClipStep *)line->log->data;
    BtVec2 last = {INFINITY, INFINITY};
    guint kept = 0;
    for (guint i = 0; i < line->log->len; i++) {
        BtClipStep step = steps[i];
        if (bt_vec2_distance(step.point, last) > SHORTEST_SHOWN * line->clipping->size)
            steps[kept++] = step;
        last = step.point;
    }
    g_array_set_size(line->log, kept);
}

static void add_row(const Line *line, BtNote *note, const BtClipStep *step)
{
    const BtClipping *clipping = line->clipping;
    g_autofree char *place = bt_clipping_place(clipping, step->point);
    if (line->clipper == BT_CLIPPER_LIANG_BARSKY)
        bt_note_add_row(note, "%s\t%s\t%s\t%s\t%s\t%s", bt_clip_side_name(step->side),
                        bt_note_number(step->p, 10 * clipping->size).text,
                        bt_note_number(step->q, 10 * clipping->size).text,
                        step->p != 0 ? bt_note_number(step->q / step->p, 10).text : "∥",
                        bt_note_number(step->enter, 10).text, bt_note_number(step->leave, 10).text);
    else if (line->clipper == BT_CLIPPER_MIDPOINT)
        bt_note_add_row(note, "%s\t%s", place, code_of(clipping, step->point).text);
    else
        bt_note_add_row(note, "%s\t%s\t%s\t%s", bt_clip_side_name(step->side), place,
                        code_of(clipping, step->from).text, code_of(clipping, step->to).text);
}

static char *describe(BtClipper clipper)
{
    if (clipper == BT_CLIPPER_LIANG_BARSKY)
        return g_strdup(
            _("The point at t is inside a side where p·t ≤ q. With p < 0 the line enters there, and t₀ may "
              "rise to q/p; with p > 0 it leaves, and t₁ may fall. Nothing is left if t₀ > t₁."));
    if (clipper == BT_CLIPPER_MIDPOINT)
        return g_strdup(
            _("The line is halved again and again, from each end in turn. A half whose ends’ codes share a "
              "bit is dropped; otherwise the crossing lies within it. Only the first halvings are shown."));
    return g_strdup(_("A code’s bits say that a point is above, below, right of and left of the window. Two "
                      "ends of 0000 are accepted, and two that share a bit rejected. Otherwise an outside "
                      "end moves to the side of its lowest bit."));
}

static void note_line(const Line *line, guint taken)
{
    const BtClipping *clipping = line->clipping;
    g_autofree char *a = bt_clipping_place(clipping, line->ends[0]),
                    *b = bt_clipping_place(clipping, line->ends[1]);
    BtNote *note =
        bt_lesson_add_note(clipping->lesson, line->id, g_strdup_printf(_("From A %s to B %s"), a, b));
    if (line->clipper == BT_CLIPPER_LIANG_BARSKY) {
        bt_note_add_row(note, "\tp\tq\tq/p\tt₀\tt₁");
    } else if (line->clipper == BT_CLIPPER_MIDPOINT) {
        bt_note_add_row(note, "%s\t%s", _("midpoint"), _("code"));
    } else {
        bt_note_add_row(note, "\t%s\tA\tB", _("crossing"));
        bt_note_add_row(note, "%s\t\t%s\t%s", _("start"), code_of(clipping, line->ends[0]).text,
                        code_of(clipping, line->ends[1]).text);
    }
    for (guint i = 0; i < taken; i++)
        add_row(line, note, &g_array_index(line->log, BtClipStep, i));
    bt_note_mark_row(note);
    if (taken < line->log->len)
        return;
    g_autofree char *from = bt_clipping_place(clipping, line->kept[0]),
                    *to = bt_clipping_place(clipping, line->kept[1]);
    bt_lesson_add_note(clipping->lesson, line->is_kept ? _("Accepted") : _("Rejected"),
                       line->is_kept ? g_strdup_printf(_("From %s to %s"), from, to) : NULL);
}

static void add_segment(const BtClipping *clipping, int hue, BtVec2 from, BtVec2 to)
{
    bt_signs_add_line(clipping->lesson->over, (BtSignBrush){hue, KEPT_WIDTH},
                      bt_clipping_point(clipping, from), bt_clipping_point(clipping, to));
}

static void show_work(const Line *line, guint taken)
{
    const BtClipping *clipping = line->clipping;
    BtSigns *over = clipping->lesson->over;
    BtClipStep step = taken > 0 ? g_array_index(line->log, BtClipStep, taken - 1)
                                : (BtClipStep){line->ends[0], line->ends[1], .p = 1};
    const BtVec3 ends[] = {bt_clipping_point(clipping, line->ends[0]),
                           bt_clipping_point(clipping, line->ends[1])};
    if (taken == line->log->len && line->is_kept)
        add_segment(clipping, BT_HUE_KEPT, line->kept[0], line->kept[1]);
    else if (step.enter <= step.leave)
        add_segment(clipping, BT_HUE_AT_WORK, step.from, step.to);
    bt_signs_add(over, BT_SIGN_DOTS, (BtSignBrush){BT_HUE_AT_WORK, 8}, ends, 2);
    for (int end = 0; end < 2; end++) {
        g_autofree char *name = g_strjoin(
            " ", end ? "B" : "A",
            line->clipper == BT_CLIPPER_LIANG_BARSKY ? NULL : code_of(clipping, line->ends[end]).text, NULL);
        bt_signs_add_tag(over, BT_HUE_AT_WORK, ends[end], ends[!end], name);
    }
    if (taken > 0 && line->clipper != BT_CLIPPER_MIDPOINT)
        bt_clipping_add_side(clipping, step.side, (BtSignBrush){BT_HUE_AT_WORK, 1.6});
    if (taken > 0 && (line->clipper != BT_CLIPPER_LIANG_BARSKY || step.p != 0))
        bt_signs_add(over, BT_SIGN_RINGS, (BtSignBrush){BT_HUE_INK, 11},
                     (BtVec3[]){bt_clipping_point(clipping, step.point)}, 1);
    note_line(line, taken);
}

void bt_clipping_add_lines(const BtClipping *clipping, BtClipper clipper)
{
    static BtLineClipper *const clippers[] = {[BT_CLIPPER_COHEN_SUTHERLAND] = bt_clip_cohen_sutherland,
                                              [BT_CLIPPER_MIDPOINT] = bt_clip_midpoint,
                                              [BT_CLIPPER_LIANG_BARSKY] = bt_clip_liang_barsky};
    BtLesson *lesson = clipping->lesson;
    g_autoptr(GArray) log = g_array_new(FALSE, FALSE, sizeof(BtClipStep));
    int n_lines = 0, n_kept = 0;
    for (guint c = 0; c < clipping->chains->len; c++) {
        const BtFlatChain *chain = &g_array_index(clipping->chains, BtFlatChain, c);
        for (guint i = 0; i + 1 < chain->points->len; i++, n_lines++) {
            const BtVec2 *ends = &g_array_index(chain->points, BtVec2, i);
            Line line = {clipping,           clipper,
                         chain->id,          {ends[0], ends[1]},
                         {ends[0], ends[1]}, .log = g_array_set_size(log, 0)};
            n_kept += line.is_kept = clippers[clipper](clipping->window, &line.kept[0], &line.kept[1], log);
            if (clipper == BT_CLIPPER_MIDPOINT)
                drop_short_halves(&line);
            int taken = clipping->step - lesson->n_steps - 1;
            lesson->n_steps += 1 + (int)log->len;
            if (taken > (int)log->len && line.is_kept)
                add_segment(clipping, BT_HUE_KEPT, line.kept[0], line.kept[1]);
            else if (taken >= 0 && taken <= (int)log->len)
                show_work(&line, taken);
        }
    }
    if (clipper != BT_CLIPPER_LIANG_BARSKY)
        add_region_codes(clipping);
    if (clipping->step > lesson->n_steps)
        bt_lesson_add_note(
            lesson, NULL,
            n_lines > 0
                ? g_strdup_printf(
                      _("Lines that reach into the window: %d of %d. A curve is clipped as its chords."),
                      n_kept, n_lines)
                : g_strdup(_("Draw a line or a curve to clip.")));
    bt_lesson_add_note(lesson, _("Method"), describe(clipper));
}
