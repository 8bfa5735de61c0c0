#include "shade/displace.h"

#include "geom/net.h"
#include "geom/pair-table.h"

/* Halving until no edge is longer than L leaves about this many triangles in each L². */
#define TRIANGLES_A_SQUARE 6
/* An edge that is longer than either could pass over a detail without its middle showing it. */
#define MOST_TEXELS 4
#define MOST_OF_FACE (1.0 / 24)
/* Twice what the longest edge needs to become the shortest. */
#define MOST_ROUNDS 40

typedef struct {
    const BtSurface *surface;
    const BtCoat *coat; /* NULL unless it is displaced */
    double area;
    double shortest, longest; /* edges between these are cut only if they stray */
} Face;

typedef struct {
    guint32 corners[3]; /* stitches */
    int face;
    bool judged; /* none of its edges needs cutting for its own sake */
} Triangle;

/* What the map does at a stitch. */
typedef struct {
    BtVec3 shift, normal;
    bool displaced;
} Lift;

typedef struct {
    Face *faces;
    GArray *places, *stitches, *lifts, *triangles;
    BtFineness fineness;
    double deviation;
    bool spent; /* edges are only measured from now on */
} Work;

static const BtStitch *stitch_at(const Work *work, guint32 index)
{
    return &g_array_index(work->stitches, BtStitch, index);
}

static BtVec3 place_of(const Work *work, guint32 stitch)
{
    return g_array_index(work->places, BtVec3, stitch_at(work, stitch)->place);
}

static BtVec3 lifted_place_of(const Work *work, guint32 stitch)
{
    return bt_vec3_add(place_of(work, stitch), g_array_index(work->lifts, Lift, stitch).shift);
}

/* The map is averaged over the shortest edge, since the mesh can show nothing finer. */
static BtSpot spot_at(const Face *face, const BtStitch *stitch)
{
    BtVec3 across = bt_vec3_scale(bt_vec3_perpendicular(stitch->normal), face->shortest / 2);
    BtSpot spot = {.normal = stitch->normal, .footprint = {across, bt_vec3_cross(stitch->normal, across)}};
    spot.point = bt_spot_place_on_surface(&spot, face->surface, stitch->uv);
    return spot;
}

static Lift lift_at(const Face *face, const BtStitch *stitch)
{
    if (!face->coat)
        return (Lift){.normal = stitch->normal};
    BtSpot spot = spot_at(face, stitch);
    return (Lift){bt_vec3_scale(stitch->normal, bt_coat_displacement(face->coat, &spot)),
                  bt_coat_displaced_normal(face->coat, &spot), true};
}

/* Its normal comes from the ends, which know their side of a crease. It has no place yet. */
static BtStitch stitch_between(const Work *work, guint32 from, guint32 to)
{
    const BtStitch *a = stitch_at(work, from), *b = stitch_at(work, to);
    return (BtStitch){.normal = bt_vec3_unit(bt_vec3_add(a->normal, b->normal)),
                      .uv = bt_vec2_lerp(a->uv, b->uv, 0.5)};
}

static bool is_cut(const Work *work, guint32 from, guint32 to, const BtPairTable *cuts)
{
    return bt_pair_table_get(cuts, stitch_at(work, from)->place, stitch_at(work, to)->place) != BT_NO_PAIR;
}

/* How far the edge's middle, once lifted, lies from the line between its lifted ends. */
static double edge_deviation(const Work *work, const Face *face, guint32 from, guint32 to)
{
    BtStitch middle = stitch_between(work, from, to);
    BtSpot spot = spot_at(face, &middle);
    BtVec3 start = lifted_place_of(work, from),
           chord = bt_vec3_unit(bt_vec3_sub(lifted_place_of(work, to), start));
    BtVec3 lifted = bt_vec3_add_scaled(spot.point, middle.normal, bt_coat_displacement(face->coat, &spot));
    return bt_vec3_length(bt_vec3_cross(bt_vec3_sub(lifted, start), chord));
}

static void ask_for_cut(Work *work, const Face *face, guint32 from, guint32 to, BtPairTable *cuts)
{
    if (is_cut(work, from, to, cuts))
        return;
    BtVec2 at = stitch_between(work, from, to).uv;
    BtVec3 point = bt_surface_point(face->surface, at.x, at.y);
    bt_pair_table_add(cuts, stitch_at(work, from)->place, stitch_at(work, to)->place, work->places->len);
    g_array_append_val(work->places, point);
}

/* A triangle that is too coarse is cut across its longest edge, whichever is at fault: cutting only the
 * others would pile up slivers along that one without end. */
static void judge(Work *work, const Triangle *triangle, BtPairTable *cuts)
{
    const Face *face = &work->faces[triangle->face];
    const guint32 corners[] = {triangle->corners[0], triangle->corners[1], triangle->corners[2],
                               triangle->corners[0]};
    double lengths[3], deviation = 0;
    for (int k = 0; k < 3; k++)
        lengths[k] = bt_vec3_distance(place_of(work, corners[k]), place_of(work, corners[k + 1]));
    int longest = bt_index_of_largest(lengths, 3);
    bool may_cut = lengths[longest] > face->shortest && !work->spent;
    bool wanted = may_cut && (lengths[longest] > face->longest ||
                              is_cut(work, corners[longest], corners[longest + 1], cuts));
    for (int k = 0; k < 3 && !wanted; k++) {
        /* Each edge has two triangles. One that cannot be cut is measured only for the report, and once is
         * enough. */
        if (may_cut || (work->fineness.measured && corners[k] < corners[k + 1]))
            deviation = fmax(deviation, edge_deviation(work, face, corners[k], corners[k + 1]));
        wanted = may_cut && deviation > work->fineness.tolerance;
    }
    for (int k = 0; k < 3 && wanted; k++)
        if (k == longest || lengths[k] > fmax(face->longest, lengths[longest] / 2))
            ask_for_cut(work, face, corners[k], corners[k + 1], cuts);
    work->deviation = wanted ? work->deviation : fmax(work->deviation, deviation);
}

/* The stitch in the middle of the edge, or BT_NO_PAIR if that is not cut. */
static guint32 cut_edge(Work *work, const Face *face, guint32 from, guint32 to, const BtPairTable *cuts,
                        BtPairTable *middles)
{
    guint32 place = bt_pair_table_get(cuts, stitch_at(work, from)->place, stitch_at(work, to)->place);
    guint32 known = place == BT_NO_PAIR ? BT_NO_PAIR : bt_pair_table_get(middles, from, to);
    if (place == BT_NO_PAIR || known != BT_NO_PAIR)
        return known;
    BtStitch middle = stitch_between(work, from, to);
    middle.place = place;
    Lift lift = lift_at(face, &middle);
    bt_pair_table_add(middles, from, to, work->stitches->len);
    g_array_append_val(work->stitches, middle);
    g_array_append_val(work->lifts, lift);
    return work->stitches->len - 1;
}

/* Halves the triangle from its longest cut edge, and the halves likewise. `middles[k]` follows corner k. */
static void add_pieces(Work *work, Triangle whole, const guint32 middles[3])
{
    int edge = -1;
    double longest = -1;
    for (int k = 0; k < 3; k++) {
        double length = middles[k] == BT_NO_PAIR
                            ? -1
                            : bt_vec3_distance(place_of(work, whole.corners[k]),
                                               place_of(work, whole.corners[(k + 1) % 3]));
        if (length > longest) {
            longest = length;
            edge = k;
        }
    }
    if (edge < 0) {
        g_array_append_val(work->triangles, whole);
        return;
    }
    int next = (edge + 1) % 3, far = (edge + 2) % 3;
    add_pieces(work, (Triangle){{whole.corners[edge], middles[edge], whole.corners[far]}, whole.face},
               (guint32[]){BT_NO_PAIR, BT_NO_PAIR, middles[far]});
    add_pieces(work, (Triangle){{middles[edge], whole.corners[next], whole.corners[far]}, whole.face},
               (guint32[]){BT_NO_PAIR, middles[next], BT_NO_PAIR});
}

/* False if nothing needed cutting. */
static bool refine(Work *work)
{
    g_autoptr(BtPairTable) cuts = bt_pair_table_new();
    guint n_places = work->places->len;
    for (guint i = 0; i < work->triangles->len; i++) {
        Triangle *triangle = &g_array_index(work->triangles, Triangle, i);
        if (work->faces[triangle->face].coat && !triangle->judged)
            judge(work, triangle, cuts);
        triangle->judged = true;
    }
    if (work->places->len == n_places)
        return false;

    g_autoptr(BtPairTable) known = bt_pair_table_new();
    g_autoptr(GArray) old = work->triangles;
    work->triangles = g_array_sized_new(false, false, sizeof(Triangle), 2 * old->len);
    for (guint i = 0; i < old->len; i++) {
        Triangle triangle = g_array_index(old, Triangle, i);
        guint32 middles[3];
        for (int k = 0; k < 3; k++)
            middles[k] = cut_edge(work, &work->faces[triangle.face], triangle.corners[k],
                                  triangle.corners[(k + 1) % 3], cuts, known);
        add_pieces(work, triangle, middles);
    }
    return true;
}

static void take_mesh(Work *work, const BtStitched *mesh)
{
    g_array_append_vals(work->places, mesh->places, mesh->n_places);
    g_array_append_vals(work->stitches, mesh->stitches, mesh->n_stitches);
    double area = 0;
    int n_displaced = 0;
    for (int f = 0; f < mesh->n_faces; f++) {
        for (int i = mesh->first_triangles[f]; i < mesh->first_triangles[f + 1]; i++) {
            const guint32 *corners = &mesh->triangles[3 * i];
            BtVec3 a = place_of(work, corners[0]), b = place_of(work, corners[1]),
                   c = place_of(work, corners[2]);
            work->faces[f].area += bt_vec3_length(bt_vec3_cross(bt_vec3_sub(b, a), bt_vec3_sub(c, a))) / 2;
            g_array_append_vals(work->triangles, &(Triangle){{corners[0], corners[1], corners[2]}, f}, 1);
        }
        area += work->faces[f].coat ? work->faces[f].area : 0;
        n_displaced += work->faces[f].coat != NULL;
    }

    for (Face *face = work->faces; face < work->faces + mesh->n_faces; face++) {
        if (!face->coat)
            continue;
        const BtTextureLevel *map = face->coat->maps[BT_MAP_DISPLACEMENT]->levels;
        BtVec2 repeats = face->coat->material->lay.scale;
        double texels = fmax(fabs(repeats.x), fabs(repeats.y)) * MAX(map->width, map->height);
        double budget = work->fineness.budget * bt_fair_share(face->area / area, n_displaced);
        face->shortest = sqrt(TRIANGLES_A_SQUARE * face->area / budget);
        face->longest = fmax(face->shortest, sqrt(face->area) * fmin(MOST_TEXELS / texels, MOST_OF_FACE));
    }
    g_array_set_size(work->lifts, mesh->n_stitches);
    for (int i = 0; i < 3 * mesh->n_triangles; i++) {
        guint32 stitch = mesh->triangles[i];
        Lift *lift = &g_array_index(work->lifts, Lift, stitch);
        if (!lift->displaced)
            *lift = lift_at(&work->faces[g_array_index(work->triangles, Triangle, i / 3).face],
                            stitch_at(work, stitch));
    }
}

/* A place moves by the mean of what its displaced faces ask, and takes the other faces' edges along. */
static void move_places(Work *work)
{
    g_autofree BtVec4 *sums = g_new0(BtVec4, work->places->len);
    for (guint i = 0; i < work->stitches->len; i++) {
        BtStitch *stitch = &g_array_index(work->stitches, BtStitch, i);
        const Lift *lift = &g_array_index(work->lifts, Lift, i);
        if (lift->displaced) {
            sums[stitch->place] = bt_vec4_add_scaled(sums[stitch->place], bt_vec4_weigh(lift->shift, 1), 1);
            stitch->normal = lift->normal;
        }
    }
    BtVec3 *places = (BtVec3 *)work->places->data;
    for (guint i = 0; i < work->places->len; i++)
        if (sums[i].w > 0)
            places[i] = bt_vec3_add(places[i], bt_vec4_project(sums[i]));
}

static BtStitched *publish(const Work *work, int n_faces)
{
    guint32 *corners = g_new(guint32, 3 * (gsize)work->triangles->len);
    int *firsts = g_new0(int, n_faces + 1);
    for (guint i = 0; i < work->triangles->len; i++) {
        const Triangle *triangle = &g_array_index(work->triangles, Triangle, i);
        memcpy(&corners[3 * i], triangle->corners, sizeof triangle->corners);
        firsts[triangle->face + 1]++;
    }
    for (int f = 0; f < n_faces; f++)
        firsts[f + 1] += firsts[f];
    BtStitched *mesh = g_new(BtStitched, 1);
    *mesh =
        (BtStitched){(int)work->places->len, (int)work->stitches->len,  (int)work->triangles->len,   n_faces,
                     .triangles = corners,   .first_triangles = firsts, .deviation = work->deviation};
    mesh->places = g_array_steal(work->places, NULL);
    mesh->stitches = g_array_steal(work->stitches, NULL);
    return mesh;
}

BtStitched *bt_displace(const BtStage *stage, const BtSkin *skin, const BtStitched *mesh, BtFineness fineness,
                        GCancellable *cancellable)
{
    g_autofree Face *faces = g_new(Face, mesh->n_faces);
    bool any = false;
    for (int f = 0; f < mesh->n_faces; f++) {
        faces[f] = (Face){skin->joins->faces[f].surface,
                          bt_stage_displacing_coat(stage, skin->scene->items[skin->items[f]].material)};
        any |= faces[f].coat != NULL;
    }
    if (!any)
        return NULL;

    g_autoptr(GArray) places = g_array_new(false, false, sizeof(BtVec3));
    g_autoptr(GArray) stitches = g_array_new(false, false, sizeof(BtStitch));
    g_autoptr(GArray) lifts = g_array_new(false, true, sizeof(Lift));
    Work work = {faces,
                 places,
                 stitches,
                 lifts,
                 g_array_new(false, false, sizeof(Triangle)),
                 fineness,
                 .deviation = mesh->deviation};
    take_mesh(&work, mesh);
    /* Slivers take more triangles than their area, so the count has the last word. */
    for (int round = 0; !g_cancellable_is_cancelled(cancellable) && refine(&work); round++)
        work.spent =
            round >= MOST_ROUNDS || work.triangles->len > mesh->n_triangles + 2 * (guint)fineness.budget;
    move_places(&work);
    BtStitched *displaced = g_cancellable_is_cancelled(cancellable) ? NULL : publish(&work, mesh->n_faces);
    g_array_unref(work.triangles);
    return displaced;
}
