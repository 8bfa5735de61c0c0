/* A searcher that gives Embree's packets a mesh of the world's patches, so that both tracers share their
 * shading. Planes stay with our own searcher. */
#include <embree3/rtcore.h>

#include "bench/embree-world.h"
#include "trace/wide/searcher.h"

typedef struct G_PASTE(RTCRayHit, BT_WIDTH) Packet;
typedef struct G_PASTE(RTCRay, BT_WIDTH) PacketRays;

extern const BtSearcherClass OWN_SEARCHER;

/* Of the world's size. */
#define CLEARANCE 2e-5

struct BtSearcher {
    const BtEmbreeWorld *embree;
    BtWorld planes; /* a copy with no tree */
    BtSearcher *own;
};

typedef struct {
    struct RTCIntersectContext embree;
    const BtEmbreeWorld *world;
    BtReals seen;
} Context;

static BtSearcher *searcher_new(const BtSight *sight)
{
    BtSearcher *searcher = g_new(BtSearcher, 1);
    searcher->embree = (const BtEmbreeWorld *)sight->world;
    searcher->planes = *sight->world;
    searcher->planes.tree.root.link.kind = BT_LINK_NOTHING;
    searcher->own =
        OWN_SEARCHER.create(&(BtSight){&searcher->planes, sight->origin, sight->pixel, sight->spread});
    return searcher;
}

static void searcher_free(BtSearcher *searcher)
{
    OWN_SEARCHER.free(searcher->own);
    g_free(searcher);
}

/* Returns which lanes count. */
static BtWholes set_rays(PacketRays *to, const BtRays *rays, BtReals far)
{
    float *rows[] = {to->org_x, to->org_y, to->org_z, to->dir_x, to->dir_y,
                     to->dir_z, to->tnear, to->tfar,  to->time};
    const BtReals values[] = {rays->origin.x,
                              rays->origin.y,
                              rays->origin.z,
                              rays->direction.x,
                              rays->direction.y,
                              rays->direction.z,
                              {0},
                              far,
                              {0}};
#pragma GCC unroll 9
    for (gsize i = 0; i < G_N_ELEMENTS(rows); i++)
        bt_reals_store(rows[i], values[i]);
    *(BtWholes *)to->id = __builtin_convertvector(bt_reals_lane_numbers(), BtWholes);
    *(BtWholes *)to->mask = ~(BtWholes){0};
    *(BtWholes *)to->flags = (BtWholes){0};
    return rays->far > 0;
}

static Context context_new(const BtSearcher *searcher)
{
    Context context = {.world = searcher->embree};
    rtcInitIntersectContext(&context.embree);
    context.embree.flags = searcher->embree->is_coherent ? RTC_INTERSECT_CONTEXT_FLAG_COHERENT
                                                         : RTC_INTERSECT_CONTEXT_FLAG_INCOHERENT;
    return context;
}

static void intersect(BtSearcher *searcher, const BtRays *packets, int count, BtReal near, BtHits *hits)
{
    const BtEmbreeWorld *world = searcher->embree;
    Context context = context_new(searcher);
    OWN_SEARCHER.intersect(searcher->own, packets, count, near, hits);
    for (int i = 0; i < count; i++) {
        Packet packet;
        BtWholes valid = set_rays(&packet.ray, &packets[i], hits[i].distance);
        *(BtWholes *)packet.hit.geomID = ~(BtWholes){0};
        G_PASTE(rtcIntersect, BT_WIDTH)((const int *)&valid, world->scene, &context.embree, &packet);
        BtReals distance = bt_reals_load(packet.ray.tfar);
        BtMask met = bt_rays_live(&packets[i]) & bt_less(distance, hits[i].distance);
        hits[i].clearance = bt_only(met, bt_reals(CLEARANCE * world->world.radius));
        if (!bt_any(met))
            continue;
        BtVecs normal = {0};
        BT_EACH_LANE (lane, bt_mask_bits(met)) {
            const guint32 *corners = world->corners + 3 * packet.hit.primID[lane];
            const float *a = world->normals + 3 * corners[0], *b = world->normals + 3 * corners[1],
                        *c = world->normals + 3 * corners[2];
            float u = packet.hit.u[lane], v = packet.hit.v[lane], w = 1 - u - v;
            normal.x[lane] = w * a[0] + u * b[0] + v * c[0];
            normal.y[lane] = w * a[1] + u * b[1] + v * c[1];
            normal.z[lane] = w * a[2] + u * b[2] + v * c[2];
        }
        hits[i].distance = bt_pick(met, distance, hits[i].distance);
        hits[i].look = bt_pick(met, bt_reals(world->look), hits[i].look);
        hits[i].point = bt_vecs_pick(
            met, bt_vecs_add_scaled(packets[i].origin, packets[i].direction, distance), hits[i].point);
        hits[i].normal = bt_vecs_pick(met, bt_vecs_unit(normal), hits[i].normal);
    }
}

static void pass_through(const struct RTCFilterFunctionNArguments *arguments)
{
    Context *context = (Context *)arguments->context;
    /* Embree's accessors are for C++. Each member of a ray is a row of N. */
    const unsigned *ids =
        (const unsigned *)arguments->ray + offsetof(struct RTCRay, id) / sizeof *ids * arguments->N;
    for (unsigned i = 0; i < arguments->N; i++) {
        if (arguments->valid[i])
            context->seen[ids[i]] *= context->world->transparency;
        arguments->valid[i] = 0;
    }
}

static void transmit(BtSearcher *searcher, const BtRays *packets, int count, BtReals *seen)
{
    Context context = context_new(searcher);
    context.embree.filter = searcher->embree->transparency > 0 ? pass_through : NULL;
    OWN_SEARCHER.transmit(searcher->own, packets, count, seen);
    for (int i = 0; i < count; i++) {
        PacketRays rays;
        BtWholes valid = set_rays(&rays, &packets[i], packets[i].far);
        context.seen = seen[i];
        G_PASTE(rtcOccluded, BT_WIDTH)((const int *)&valid, searcher->embree->scene, &context.embree, &rays);
        seen[i] = bt_only(bt_positive(bt_reals_load(rays.tfar)), context.seen);
    }
}

const BtSearcherClass bt_searcher_class = {searcher_new, searcher_free, intersect, transmit};
