/* A stream at the shapes that are not patches. */
#include "trace/stream/stream.h"

void bt_stream_meet_sphere(BtSearcher *searcher, const BtStream *stream)
{
    const BtShape *sphere = searcher->body->shape;
    bt_searcher_approach(searcher, sphere->origin, 2 * sphere->radius);
    BtVecs center = bt_vecs(searcher->center);
    BtReals radius = bt_reals(sphere->radius), clearance = bt_reals(searcher->clearance);
    for (int first = 0; first < stream->count; first += BT_WIDTH) {
        BtStreamRays rays = bt_stream_rays(stream, first);
        BtVecs offset = bt_vecs_sub(rays.origin, center);
        BtReals middle = -bt_vecs_dot(offset, rays.direction);
        BtVecs nearest = bt_vecs_add_scaled(offset, rays.direction, middle);
        BtReals half_squared = radius * radius - bt_vecs_dot(nearest, nearest);
        BtMask close =
            bt_less(bt_reals(-INFINITY), rays.far) & bt_less(-2 * radius * clearance, half_squared);
        BtReals half = bt_reals_sqrt(bt_reals_max(half_squared, bt_reals(0)));
        for (int end = 0; end < 2 && bt_any(close); end++) {
            BtReals along = end ? half : -half;
            BtVecs normal = bt_vecs_unit(bt_vecs_add_scaled(nearest, rays.direction, along)),
                   point = bt_vecs_add_scaled(center, normal, radius);
            BtCrossings crossings = {rays.id, middle + along, along / radius,
                                     bt_crossing_depths(along / radius, clearance)};
            if (searcher->may_be_coarse)
                bt_searcher_doubt_lanes(searcher, rays.id,
                                        bt_mask_bits(close & bt_searcher_coarse(searcher, point, clearance)));
            BT_EACH_LANE (lane, bt_mask_bits(close & bt_positive(half_squared) &
                                             bt_searcher_clear(searcher, &crossings)))
                if (bt_searcher_take(searcher, &crossings, lane))
                    bt_searcher_place(searcher, (int)rays.id[lane], &point, &normal, lane, 0);
        }
    }
}

/* Takes the first crossing that the search in doubles finds, and returns where to look for the next; NAN if
 * there is no need. */
static double meet_once(BtSearcher *searcher, const BtLink *item, int id, BtProbe probe)
{
    const BtSight *sight = &searcher->sight;
    BtRayHit hit;
    hit.material = NULL;
    bt_search_item(&(BtSearch){probe, searcher->body, &hit, .seen = 1}, sight->world, item);
    if (!hit.material)
        return NAN;
    BtVec3 point = bt_vec3_sub(bt_ray_at(probe.ray, hit.distance), sight->origin);
    BtReals clearance = bt_reals(BT_PLACE_ROUNDING * bt_vec3_taxicab(point) + hit.clearance),
            facing = bt_reals(bt_vec3_dot(hit.normal, probe.ray.direction));
    BtCrossings crossing = {bt_reals(id), bt_reals(hit.distance), facing,
                            bt_crossing_depths(facing, clearance)};
    if (bt_any(bt_searcher_coarse(searcher, bt_vecs(point), clearance))) {
        bt_searcher_doubt(searcher, id);
        return NAN;
    }
    if (bt_any(bt_searcher_clear(searcher, &crossing)) && bt_searcher_take(searcher, &crossing, 0)) {
        bt_hits_set(&searcher->hits[id / BT_WIDTH], id % BT_WIDTH, &hit, point);
        return NAN;
    }
    return searcher->far[id] > hit.distance ? hit.distance + bt_ray_hit_depth(&hit, probe.ray.direction)
                                            : NAN;
}

void bt_stream_meet_item(BtSearcher *searcher, const BtLink *item, const BtStream *stream)
{
    for (int first = 0; first < stream->count; first += BT_WIDTH) {
        BtStreamRays rays = bt_stream_rays(stream, first);
        for (int lane = 0; lane < MIN(BT_WIDTH, stream->count - first); lane++) {
            int id = (int)rays.id[lane];
            BtVec3 direction = bt_vecs_get(&rays.direction, lane);
            BtProbe probe = {{bt_sight_point(&searcher->sight, &rays.origin, lane),
                              bt_vec3_scale(direction, 1.5 - 0.5 * bt_vec3_dot(direction, direction))},
                             searcher->near,
                             searcher->far[id]};
            while (probe.near < probe.far)
                probe.near = meet_once(searcher, item, id, probe);
        }
    }
}
