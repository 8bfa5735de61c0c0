/* A panorama as a source of light, in its own axes. Immutable and atomically counted. */
#pragma once

#include "shade/panorama.h"

#define BT_N_SKY_CELLS 64

/* A rectangle of the panorama. Bright parts have small ones. */
typedef struct {
    BtVec2 min, max;
    double low, high; /* the z of the directions at its bottom and top */
    BtVec3 pull;      /* the integral of brightness times direction */
} BtSkyCell;

typedef struct {
    BtTexture *panorama;
    BtTexture *diffused; /* a panorama of what a white matt surface that faces each way returns, unshadowed */
    BtSkyCell cells[BT_N_SKY_CELLS];
} BtEnvironment;

BtEnvironment *bt_environment_new(const BtTexture *panorama);
BtEnvironment *bt_environment_ref(const BtEnvironment *environment);
void bt_environment_unref(BtEnvironment *environment);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtEnvironment, bt_environment_unref)

/* Turns points of the unit square into directions, each about as often as light comes from there to a surface
 * with this normal. None is below the surface. */
void bt_environment_pick(const BtEnvironment *environment, BtVec3 normal, const BtVec2 *squares, int count,
                         BtVec3 *directions);
