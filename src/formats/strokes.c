#include "formats/strokes.h"

#include "geom/chain.h"
#include "geom/knots.h"
#include "geom/mend-loops.h"
#include "geom/net.h"

/* Relative coordinates add up to rounding, which is not worth a closing line. As a part of the curve's size.
 */
#define SHUT 1e-9

static void restart(BtStrokes *strokes, BtVec3 at)
{
    g_array_set_size(strokes->corners, 0);
    g_array_append_val(strokes->corners, at);
}

BtStrokes bt_strokes_new(BtVec3 start)
{
    BtStrokes strokes = {bt_curves_new(), g_array_new(FALSE, FALSE, sizeof(BtVec3)), start};
    restart(&strokes, start);
    return strokes;
}

void bt_strokes_clear(BtStrokes *strokes)
{
    g_ptr_array_unref(strokes->pieces);
    g_array_unref(strokes->corners);
}

/* Each span gets a width of 1. */
static void add_piece(BtStrokes *strokes, const BtCurve *piece)
{
    g_autoptr(GArray) breaks = bt_basis_breaks(&piece->basis);
    for (int i = 0; i < (int)breaks->len; i++)
        bt_break(breaks, i)->at = i;
    g_auto(BtNewBasis) basis = bt_basis_from_breaks(piece->basis.degree, false, breaks);
    g_ptr_array_add(strokes->pieces, bt_curve_new(&basis, piece->points, piece->weights));
}

static void end_lines(BtStrokes *strokes)
{
    g_autoptr(BtCurve) lines =
        strokes->corners->len > 1
            ? bt_curve_new_polyline((const BtVec3 *)strokes->corners->data, (int)strokes->corners->len)
            : NULL;
    if (lines)
        add_piece(strokes, lines);
}

void bt_strokes_add_line(BtStrokes *strokes, BtVec3 to)
{
    if (!bt_vec3_equal(to, bt_strokes_end(strokes)))
        g_array_append_val(strokes->corners, to);
}

void bt_strokes_take_curve(BtStrokes *strokes, BtCurve *curve, BtVec3 to)
{
    g_autoptr(BtCurve) given = curve, pinned = bt_curve_with_ends(given, bt_strokes_end(strokes), to);
    if (bt_box_size(pinned->hull) == 0)
        return;
    end_lines(strokes);
    add_piece(strokes, pinned);
    restart(strokes, to);
}

void bt_strokes_add_bezier(BtStrokes *strokes, int degree, const BtVec3 *points)
{
    BtVec3 all[4] = {bt_strokes_end(strokes)};
    memcpy(all + 1, points, degree * sizeof *points);
    bt_strokes_take_curve(strokes, bt_curve_new(&(BtBasis){degree, degree + 1}, all, NULL), all[degree]);
}

BtCurve *bt_strokes_finish(BtStrokes *strokes, bool closed, BtVec3 next)
{
    BtBox hull = bt_box_of_points((const BtVec3 *)strokes->corners->data, (int)strokes->corners->len);
    hull = bt_box_union(hull, bt_curves_hull(strokes->pieces));
    if (closed && bt_vec3_distance(bt_strokes_end(strokes), strokes->start) > SHUT * bt_box_size(hull))
        bt_strokes_add_line(strokes, strokes->start);
    end_lines(strokes);
    BtCurve *curve = strokes->pieces->len > 0 ? bt_curves_chain(strokes->pieces, closed) : NULL;
    g_ptr_array_set_size(strokes->pieces, 0);
    strokes->start = next;
    restart(strokes, next);
    return curve;
}
