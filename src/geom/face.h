/* A face: the kept part of a surface, and the side of it that is outside. */
#pragma once

#include "geom/surface.h"
#include "geom/trim.h"

/* A view that borrows what it points to. */
typedef struct {
    const BtSurface *surface;
    bool flipped;       /* its outside is against ∂S/∂u × ∂S/∂v */
    const BtTrim *trim; /* may be NULL */
} BtFace;

/* The sides of the domain: u0 is where u is least. */
typedef enum {
    BT_EDGE_NONE,
    BT_EDGE_U0,
    BT_EDGE_U1,
    BT_EDGE_V0,
    BT_EDGE_V1,
} BtEdge;

/* The parameter that is constant along the edge. */
static inline BtDirection bt_edge_fixed(BtEdge edge)
{
    return edge <= BT_EDGE_U1 ? BT_U : BT_V;
}

static inline bool bt_edge_is_last(BtEdge edge)
{
    return edge == BT_EDGE_U1 || edge == BT_EDGE_V1;
}

static inline BtEdge bt_edge_of(BtDirection fixed, bool last)
{
    return (fixed == BT_U ? BT_EDGE_U0 : BT_EDGE_V0) + last;
}

/* It runs the way that the other parameter grows. */
BtCurve *bt_surface_edge(const BtSurface *surface, BtEdge edge);

/* One curve of a face's boundary. */
typedef struct {
    BtCurve *path; /* in (u, v), with the kept part on its left when u points right and v up */
    int loop;      /* the borders of one loop follow each other, end to start */
    BtEdge edge;   /* the side of the domain that it runs along, wholly or in part; or none */
} BtBorder;

/* An array of BtBorder that owns its paths. Seams and edges that collapse to a point are among them. */
GArray *bt_face_borders(const BtFace *face);
/* By loop of the trim: the loop that it is a hole in, or itself if it is none. Free it with g_free(). */
int *bt_trim_outer_loops(const BtTrim *trim);
