/* A world of surfaces that share a material, meshed for Embree. */
#pragma once

#include <embree3/rtcore.h>

#include "trace/follower.h"

typedef struct {
    BtWorld world; /* a borrowed copy; a shot that points here takes the rest along */
    RTCDevice device;
    RTCScene scene;
    const guint32 *corners;
    float *normals;
    int n_triangles, look;
    float transparency;
    bool is_coherent; /* Embree's hint */
} BtEmbreeWorld;

/* Each patch gets `steps` × `steps` pairs of triangles, placed relative to `eye`. */
BtEmbreeWorld bt_embree_world_new(const BtWorld *world, BtVec3 eye, int steps);
void bt_embree_world_clear(BtEmbreeWorld *embree);

const BtFollowerClass *bt_embree_follower(BtVectors vectors);
