#include "geom/verge-cuts.h"

#include "geom/sets.h"

typedef struct {
    int verge, corner;
    double t;
    BtRank rank;
    BtVec3 point;
} Cut;

/* Cuts that lie within the tolerance of each other get one corner, at the first of them. */
static void gather_corners(Cut *cuts, int n_cuts, double tolerance, GArray *corners)
{
    g_autofree BtBox *boxes = g_new0(BtBox, n_cuts);
    for (int i = 0; i < n_cuts; i++)
        boxes[i] = (BtBox){cuts[i].point, cuts[i].point};
    g_autoptr(BtBoxTree) tree = bt_box_tree_new(boxes, n_cuts);
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(int));
    g_autofree BtMember *sets = bt_sets_new(n_cuts);
    /* One look round serves all that coincide, or a pole would cost the square of its faces. */
    g_autofree bool *served = g_new0(bool, n_cuts);
    for (int i = 0; i < n_cuts; i++) {
        if (served[i])
            continue;
        bt_box_tree_find(tree, cuts[i].point, tolerance, found);
        for (guint k = 0; k < found->len; k++) {
            int other = g_array_index(found, int, k);
            double distance = bt_vec3_distance(cuts[i].point, cuts[other].point);
            if (distance <= tolerance)
                bt_sets_join(sets, i, other, false);
            served[other] |= distance <= tolerance / 64;
        }
    }
    for (int i = 0; i < n_cuts; i++) {
        int first = bt_sets_find(sets, i).first;
        cuts[i].corner =
            first < i ? cuts[first].corner : (int)g_array_append_val(corners, cuts[i].point)->len - 1;
    }
}

static int compare_cuts(const Cut *a, const Cut *b)
{
    if (a->verge != b->verge)
        return a->verge - b->verge;
    return a->t != b->t ? (a->t > b->t) - (a->t < b->t) : (int)b->rank - (int)a->rank;
}

static GArray *list_cuts(const BtVerges *verges, GArray *corners)
{
    GArray *cuts = g_array_new(FALSE, FALSE, sizeof(Cut));
    for (int i = 0; i < verges->n_stations; i++) {
        const BtVergeStation *station = &verges->stations[i];
        if (station->rank >= BT_RANK_KINK)
            g_array_append_vals(cuts, &((Cut){station->verge, 0, station->t, station->rank, station->point}),
                                1);
    }
    gather_corners((Cut *)cuts->data, (int)cuts->len, verges->tolerance, corners);

    g_autoptr(GArray) passes = g_array_new(FALSE, FALSE, sizeof(BtVergePass));
    for (int corner = 0; corner < (int)corners->len; corner++) {
        BtVec3 point = g_array_index(corners, BtVec3, corner);
        bt_verges_find(verges, -1, point, verges->tolerance, passes);
        for (guint k = 0; k < passes->len; k++) {
            const BtVergePass *pass = &g_array_index(passes, BtVergePass, k);
            if (pass->rank < BT_RANK_KINK)
                g_array_append_vals(cuts, &((Cut){pass->verge, corner, pass->t, pass->rank, point}), 1);
        }
    }
    g_array_sort(cuts, (GCompareFunc)compare_cuts);
    return cuts;
}

/* Whether the verge stays at one corner between the two cuts. */
static bool stands_still(const BtVerges *verges, const Cut *from, const Cut *to)
{
    if (from->corner != to->corner)
        return from->t == to->t;
    for (int i = bt_verges_station_at(verges, from->verge, from->t) + 1;
         i < verges->verges[from->verge].last && verges->stations[i].t < to->t; i++)
        if (bt_vec3_distance(verges->stations[i].point, from->point) > 2 * verges->tolerance)
            return false;
    return true;
}

GArray *bt_verges_cut(const BtVerges *verges, GArray *corners)
{
    g_autoptr(GArray) list = list_cuts(verges, corners);
    Cut *cuts = (Cut *)list->data;
    guint n_cuts = 0;
    for (guint i = 0; i < list->len; i++) {
        Cut *last = &cuts[MAX(n_cuts, 1) - 1];
        if (n_cuts == 0 || last->verge != cuts[i].verge || MIN(last->rank, cuts[i].rank) == BT_RANK_END ||
            !stands_still(verges, last, &cuts[i]))
            cuts[n_cuts++] = cuts[i];
        else if (cuts[i].rank > last->rank)
            *last = cuts[i];
    }

    GArray *runs = g_array_new(FALSE, FALSE, sizeof(BtRun));
    for (guint i = 1; i < n_cuts; i++) {
        const Cut *from = &cuts[i - 1], *to = &cuts[i];
        if (from->verge == to->verge) {
            BtRun run = {
                to->verge, {from->t, to->t}, {from->corner, to->corner}, stands_still(verges, from, to)};
            g_array_append_val(runs, run);
        }
    }
    return runs;
}
