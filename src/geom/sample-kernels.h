/* The loops behind geom/sample.h, compiled once for each width of vector. Private to this layer. */
#pragma once

#include "geom/sample.h"

typedef struct {
    void (*grid)(const BtPatch *patch, const BtSite *span, const BtGrid *grid);
    void (*places)(const BtSurface *surface, const BtVec2 *places, int count, BtVec3 *points,
                   BtVec3 *normals);
} BtSampleKernels;

extern const BtSampleKernels bt_sample_portable, bt_sample_avx2;
