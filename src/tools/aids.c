#include "tools/aids.h"

#include <glib/gi18n-lib.h>

#define MOST_NAMED 2

BtAids bt_aids_default(void)
{
    /* Only what attracts from a few pixels away, and at few places: the rest would make a free drag sticky.
     */
    return (BtAids){
        .snapping = true,
        .snaps = {[BT_SNAP_ENDS] = true,
                  [BT_SNAP_CENTERS] = true,
                  [BT_SNAP_POINTS] = true,
                  [BT_SNAP_INTERSECTIONS] = true,
                  [BT_SNAP_MIDPOINTS] = true,
                  [BT_SNAP_AXES] = true},
        .angle_step = 15,
        .keeps_smooth = true,
    };
}

char *bt_aids_describe(const BtAids *aids)
{
    /* Those that take over a drag most come first. */
    static const struct {
        BtSnapKind kind;
        const char *name;
    } kinds[BT_N_SNAP_KINDS] = {
        {BT_SNAP_GRID, N_("grid")},           {BT_SNAP_ANGLES, N_("angles")},
        {BT_SNAP_CURVES, N_("curves")},       {BT_SNAP_NETS, N_("nets")},
        {BT_SNAP_POINTS, N_("points")},       {BT_SNAP_ENDS, N_("ends")},
        {BT_SNAP_AXES, N_("axes")},           {BT_SNAP_INTERSECTIONS, N_("intersections")},
        {BT_SNAP_MIDPOINTS, N_("midpoints")}, {BT_SNAP_CENTERS, N_("centres")},
    };
    const char *names[BT_N_SNAP_KINDS];
    int count = 0;
    for (int i = 0; i < BT_N_SNAP_KINDS; i++)
        if (bt_aids_snap_to(aids, kinds[i].kind))
            names[count++] = _(kinds[i].name);
    if (count == 0)
        return g_strdup(_("Snap: off"));
    if (count == 1)
        return g_strdup_printf(_("Snap: %s"), names[0]);
    if (count == MOST_NAMED)
        return g_strdup_printf(_("Snap: %s, %s"), names[0], names[1]);
    /* Translators: two kinds of snapping, and how many more are on. */
    return g_strdup_printf(_("Snap: %s, %s +%d"), names[0], names[1], count - MOST_NAMED);
}
