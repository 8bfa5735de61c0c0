#include "geom/stitch.h"

#include "geom/beads.h"
#include "geom/error.h"
#include "geom/fences.h"
#include "geom/number.h"
#include "geom/tile.h"

#include <float.h>
#include <glib/gi18n-lib.h>

/* Of the faces' size, and of their distance from the origin. */
#define FINEST 1e-9
#define ROUNDING (256 * DBL_EPSILON)

static double finest_tolerance(const BtJoins *joins)
{
    BtBox hull = bt_box_empty();
    for (int face = 0; face < joins->n_faces; face++)
        hull = bt_box_union(hull, joins->faces[face].surface->hull);
    return bt_box_is_empty(hull)
               ? 0
               : fmax(FINEST * bt_box_size(hull), ROUNDING * bt_vec3_length(bt_box_center(hull)));
}

static GArray *lay_tilings(const BtJoins *joins, double tolerance)
{
    g_autoptr(GArray) list = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(BtTiling)), joins->n_faces);
    g_array_set_clear_func(list, (GDestroyNotify)bt_tiling_clear);
    BtTiling *tilings = (BtTiling *)list->data;
    double budget = BT_MAX_STITCHED_TRIANGLES / 2.0;
    for (int face = 0; face < joins->n_faces; face++)
        if (!bt_tiling_draft(&tilings[face], &joins->faces[face], tolerance, &budget))
            return NULL;
    budget = BT_MAX_STITCHED_TRIANGLES / 2.0;
    for (int face = 0; face < joins->n_faces; face++)
        if (!bt_tiling_prove(&tilings[face], tolerance, &budget))
            return NULL;
    return g_steal_pointer(&list);
}

static bool keeps_middle(const BtTiling *tiling, const int tile[2])
{
    return bt_trim_keeps(tiling->face.trim, bt_interval_at(bt_tiling_interval(tiling, BT_U, tile[BT_U]), 0.5),
                         bt_interval_at(bt_tiling_interval(tiling, BT_V, tile[BT_V]), 0.5));
}

static void mesh_face(BtSewing *sewing, const BtTiling *tiling, const GArray *outline, bool flipped,
                      BtTriangulation *scratch)
{
    g_autoptr(BtFences) fences = bt_fences_new(sewing, tiling, outline);
    g_autoptr(GArray) pins = g_array_new(FALSE, FALSE, sizeof(BtPin));
    for (int i = 0; i < tiling->counts[BT_U]; i++) {
        /* Neighbours with no border in either are both kept, or neither. */
        bool known = false, kept = false;
        for (int j = 0; j < tiling->counts[BT_V]; j++) {
            BtTile tile = {sewing, tiling, flipped, {i, j}};
            const GArray *steps = bt_fences_steps(fences, tile.index);
            kept = steps || (known ? kept : keeps_middle(tiling, tile.index));
            known = !steps;
            if (!kept)
                continue;
            bt_fences_surround(fences, tile.index, pins);
            bt_tile_mesh(&tile, pins, steps, scratch);
        }
    }
}

BtStitched *bt_stitched_new(const BtJoins *joins, const bool *flipped, double tolerance, GError **error)
{
    double finest = finest_tolerance(joins);
    if (tolerance < finest) {
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                    _("a mesh of this model cannot keep to a tolerance below %s"),
                    bt_number_rounded(finest, 2).text);
        return NULL;
    }
    g_autoptr(GArray) list = lay_tilings(joins, tolerance);
    if (!list) {
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                    _("a tolerance of %s needs more than %d million triangles; choose a larger one"),
                    bt_number_text(tolerance).text, BT_MAX_STITCHED_TRIANGLES / 1000000);
        return NULL;
    }
    const BtTiling *tilings = (const BtTiling *)list->data;
    g_auto(BtSewing) sewing = bt_sewing_start(joins, tolerance);
    g_autoptr(BtBeads) beads = bt_beads_new(&sewing, tilings);
    BtTriangulation scratch = {0};
    for (int face = 0; face < joins->n_faces; face++) {
        g_autoptr(GArray) outline = bt_beads_outline(beads, face);
        mesh_face(&sewing, &tilings[face], outline, flipped ? flipped[face] : joins->faces[face].flipped,
                  &scratch);
        sewing.first_triangles[face + 1] = (int)sewing.triangles->len;
    }
    bt_triangulation_clear(&scratch);
    return bt_sewing_finish(&sewing);
}

void bt_stitched_free(BtStitched *mesh)
{
    g_free((BtVec3 *)mesh->places);
    g_free((BtStitch *)mesh->stitches);
    g_free((guint32 *)mesh->triangles);
    g_free((int *)mesh->first_triangles);
    g_free(mesh);
}
