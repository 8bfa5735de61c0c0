#include "geom/sewing.h"

#include "geom/sets.h"

#include <string.h>

BtSewing bt_sewing_start(const BtJoins *joins, double tolerance)
{
    BtSewing sewing = {
        joins,
        tolerance,
        .places =
            g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(BtVec3)), joins->corners, joins->n_corners),
        .poles = g_new0(bool, joins->n_corners),
        .stitches = g_array_new(FALSE, FALSE, sizeof(BtStitch)),
        .triangles = g_array_new(FALSE, FALSE, 3 * sizeof(guint32)),
        .first_triangles = g_new0(int, joins->n_faces + 1),
        .links = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
    };
    for (int i = 0; i < joins->n_joints; i++)
        sewing.poles[joins->joints[i].corners[0]] |= joins->joints[i].collapsed;
    return sewing;
}

void bt_sewing_clear(BtSewing *sewing)
{
    g_clear_pointer(&sewing->places, g_array_unref);
    g_clear_pointer(&sewing->stitches, g_array_unref);
    g_clear_pointer(&sewing->triangles, g_array_unref);
    g_free(sewing->poles);
    g_free(sewing->first_triangles);
    g_hash_table_unref(sewing->links);
}

bool bt_sewing_link(BtSewing *sewing, int a, int b)
{
    int low = MIN(a, b), high = MAX(a, b), n_corners = sewing->joins->n_corners;
    /* The edges to a pole come in twos, and become one when the triangle between them is left out. */
    if (low == high || high >= sewing->n_shared || (low < n_corners && sewing->poles[low]) ||
        (high < n_corners && sewing->poles[high]))
        return true;
    gint64 key = (gint64)low * sewing->n_shared + high;
    return g_hash_table_add(sewing->links, g_memdup2(&key, sizeof key));
}

/* By place, the first of those that short edges join it to. */
static BtMember *merge_places(const BtSewing *sewing)
{
    const BtStitch *stitches = (const BtStitch *)sewing->stitches->data;
    const guint32 *corners = (const guint32 *)sewing->triangles->data;
    double shortest = fmin(sewing->joins->tolerance, sewing->tolerance / 32);
    BtMember *sets = bt_sets_new((int)sewing->places->len);
    for (guint t = 0; t < sewing->triangles->len; t++, corners += 3) {
        for (int k = 0; k < 3; k++) {
            int a = (int)stitches[corners[k]].place, b = (int)stitches[corners[(k + 1) % 3]].place;
            BtVec3 edge = bt_vec3_sub(bt_sewing_place(sewing, a), bt_sewing_place(sewing, b));
            if (bt_vec3_dot(edge, edge) <= shortest * shortest)
                bt_sets_join(sets, a, b, false);
        }
    }
    return sets;
}

static void drop_degenerate(BtSewing *sewing)
{
    g_autofree BtMember *sets = merge_places(sewing);
    BtStitch *stitches = (BtStitch *)sewing->stitches->data;
    for (guint i = 0; i < sewing->stitches->len; i++)
        stitches[i].place = bt_sets_find(sets, (int)stitches[i].place).first;
    guint32 *corners = (guint32 *)sewing->triangles->data;
    int kept = 0;
    for (int face = 0, t = 0; face < sewing->joins->n_faces; face++) {
        for (; t < sewing->first_triangles[face + 1]; t++) {
            const guint32 *own = corners + 3 * t;
            guint32 a = stitches[own[0]].place, b = stitches[own[1]].place, c = stitches[own[2]].place;
            if (a != b && b != c && c != a)
                memmove(corners + 3 * kept++, own, 3 * sizeof *own);
        }
        sewing->first_triangles[face + 1] = kept;
    }
    g_array_set_size(sewing->triangles, kept);
}

/* Moves the flagged elements to the front, in order, and turns each flag into the element's new index. */
static void compact(GArray *array, guint32 *flags)
{
    gsize size = g_array_get_element_size(array);
    guint32 kept = 0;
    for (guint i = 0; i < array->len; i++) {
        if (!flags[i])
            continue;
        if (kept < i)
            memcpy(array->data + kept * size, array->data + i * size, size);
        flags[i] = kept++;
    }
    g_array_set_size(array, kept);
}

static void drop_unused(BtSewing *sewing)
{
    guint32 *corners = (guint32 *)sewing->triangles->data, n_corners = 3 * sewing->triangles->len;
    g_autofree guint32 *new_stitches = g_new0(guint32, sewing->stitches->len + 1);
    g_autofree guint32 *new_places = g_new0(guint32, sewing->places->len + 1);
    for (guint32 i = 0; i < n_corners; i++)
        new_stitches[corners[i]] = true;
    compact(sewing->stitches, new_stitches);
    for (guint32 i = 0; i < n_corners; i++)
        corners[i] = new_stitches[corners[i]];

    BtStitch *stitches = (BtStitch *)sewing->stitches->data;
    for (guint i = 0; i < sewing->stitches->len; i++)
        new_places[stitches[i].place] = true;
    compact(sewing->places, new_places);
    for (guint i = 0; i < sewing->stitches->len; i++)
        stitches[i].place = new_places[stitches[i].place];
}

BtStitched *bt_sewing_finish(BtSewing *sewing)
{
    drop_degenerate(sewing);
    drop_unused(sewing);
    BtStitched *mesh = g_new(BtStitched, 1);
    *mesh = (BtStitched){(int)sewing->places->len, (int)sewing->stitches->len, (int)sewing->triangles->len,
                         sewing->joins->n_faces, .deviation = sewing->deviation};
    mesh->places = (BtVec3 *)g_array_free(g_steal_pointer(&sewing->places), FALSE);
    mesh->stitches = (BtStitch *)g_array_free(g_steal_pointer(&sewing->stitches), FALSE);
    mesh->triangles = (guint32 *)g_array_free(g_steal_pointer(&sewing->triangles), FALSE);
    mesh->first_triangles = g_steal_pointer(&sewing->first_triangles);
    return mesh;
}
