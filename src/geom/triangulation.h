/* A constrained Delaunay triangulation of a square. Coordinates are whole numbers, so that which side of a
 * line a vertex lies on is never in doubt. */
#pragma once

#include "geom/vec.h"

#define BT_SQUARE_SIDE (1 << 30)

typedef struct {
    int x, y;
} BtSquareSpot;

/* Triangle t has the edges 3t, 3t + 1 and 3t + 2, anticlockwise. */
typedef struct {
    int from;
    int twin;    /* the same edge in the next triangle, or −1 */
    bool fixed;  /* it is never flipped */
    bool border; /* an odd number of borders run along it */
} BtHalfEdge;

typedef struct {
    bool inside; /* its parts keep this when it is split or flipped */
    bool fresh;  /* set whenever it changes */
} BtTriangleState;

typedef struct {
    BtSquareSpot spot;
    int leaving; /* one of its edges */
} BtTriangulationNode;

/* Vertices 0 to 3 are the square's corners, anticlockwise from the origin. */
typedef struct {
    BtVec2 scale; /* the square's proportions, by which triangles are judged */
    int n_nodes, n_facets, capacity;
    BtTriangulationNode *nodes;
    BtHalfEdge *edges;
    BtTriangleState *facets;
    GArray *doubtful;
} BtTriangulation;

/* Starts one that is zeroed, or starts anew in the same memory. */
void bt_triangulation_start(BtTriangulation *mesh, BtVec2 scale);
void bt_triangulation_clear(BtTriangulation *mesh);

static inline int bt_edge_next(int edge)
{
    return edge % 3 == 2 ? edge - 2 : edge + 1;
}

static inline int bt_edge_previous(int edge)
{
    return edge % 3 == 0 ? edge + 2 : edge - 1;
}

/* The vertex at the spot, which is new unless there was one. It is sought from the vertex `near`. All
 * vertices come before any fixed edge. */
int bt_triangulation_add(BtTriangulation *mesh, BtSquareSpot spot, int near);
/* The edge from one vertex to another, or −1. */
int bt_triangulation_find(const BtTriangulation *mesh, int from, int to);
/* Fixes the edge between two vertices. If a fixed edge is in the way, it goes round by the edges there are.
 */
void bt_triangulation_fix(BtTriangulation *mesh, int from, int to, bool border);
/* Once all edges are fixed: mends the triangles' shapes, and makes `inside` change across every border. */
void bt_triangulation_settle(BtTriangulation *mesh);
/* A new vertex in the middle of an inner edge that is not fixed, or −1 if there is no room. */
int bt_triangulation_split(BtTriangulation *mesh, int edge);
