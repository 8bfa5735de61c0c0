/* Starting a stream: the planes, and the box about all the rest. */
#include "trace/stream/boxes.h"

/* At each level of the three trees, a stream and its entries into BT_LANES boxes. Little of it is ever
 * touched. */
#define SCRATCH_SIZE ((3 * BT_TREE_MAX_DEPTH + 2) * (BT_N_ROWS + BT_LANES + 1) * (BT_MOST_RAYS + 48))
/* Stands for a part of a direction that is zero. */
#define LEAST_SLOPE 1e-18

static BtSearcher *searcher_new(const BtSight *sight)
{
    BtSearcher *searcher = g_new0(BtSearcher, 1);
    searcher->sight = *sight;
    searcher->far[BT_MOST_RAYS] = -INFINITY;
    searcher->scratch = g_new(float, SCRATCH_SIZE);
    searcher->unused = searcher->scratch + (-(guintptr)searcher->scratch % 64) / sizeof(float);
    searcher->planes = g_new(BtFloatPlane, sight->world->n_planes);
    for (int i = 0; i < sight->world->n_planes; i++) {
        const BtBody *body = sight->world->planes[i];
        BtVec3 normal = body->shape->normal;
        searcher->planes[i] =
            (BtFloatPlane){body,
                           {(float)normal.x, (float)normal.y, (float)normal.z},
                           (float)bt_vec3_dot(bt_vec3_sub(body->shape->origin, sight->origin), normal)};
    }
    return searcher;
}

static void searcher_free(BtSearcher *searcher)
{
    g_free(searcher->planes);
    g_free(searcher->scratch);
    g_free(searcher);
}

/* Lowers `far` to what the rays hit of one plane, or dims them by it. */
BT_INLINE void meet_plane(BtSearcher *searcher, const BtFloatPlane *flat, const BtRays *rays, int packet,
                          BtReals *far)
{
    const BtBody *plane = flat->body;
    BtVecs normal = {bt_reals(flat->normal[0]), bt_reals(flat->normal[1]), bt_reals(flat->normal[2])};
    BtReals level = bt_reals(flat->level), gap = level - bt_vecs_dot(rays->origin, normal);
    BtReals clearance =
        (float)BT_PLACE_ROUNDING * (bt_vecs_sum(bt_vecs_abs(rays->origin)) + bt_reals_abs(level));
    BtCrossings crossings = {.facing = bt_vecs_dot(rays->direction, normal)};
    if (searcher->near == 0 &&
        !bt_any(bt_rays_live(rays) & bt_less(clearance, bt_reals_signed(gap, crossings.facing))))
        return;
    crossings.distance = gap / crossings.facing;
    crossings.depth = bt_crossing_depths(crossings.facing, clearance);
    BtMask met =
        bt_searcher_clear(searcher, &crossings) & bt_less(crossings.distance + crossings.depth, *far);
    if (!bt_any(met))
        return;
    if (!searcher->hits) {
        BT_EACH_LANE (lane, bt_mask_bits(met))
            searcher->seen[packet * BT_WIDTH + lane] *=
                (float)bt_lighting_passage(plane->material, crossings.facing[lane]);
        return;
    }

    BtHits *hits = &searcher->hits[packet];
    met &= bt_less(crossings.distance + crossings.depth, hits->distance);
    BtVecs point = bt_vecs_add_scaled(rays->origin, rays->direction, crossings.distance);
    point = bt_vecs_add_scaled(point, normal, level - bt_vecs_dot(point, normal));
    hits->distance = bt_pick(met, crossings.distance, hits->distance);
    hits->look = bt_pick(met, bt_reals(plane->look), hits->look);
    hits->point = bt_vecs_pick(met, point, hits->point);
    hits->normal = bt_vecs_pick(met, normal, hits->normal);
    hits->leaf = bt_reals(0);
    bt_reals_store(searcher->facings + packet * BT_WIDTH, bt_vecs_dot(rays->direction, hits->normal));
    *far = bt_pick(met, crossings.distance + crossings.depth, *far);
    if (searcher->sight.world->filters) {
        BT_EACH_LANE (lane, bt_mask_bits(met)) {
            hits->bodies[lane] = plane;
            hits->corners[lane] = NULL;
        }
    }
}

BT_INLINE BtReals not_zero(BtReals a)
{
    return bt_reals_signed(bt_reals_max(bt_reals_abs(a), bt_reals(LEAST_SLOPE)), a);
}

static void search(BtSearcher *searcher, const BtRays *packets, int count)
{
    const BtWorld *world = searcher->sight.world;
    BtLanes bounds[3][2];
    for (int axis = 0; axis < 3; axis++) {
        bounds[axis][1] =
            bt_lanes_all((float)(bt_vec3_get(bt_vec3_sub(world->tree.root.box.max, world->center), axis)));
        bounds[axis][0] = -bounds[axis][1];
    }
    BtBoxes box = bt_boxes_new(bounds, bt_vec3_sub(world->center, searcher->sight.origin), 1);
    BtStream stream = bt_stream_begin(searcher, count * BT_WIDTH);
    for (int packet = 0, first = 0; packet < count; packet++, first += BT_WIDTH) {
        const BtRays *given = &packets[packet];
        BtStreamRays rays = {
            given->origin,
            {not_zero(given->direction.x), not_zero(given->direction.y), not_zero(given->direction.z)},
            bt_reals_lane_numbers() + (float)first,
            given->far,
            given->start};
        if (searcher->hits) {
            searcher->hits[packet].distance = bt_reals(INFINITY);
            searcher->hits[packet].look = bt_reals(-1);
        } else {
            bt_reals_store(searcher->seen + first, bt_reals(1));
        }
        for (int i = 0; i < world->n_planes; i++)
            meet_plane(searcher, &searcher->planes[i], given, packet, &rays.far);
        BtReals enter;
        BtBoxRays box_rays = bt_box_rays(&rays, searcher->near);
        unsigned lanes = bt_mask_bits(bt_boxes_enter(&box, 0, &box_rays, &enter));
        if (!lanes || world->tree.root.link.kind == BT_LINK_NOTHING)
            continue;
        bt_stream_add(&stream, &rays, lanes);
        bt_reals_store(searcher->far + first, rays.far);

        bt_reals_store(searcher->last + first, bt_reals(-INFINITY));
        bt_reals_store(searcher->last_at_rim + first, bt_reals(-INFINITY));
    }
    bt_stream_end(&stream);
    if (stream.count > 0)
        bt_stream_visit(searcher, &world->tree.root.link, &stream);
    searcher->unused = stream.rows;
}

static void intersect(BtSearcher *searcher, const BtRays *packets, int count, float near, BtHits *hits)
{
    searcher->near = near;
    searcher->hits = hits;
    search(searcher, packets, count);
}

static void transmit(BtSearcher *searcher, const BtRays *packets, int count, BtReals *seen)
{
    searcher->near = 0;
    searcher->hits = NULL;
    searcher->seen = (float *)seen;
    search(searcher, packets, count);
}

const BtSearcherClass bt_searcher_class = {searcher_new, searcher_free, intersect, transmit};
