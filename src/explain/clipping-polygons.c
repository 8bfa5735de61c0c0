/* Sutherland and Hodgman's clipping. A step takes one of the polygon's edges against one side of the window.
 */
#include <glib/gi18n-lib.h>

#include "explain/clipping.h"

#define ROWS_BEFORE 9

static void add_polygon(const BtClipping *clipping, const GArray *polygon, int hue, bool filled)
{
    g_autofree BtVec3 *points = g_new(BtVec3, polygon->len + 1);
    for (guint i = 0; polygon->len > 0 && i <= polygon->len; i++)
        points[i] = bt_clipping_point(clipping, g_array_index(polygon, BtVec2, i % polygon->len));
    if (filled)
        bt_signs_add(clipping->lesson->under, BT_SIGN_AREA, (BtSignBrush){hue, .fade = 0.75}, points,
                     (int)polygon->len);
    bt_signs_add(clipping->lesson->over, BT_SIGN_LINE, (BtSignBrush){hue, 2.5}, points,
                 (int)polygon->len + (polygon->len > 0));
}

static void show_work(const BtClipping *clipping, const char *id, BtClipSide side, const GArray *before,
                      const GArray *after, guint edge)
{
    const char *const cases[2][2] = {{_("out → out"), _("out → in")}, {_("in → out"), _("in → in")}};
    BtSigns *over = clipping->lesson->over;
    BtNote *note = bt_lesson_add_note(
        clipping->lesson, id,
        g_strdup_printf(_("Side: %s. Edge %u of %u."), bt_clip_side_name(side), edge + 1, before->len));
    bt_note_add_row(note, "\t%s\t%s", _("edge"), _("puts out"));
    bt_clipping_add_side(clipping, side, (BtSignBrush){BT_HUE_AT_WORK, 1.6});
    add_polygon(clipping, before, bt_hue(3), true);

    g_autoptr(GArray) output = g_array_new(FALSE, FALSE, sizeof(BtVec3));
    BtVec2 from = {0}, to = {0};
    for (guint i = 0; i <= edge; i++) {
        from = g_array_index(before, BtVec2, i);
        to = g_array_index(before, BtVec2, i + 1 < before->len ? i + 1 : 0);
        bool starts = !(bt_region_code(clipping->window, from) >> side & 1),
             ends = !(bt_region_code(clipping->window, to) >> side & 1);
        for (int k = 0, count = ends + (starts != ends); k < MAX(count, 1); k++) {
            g_autofree char *place =
                count > 0 ? bt_clipping_place(clipping, g_array_index(after, BtVec2, output->len))
                          : g_strdup("–");
            if (count > 0)
                g_array_append_vals(
                    output,
                    (BtVec3[]){bt_clipping_point(clipping, g_array_index(after, BtVec2, output->len))}, 1);
            if (i + ROWS_BEFORE >= edge)
                bt_note_add_row(note, "%s\t%s\t%s", k ? "" : bt_number_text(i + 1).text,
                                k ? "" : cases[starts][ends], place);
        }
    }
    bt_note_mark_row(note);
    bt_signs_add(over, BT_SIGN_LINE, (BtSignBrush){BT_HUE_KEPT, 3.5}, (const BtVec3 *)output->data,
                 (int)output->len);
    bt_signs_add_arrow(over, (BtSignBrush){BT_HUE_AT_WORK, 2}, bt_clipping_point(clipping, from),
                       bt_clipping_point(clipping, to), NULL);
    bt_signs_add(over, BT_SIGN_DOTS, (BtSignBrush){BT_HUE_KEPT, 8}, (const BtVec3 *)output->data,
                 (int)output->len);
}

static void clip_chain(const BtClipping *clipping, const BtFlatChain *chain)
{
    g_autoptr(GArray) polygon = g_array_copy(chain->points);
    g_array_set_size(polygon, polygon->len - 1);
    for (BtClipSide side = 0; side < BT_N_CLIP_SIDES; side++) {
        g_autoptr(GArray) before = polygon;
        polygon = g_array_new(FALSE, FALSE, sizeof(BtVec2));
        bt_clip_polygon_side(clipping->window, side, before, polygon);
        int edge = clipping->step - clipping->lesson->n_steps - 1;
        clipping->lesson->n_steps += (int)before->len;
        if (edge >= 0 && edge < (int)before->len)
            show_work(clipping, chain->id, side, before, polygon, edge);
    }
    if (clipping->step > clipping->lesson->n_steps)
        add_polygon(clipping, polygon, BT_HUE_KEPT, true);
}

void bt_clipping_add_polygons(const BtClipping *clipping)
{
    for (guint i = 0; i < clipping->chains->len; i++)
        if (g_array_index(clipping->chains, BtFlatChain, i).is_closed)
            clip_chain(clipping, &g_array_index(clipping->chains, BtFlatChain, i));
    if (clipping->lesson->n_steps == 0)
        bt_lesson_add_note(clipping->lesson, NULL, g_strdup(_("Draw a closed curve to clip.")));
    bt_lesson_add_note(clipping->lesson, _("Method"),
                       g_strdup(_("The polygon is cut by one side of the window after another. An edge that "
                                  "crosses the side puts out the crossing, and one that ends inside puts out "
                                  "its end. The parts of a concave polygon stay joined along the side.")));
}
