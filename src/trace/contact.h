/* Where a ray met a surface, and how the surface looks there. */
#pragma once

#include "trace/world.h"

/* A ray's part in its pixel. It stands for a cone, whose width picks the detail of textures. */
typedef struct {
    BtVec3 weight;
    double width;  /* where the ray starts */
    double spread; /* how much that grows in a unit of length */
    guint32 rank;  /* from bt_jitter_rank() */
    int pixel;     /* in the tile */
    int bounces;
} BtPath;

typedef struct {
    BtPath path;         /* its width is that at the contact */
    const BtRayHit *hit; /* NULL on the ground */
    BtVec3 point, direction;
    BtVec3 normal; /* for shading; it and the next are on the ray's side */
    BtVec3 clear;  /* from the point to where a ray can start */
    BtVec3 lift;   /* from there to where a shadow ray can */
    bool entering;
    BtFinish finish;
    BtVec3 color;      /* of the light gathered so far */
    BtVec3 unshadowed; /* what that would be with nothing in the way */
} BtContact;

/* One Newton step back to unit length, for a direction that is nearly there. */
static inline BtVec3 bt_vec3_renormalized(BtVec3 a)
{
    return bt_vec3_scale(a, 1.5 - 0.5 * bt_vec3_dot(a, a));
}

/* What its shadows leave of its light. */
static inline BtVec3 bt_contact_lit_share(const BtContact *contact)
{
    BtVec3 color = contact->color, whole = contact->unshadowed;
    return bt_vec3(whole.x > 0 ? color.x / whole.x : 1, whole.y > 0 ? color.y / whole.y : 1,
                   whole.z > 0 ? color.z / whole.z : 1);
}

void bt_contact_init(BtContact *contact, const BtWorld *world, const BtPath *path, BtRay ray,
                     const BtRayHit *hit);
/* Where a ray that hits nothing meets the ground, as if that were white. False if it does not. */
bool bt_contact_init_ground(BtContact *contact, const BtWorld *world, const BtPath *path,
                            const BtProbe *probe);

/* The surface's greatest curvature there, by which it spreads the rays that go on from it. */
double bt_contact_curvature(const BtContact *contact);
