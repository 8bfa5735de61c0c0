/* The nodes of a curve of joined Bézier pieces: its ends and joints, which are points 0, degree, 2·degree…
 * The points on either side of a node are its handles. Nodes constrain edits, never the shape. */
#pragma once

#include "model/object.h"

/* Each kind asks more than the one before. */
typedef enum {
    BT_NODE_CORNER,
    BT_NODE_SMOOTH,    /* its two handles stay in line */
    BT_NODE_SYMMETRIC, /* and equally long */
} BtNode;

/* By BtNode, ending with a NULL word. */
extern const BtChoice bt_node_choices[];

/* A view of an object's nodes, which borrows from it. */
typedef struct {
    int count; /* 0 if the object has none */
    int degree;
    bool closed; /* its last point repeats its first, and the two are one node */
    const char *const *words;
} BtNodes;

/* 0 unless the basis is clamped and each inner knot repeats as often as the degree. */
int bt_basis_count_nodes(const BtBasis *basis);

/* Any object may be asked. */
BtNodes bt_nodes_of(const BtObject *object);
BtNode bt_nodes_kind(const BtNodes *nodes, int node);
/* Every node's kind, or NULL if there are none. Free it with g_free(). */
BtNode *bt_nodes_kinds(const BtNodes *nodes);
/* The point that is the node's handle before (side 0) or after (side 1) it, or −1. */
int bt_nodes_handle(const BtNodes *nodes, int node, int side);
/* The node that the point is, or is a handle of; else −1. */
int bt_nodes_owner(const BtNodes *nodes, int point);
/* Whether the point is a handle that lies on its node, where it neither shows nor can be picked. */
bool bt_nodes_is_retracted(const BtNodes *nodes, const BtVec3 *points, int point);
/* The points that go where the node goes: its handles, and the other end of a closed curve. */
int bt_nodes_followers(const BtNodes *nodes, int node, int followers[3]);

/* The most that the points round a node already satisfy. An open end satisfies everything. */
BtNode bt_nodes_satisfied(const BtNodes *nodes, const BtVec3 *points, int node);
/* Mends `after` once the points flagged in `led` have moved from `before`: a handle swings its partner. Where
 * both handles lead, or two nodes share one as in degree 2, the node slides back between them. */
void bt_nodes_align(const BtNodes *nodes, const BtVec3 *before, const bool *led, BtVec3 *after);

/* bt_fields_set_curve(), with a kind for each node. A kind that the shape does not satisfy is weakened until
 * it does. With NULL, or a curve that is not of joined Bézier pieces, the fields get no nodes. */
void bt_fields_set_path(BtRecord *fields, const BtCurve *curve, const BtNode *kinds);
/* Only the words, as they are given. */
void bt_fields_set_nodes(BtRecord *fields, const BtNode *kinds, int count);
