#include "geom/verges.h"

#include "geom/deviation.h"
#include "geom/path-breaks.h"

/* A stretch is judged by this many chords: the cosine of the turn between two, and their lengths' ratio. */
#define CHORDS 4
#define STRAIGHT 0.975
#define EVEN 0.3
/* Wherever three borders meet without ending, one turns by 60° or more. This is the cosine of 35°. */
#define KINK 0.82

#define MAX_STRETCHES 16
#define MAX_HALVINGS 40
#define MAX_STEPS 24

typedef struct {
    const BtVerge *verge;
    int index;
    double grain; /* points nearer than this are one */
    GArray *stations;
} Walk;

BtVec3 bt_verge_point(const BtVerge *verge, double t)
{
    BtVec3 at = bt_curve_point(verge->border.path, t);
    return bt_surface_point(verge->surface, at.x, at.y);
}

static double cosine_of_turn(const BtVergeStation *at)
{
    return bt_vec3_dot(bt_vec3_unit(bt_vec3_sub(at->point, at[-1].point)),
                       bt_vec3_unit(bt_vec3_sub(at[1].point, at->point)));
}

static BtVergeStation station_at(const Walk *walk, double t, BtRank rank)
{
    return (BtVergeStation){bt_verge_point(walk->verge, t), t, 0, walk->index, rank};
}

static BtVergeStation station_between(const Walk *walk, const BtVergeStation *from, const BtVergeStation *to)
{
    return station_at(walk, (from->t + to->t) / 2, BT_RANK_PLAIN);
}

static void arrive(const Walk *walk, BtVergeStation station, double bulge)
{
    BtVergeStation *last = &g_array_index(walk->stations, BtVergeStation, walk->stations->len - 1);
    last->bulge = MAX(last->bulge, bulge);
    if (bt_vec3_distance(last->point, station.point) > walk->grain ||
        (last->rank == BT_RANK_END && station.rank == BT_RANK_END))
        g_array_append_val(walk->stations, station);
    else if (station.rank > last->rank)
        *last = station;
}

static void walk_stretch(const Walk *walk, BtVergeStation from, BtVergeStation middle, BtVergeStation to,
                         int halvings)
{
    const BtVergeStation stops[CHORDS + 1] = {from, station_between(walk, &from, &middle), middle,
                                              station_between(walk, &middle, &to), to};
    double shortest = INFINITY, longest = 0, cosine = 1, bulge = 0;
    for (int i = 1; i <= CHORDS; i++) {
        double length = bt_vec3_distance(stops[i - 1].point, stops[i].point);
        shortest = fmin(shortest, length);
        longest = fmax(longest, length);
    }
    for (int i = 1; i < CHORDS; i++) {
        cosine = fmin(cosine, cosine_of_turn(&stops[i]));
        bulge = fmax(bulge, bt_distance_to_chord(stops[i].point, stops[i - 1].point, stops[i + 1].point));
    }
    if (halvings < MAX_HALVINGS && longest > walk->grain && isfinite(longest) &&
        (cosine < STRAIGHT || shortest < EVEN * longest)) {
        walk_stretch(walk, from, stops[1], middle, halvings + 1);
        walk_stretch(walk, middle, stops[3], to, halvings + 1);
        return;
    }
    for (int i = 1; i <= CHORDS; i++)
        arrive(walk, stops[i], bulge);
}

static int degree_in_space(const BtVerge *verge)
{
    const BtBasis *basis = verge->surface->basis;
    BtEdge edge = verge->border.edge;
    return verge->border.path->basis.degree * (edge == BT_EDGE_NONE
                                                   ? basis[BT_U].degree + basis[BT_V].degree
                                                   : basis[bt_direction_other(bt_edge_fixed(edge))].degree);
}

static void walk_verge(BtVerge *verge, int index, double grain, GArray *stations)
{
    Walk walk = {verge, index, grain, stations};
    g_autoptr(GArray) list = bt_path_breaks(verge->border.path, verge->surface);
    const double *breaks = (const double *)list->data;
    int n_stretches = MIN((degree_in_space(verge) + CHORDS - 1) / CHORDS, MAX_STRETCHES);
    BtVergeStation from = station_at(&walk, breaks[0], BT_RANK_END);
    verge->first = (int)g_array_append_val(stations, from)->len - 1;
    for (guint k = 1; k < list->len; k++) {
        BtRank rank = k + 1 < list->len ? BT_RANK_KNOT : BT_RANK_END;
        for (int i = 1; i <= n_stretches; i++) {
            double t = bt_interval_at((BtInterval){breaks[k - 1], breaks[k]}, (double)i / n_stretches);
            BtVergeStation to = station_at(&walk, t, i < n_stretches ? BT_RANK_PLAIN : rank);
            walk_stretch(&walk, from, station_between(&walk, &from, &to), to, 0);
            from = to;
        }
    }
    verge->last = (int)stations->len - 1;
    for (int i = verge->first + 1; i < verge->last; i++) {
        BtVergeStation *station = &g_array_index(stations, BtVergeStation, i);
        if (cosine_of_turn(station) < KINK)
            station->rank = BT_RANK_KINK;
    }
}

static BtBoxTree *index_chords(const BtVerges *verges)
{
    g_autofree BtBox *boxes = g_new0(BtBox, verges->n_stations);
    for (int i = 0; i < verges->n_stations; i++) {
        const BtVergeStation *station = &verges->stations[i];
        BtBox box = bt_box_add((BtBox){station->point, station->point},
                               station[i < verges->verges[station->verge].last].point);
        BtVec3 margin = {station->bulge, station->bulge, station->bulge};
        boxes[i] = (BtBox){bt_vec3_sub(box.min, margin), bt_vec3_add(box.max, margin)};
    }
    return bt_box_tree_new(boxes, verges->n_stations);
}

BtVerges bt_verges_lay(const BtFace *faces, int n_faces, double tolerance)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(BtVerge));
    GArray *stations = g_array_new(FALSE, FALSE, sizeof(BtVergeStation));
    for (int face = 0; face < n_faces; face++) {
        g_autoptr(GArray) borders = bt_face_borders(&faces[face]);
        double grain = fmax(tolerance / 8, 8 * bt_net_noise(faces[face].surface));
        for (guint i = 0; i < borders->len; i++) {
            BtVerge verge = {g_array_index(borders, BtBorder, i), faces[face].surface, face};
            bt_curve_ref(verge.border.path);
            walk_verge(&verge, (int)list->len, grain, stations);
            g_array_append_val(list, verge);
        }
    }
    BtVerges verges = {tolerance, (int)list->len, (int)stations->len};
    verges.verges = (BtVerge *)g_array_free(list, FALSE);
    verges.stations = (BtVergeStation *)g_array_free(stations, FALSE);
    verges.tree = index_chords(&verges);
    return verges;
}

void bt_verges_clear(BtVerges *verges)
{
    for (int i = 0; i < verges->n_verges; i++)
        bt_curve_unref(verges->verges[i].border.path);
    g_free(verges->verges);
    g_free(verges->stations);
    bt_box_tree_free(verges->tree);
}

int bt_verges_station_at(const BtVerges *verges, int verge, double t)
{
    int low = verges->verges[verge].first, high = verges->verges[verge].last;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (verges->stations[middle].t <= t)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

/* The place level with the point, between `from` and the next station, by the Illinois method. */
static BtVergeStation draw_level(const BtVerges *verges, const BtVergeStation *from, BtVec3 heading,
                                 BtVec3 point)
{
    double t[2], lead[2];
    for (int end = 0; end < 2; end++) {
        t[end] = from[end].t;
        lead[end] = bt_vec3_dot(bt_vec3_sub(from[end].point, point), heading);
    }
    BtVergeStation place = from[lead[0] < 0];
    for (int step = 0, moved = -1; step < MAX_STEPS && lead[0] < 0 && lead[1] > 0; step++) {
        place.t = t[0] + (t[1] - t[0]) * lead[0] / (lead[0] - lead[1]);
        place.point = bt_verge_point(&verges->verges[from->verge], place.t);
        place.rank = BT_RANK_PLAIN;
        double ahead = bt_vec3_dot(bt_vec3_sub(place.point, point), heading);
        if (fabs(ahead) < 1e-4 * verges->tolerance)
            break;
        int end = ahead > 0;
        if (end == moved)
            lead[!end] /= 2;
        t[end] = place.t;
        lead[end] = ahead;
        moved = end;
    }
    return place;
}

static BtVergeStation nearest_place(const BtVerges *verges, const BtVergeStation *from, BtVec3 heading,
                                    BtVec3 point)
{
    /* A knot close by is preferred, so that no sliver is cut off beside it. */
    for (int end = 0; end < 2; end++)
        if (from[end].rank > BT_RANK_PLAIN && bt_vec3_distance(from[end].point, point) <= verges->tolerance)
            return from[end];
    return draw_level(verges, from, heading, point);
}

void bt_verges_find(const BtVerges *verges, int verge, BtVec3 point, double reach, GArray *passes)
{
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_set_size(passes, 0);
    bt_box_tree_find(verges->tree, point, reach, found);
    for (guint i = 0; i < found->len; i++) {
        int index = g_array_index(found, int, i);
        const BtVergeStation *from = &verges->stations[index];
        if ((verge >= 0 && from->verge != verge) || index == verges->verges[from->verge].last ||
            bt_distance_to_chord(point, from->point, from[1].point) > from->bulge + reach)
            continue;
        BtVec3 heading = bt_vec3_unit(bt_vec3_sub(from[1].point, from->point));
        BtVergeStation place = nearest_place(verges, from, heading, point);
        if (bt_vec3_distance(place.point, point) <= reach)
            g_array_append_vals(passes, &((BtVergePass){from->verge, place.t, place.rank, heading}), 1);
    }
}
