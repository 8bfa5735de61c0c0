/* A ray explained: the numbers that add up to its colour. Private to this layer. */
#pragma once

#include "explain/lessons.h"
#include "trace/ray-log.h"

#define BT_N_HIT_VECTORS 5

typedef struct {
    const char *name;
    int hue;
    BtVec3 direction;
} BtHitVector;

/* N and V, and L, R and H for the light that gives most, if there is one. Returns how many. */
int bt_hit_vectors(const BtScene *scene, const BtLoggedRay *ray, BtHitVector vectors[BT_N_HIT_VECTORS]);

/* With a `step`, only that ray's hit is set out. */
void bt_ray_notes_add(BtLesson *lesson, const BtScene *scene, const BtRayLog *log, BtPixel pixel, int step);
