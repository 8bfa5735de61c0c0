#include "ops/shares.h"

#include "geom/point-tree.h"
#include "model/nodes.h"
#include "ops/net-lines.h"
#include "ops/targets.h"

static int count_handles(const BtScene *scene, int item)
{
    const BtValue *handles = scene->items[item].result->handles;
    return handles ? handles->count : 0;
}

static bool add_row(GArray *refs, const BtScene *scene, int item, const BtValue *points, int row,
                    GError **error)
{
    const char *id = bt_scene_object(scene, item)->id;
    int count = count_handles(scene, item);
    for (int i = points->row_starts[row]; i < points->row_starts[row + 1]; i++) {
        BtPointRef ref = {item, (int)points->numbers[i]};
        if (ref.point >= count)
            return bt_fail(error, _("object “%s” has no point %d; its points run from 0 to %d"), id,
                           ref.point, count - 1);
        g_array_append_val(refs, ref);
    }
    return true;
}

static bool check_choice(const BtRecord *args, GError **error)
{
    const BtValue *ids = bt_record_value(args, "objects"), *points = bt_record_value(args, "points");
    if (bt_args_name_lines(args) == (points != NULL))
        return bt_fail(error, _("give either “points”, or “rows” or “columns”"));
    if (points && points->n_rows != 1 && points->n_rows != ids->count)
        return bt_fail(error, _("“points” needs one row, or one for each object (%d), but has %d"),
                       ids->count, points->n_rows);
    return true;
}

static bool add_points(GArray *refs, const BtScene *scene, const BtRecord *args, int index, GError **error)
{
    const BtValue *points = bt_record_value(args, "points");
    const char *id = bt_record_value(args, "objects")->words[index];
    int item = bt_target_find(scene, id, BT_LOCKS_REFUSE, error),
        row = points && points->n_rows > 1 ? index : 0;
    if (item < 0)
        return false;
    if (count_handles(scene, item) == 0 && (!points || bt_value_row_length(points, row) > 0))
        return bt_fail(error, _("object “%s” has no points"), id);
    return points ? add_row(refs, scene, item, points, row, error)
                  : bt_net_lines_find(scene, item, args, refs, error);
}

GArray *bt_points_find(const BtScene *scene, const BtRecord *args, GError **error)
{
    if (!check_choice(args, error))
        return NULL;
    g_autoptr(GArray) refs = g_array_new(FALSE, FALSE, sizeof(BtPointRef));
    for (int i = 0; i < bt_record_value(args, "objects")->count; i++)
        if (!add_points(refs, scene, args, i, error))
            return NULL;
    return g_steal_pointer(&refs);
}

GPtrArray *bt_points_find_flags(const BtScene *scene, const BtRecord *args, GError **error)
{
    g_autoptr(GArray) refs = bt_points_find(scene, args, error);
    if (!refs)
        return NULL;
    GPtrArray *flags = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_set_size(flags, scene->n_items);
    for (guint i = 0; i < refs->len; i++) {
        BtPointRef ref = g_array_index(refs, BtPointRef, i);
        if (!flags->pdata[ref.item])
            flags->pdata[ref.item] = g_new0(bool, count_handles(scene, ref.item));
        ((bool *)flags->pdata[ref.item])[ref.point] = true;
    }
    return flags;
}

static const BtVec3 *places_of(const BtScene *scene, int item)
{
    return bt_value_vectors(scene->items[item].result->handles);
}

typedef struct {
    const BtScene *scene;
    BtShares shares;
    double falloff;
    BtPointTree *chosen; /* NULL without a falloff */
    GArray *moving;      /* BtPointRef: every point that has a share */
} Search;

static void give(Search *search, BtPointRef ref, double share)
{
    double *own = &search->shares.by_item[ref.item][ref.point];
    if (*own == 0 && share > 0)
        g_array_append_val(search->moving, ref);
    *own = MAX(*own, share);
}

/* Lets an object take part, with its points that are within the falloff. True if it did not yet. */
static bool enter(Search *search, int item)
{
    if (search->shares.by_item[item])
        return false;
    int count = count_handles(search->scene, item);
    search->shares.by_item[item] = g_new0(double, count);
    const BtVec3 *places = places_of(search->scene, item);
    for (int i = 0; search->chosen && i < count; i++) {
        double t =
            bt_point_tree_nearest(search->chosen, places[i], search->falloff).distance / search->falloff;
        /* Only a chosen point has a whole share, even if another lies on it. */
        give(search, (BtPointRef){item, i}, MIN((1 - t) * (1 - t) * (1 + 2 * t), nextafter(1, 0)));
    }
    return true;
}

/* A neighbour that enters brings points of its own within the falloff, and those may have neighbours. */
static void take_welded(Search *search)
{
    for (bool grown = true; grown;) {
        g_autoptr(GArray) welds = bt_weld_find(search->scene, search->moving);
        grown = false;
        for (guint i = 0; i < welds->len; i++) {
            BtWeld weld = g_array_index(welds, BtWeld, i);
            BtPointRef leader = g_array_index(search->moving, BtPointRef, weld.leader);
            grown |= enter(search, weld.point.item) && search->chosen;
            give(search, weld.point, search->shares.by_item[leader.item][leader.point]);
        }
    }
}

static BtPointTree *tree_of(const BtScene *scene, const GArray *refs)
{
    g_autofree BtVec3 *places = g_new(BtVec3, refs->len);
    for (guint i = 0; i < refs->len; i++) {
        BtPointRef ref = g_array_index(refs, BtPointRef, i);
        places[i] = places_of(scene, ref.item)[ref.point];
    }
    return bt_point_tree_new(places, (int)refs->len);
}

BtShares bt_shares_find(const BtScene *scene, const GArray *chosen, bool weld, double falloff)
{
    g_autoptr(BtPointTree) tree = falloff > 0 ? tree_of(scene, chosen) : NULL;
    g_autoptr(GArray) moving = g_array_new(FALSE, FALSE, sizeof(BtPointRef));
    Search search = {scene, {scene->n_items, g_new0(double *, scene->n_items)}, falloff, tree, moving};
    for (guint i = 0; i < chosen->len; i++) {
        BtPointRef ref = g_array_index(chosen, BtPointRef, i);
        enter(&search, ref.item);
        give(&search, ref, 1);
    }
    if (weld)
        take_welded(&search);
    return search.shares;
}

void bt_shares_clear(BtShares *shares)
{
    for (int i = 0; i < shares->n_items; i++)
        g_free(shares->by_item[i]);
    g_free(shares->by_item);
    *shares = (BtShares){0};
}

void bt_shares_follow_nodes(const BtObject *object, double *shares)
{
    BtNodes nodes = bt_nodes_of(object);
    int followers[3];
    /* A handle has its node's share and not its own, so that the three stay in line. */
    for (int pass = 0; pass < 2; pass++) {
        for (int node = 0; node < nodes.count; node++) {
            for (int k = bt_nodes_followers(&nodes, node, followers); k-- > 0;) {
                double *share = &shares[followers[k]];
                if (pass == 1)
                    *share = MAX(*share, shares[node * nodes.degree]);
                else if (*share < 1 && followers[k] % nodes.degree != 0)
                    *share = 0;
            }
        }
    }
}
