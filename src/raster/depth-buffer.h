/* Scan conversion of triangles into a depth buffer, which notes which triangle each pixel shows. A corner's z
 * is its remoteness: any measure of depth that is linear across the picture. */
#pragma once

#include "image/image.h"

/* The arrays hold the region's pixels row by row. */
typedef struct {
    BtRegion region;
    BtVec2 sample; /* where in each pixel it looks; the centre is (0.5, 0.5) */
    double *remoteness;
    int *owners;          /* −1 where there is nothing */
    const double *peeled; /* what is this near or nearer is left out; may be NULL */
} BtDepthBuffer;

/* It is to be reset before use. */
BtDepthBuffer bt_depth_buffer(BtRegion region);
void bt_depth_buffer_clear(BtDepthBuffer *buffer);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtDepthBuffer, bt_depth_buffer_clear)
void bt_depth_buffer_reset(BtDepthBuffer *buffer, double farthest);

/* Triangles that share an edge leave no gap and share no pixel. Corners go to the nearest 1/256 of a pixel,
 * so two roundings of one edge do not part around a column of samples. Unless it `tests`, it paints over
 * whatever is there, as the painter's algorithm does. */
void bt_depth_buffer_draw(BtDepthBuffer *buffer, const BtVec3 corners[3], int owner, bool tests);

/* Twice the area in the picture; positive if the corners run clockwise, with y down. */
static inline double bt_triangle_turn(const BtVec3 corners[3])
{
    return (corners[1].x - corners[0].x) * (corners[2].y - corners[0].y) -
           (corners[1].y - corners[0].y) * (corners[2].x - corners[0].x);
}

/* The barycentric coordinates of a place in the picture. */
BtVec3 bt_triangle_shares(const BtVec3 corners[3], BtVec2 at);
/* Those on the triangle in space, where each remoteness is a multiple of 1/depth. */
BtVec3 bt_triangle_shares_in_perspective(const BtVec3 corners[3], BtVec3 shares);
