/* Where a packet of rays met surfaces, and how those look there. */
#pragma once

#include "trace/wide/scatter.h"
#include "trace/wide/searcher.h"

/* A ray's part in its pixel. It stands for a cone, whose width picks the detail of textures. */
typedef struct {
    BtVecs weight;
    BtReals width;  /* where the ray starts */
    BtReals spread; /* how much that grows in a unit of length */
    BtReals pixel;  /* its place in the BtPixels */
} BtPaths;

/* The lanes of BtFinish, and of what the material does with the rays that go on. */
typedef union {
    struct {
        BtVecs ambient, diffuse, specular, tint;
        BtReals shininess, reflectivity, transparency, ior;
        BtReals fresnel; /* 0 or 1 */
    };
    BtReals members[17];
} BtFinishes;

typedef struct {
    BtMask live; /* the other lanes hold anything */
    BtVecs point, direction;
    BtVecs normal; /* for shading, on the ray's side */
    BtVecs origin; /* of shadow rays */
    BtReals leaf, width;
    BtFinishes finish;
    BtWords ranks;      /* from bt_jitter_rank() */
    const BtHits *hits; /* NULL on the ground */
    int bounces;
} BtContacts;

/* These set all but `ranks` and `bounces`, and are false if no lane is live. */
#define bt_contacts_init BT_WIDE(bt_contacts_init)
bool bt_contacts_init(BtContacts *contacts, const BtSight *sight, const BtRays *rays, const BtPaths *paths,
                      const BtHits *hits);
/* Where the rays that hit nothing meet the ground, as if that were white. */
#define bt_contacts_init_ground BT_WIDE(bt_contacts_init_ground)
bool bt_contacts_init_ground(BtContacts *contacts, const BtSight *sight, const BtRays *rays,
                             const BtPaths *paths, const BtHits *hits, BtReal near);

/* The mirrored or the refracted rays that go on from some contacts. */
typedef struct {
    BtMask live;
    BtRays rays; /* with no `far` */
    BtPaths paths;
} BtOffshoots;

/* Sets both kinds, and returns the share of the contacts' own colour. */
#define bt_contacts_branch BT_WIDE(bt_contacts_branch)
BtReals bt_contacts_branch(const BtContacts *contacts, const BtWorld *world, const BtPaths *paths,
                           BtOffshoots offshoots[2]);
