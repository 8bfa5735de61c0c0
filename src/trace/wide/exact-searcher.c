/* The searcher of doubles, whose sight has the world's own origin. */
#include "trace/wide/searcher.h"

struct BtSearcher {
    const BtWorld *world;
    BtProbe probes[BT_MOST_RAYS];
    double seen[BT_MOST_RAYS];
};

static BtSearcher *searcher_new(const BtSight *sight)
{
    BtSearcher *searcher = g_new(BtSearcher, 1);
    searcher->world = sight->world;
    return searcher;
}

static void searcher_free(BtSearcher *searcher)
{
    g_free(searcher);
}

static BtProbe probe_of(const BtRays *rays, unsigned lane, double near)
{
    return (BtProbe){{bt_vecs_get(&rays->origin, lane), bt_vecs_get(&rays->direction, lane)},
                     near,
                     rays->far[lane],
                     (int)rays->start[lane]};
}

static void intersect(BtSearcher *searcher, const BtRays *packets, int count, BtReal near, BtHits *hits)
{
    for (int i = 0; i < count; i++) {
        hits[i].distance = bt_reals(INFINITY);
        hits[i].look = bt_reals(-1);
        BT_EACH_LANE (lane, bt_mask_bits(bt_rays_live(&packets[i]))) {
            BtProbe probe = probe_of(&packets[i], lane, near);
            BtRayHit hit;
            bt_world_intersect(searcher->world, &probe, 1, &hit);
            if (hit.material) {
                bt_hits_set(&hits[i], lane, &hit, bt_ray_at(probe.ray, hit.distance));
                hits[i].clearance[lane] = hit.clearance;
            }
        }
    }
}

static void transmit(BtSearcher *searcher, const BtRays *packets, int count, BtReals *seen)
{
    int n_probes = 0;
    for (int i = 0; i < count; i++)
        BT_EACH_LANE (lane, bt_mask_bits(bt_rays_live(&packets[i])))
            searcher->probes[n_probes++] = probe_of(&packets[i], lane, 0);
    bt_world_transmit(searcher->world, searcher->probes, n_probes, searcher->seen);
    const double *next = searcher->seen;
    for (int i = 0; i < count; i++) {
        seen[i] = bt_reals(1);
        BT_EACH_LANE (lane, bt_mask_bits(bt_rays_live(&packets[i])))
            seen[i][lane] = *next++;
    }
}

const BtSearcherClass bt_searcher_class = {searcher_new, searcher_free, intersect, transmit};
