/* The path of the ray through one pixel's centre, with all that adds up to its colour. Where the tracer would
 * send shadow rays at random, this gives the mean of many. */
#pragma once

#include "shade/projection.h"
#include "trace/source.h"
#include "trace/world.h"

/* A path that has more is cut short. */
#define BT_MOST_LOGGED_RAYS 400

typedef struct {
    int source;        /* see trace/source.h */
    BtVec3 unshadowed; /* what it would give with nothing in the way */
    BtVec3 color;      /* what it gives */
    double blocked_at; /* how far toward a light's middle the first surface is; INFINITY if there is none */
} BtLoggedSource;

typedef enum {
    BT_RAY_CAMERA,
    BT_RAY_MIRRORED,
    BT_RAY_REFRACTED,
} BtRayKind;

typedef struct {
    BtRayKind kind;
    int parent; /* −1 for the camera's */
    BtRay ray;
    BtVec3 weight;
    int item;       /* that it hits, or −1 */
    bool on_ground; /* it hits none, but the ground shades what it sees */
    BtVec3 point, normal;
    BtFinish finish;
    double kept;       /* the share of the surface's own colour that Fresnel reflection leaves */
    GArray *sources;   /* BtLoggedSource */
    BtVec3 sky, lamps; /* what it sees of those */
    BtVec3 color;      /* all that it adds to the pixel, with its weight */
} BtLoggedRay;

typedef struct {
    GArray *rays; /* BtLoggedRay, each after its parent */
    bool is_cut_short;
    BtVec3 sum;
    BtVec3 developed; /* after the exposure and the tone mapping */
} BtRayLog;

BtRayLog bt_ray_log(const BtWorld *world, const BtProjection *projection, int x, int y);
void bt_ray_log_clear(BtRayLog *log);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtRayLog, bt_ray_log_clear)
