/* How faces meet along their borders. Volume, meshes, caps and exporters all take it from here. */
#pragma once

#include "geom/face.h"

/* A stretch of one face's border that lies along one joint. */
typedef struct {
    int face, loop;
    const BtCurve *path; /* a border's: in the face's (u, v), with the kept part on its left */
    BtInterval part;     /* of the path's domain */
    BtEdge edge;         /* as in BtBorder */
    int joint;
    bool forward; /* it runs from the joint's first corner to its second */
} BtSide;

/* A line between two corners, which may be the same one, along all of which the same sides meet: one at an
 * open edge, two at a seam. Borders are cut where they turn sharply, and wherever a corner lies on them. */
typedef struct {
    int corners[2];
    int n_sides;
    const int *sides; /* the first runs forward */
    bool collapsed;   /* it has no length, as at a pole; it has one side, and is not open */
    bool touching;    /* solids touch here; each has a joint of its own if they can be told apart */
} BtJoint;

typedef struct {
    double tolerance;
    int n_faces, n_corners, n_joints, n_sides;
    const BtFace *faces; /* as given, and borrowed from the caller */
    const BtVec3 *corners;
    const BtJoint *joints;
    const BtSide *sides;    /* face by face and loop by loop, in the order of the borders */
    const int *first_sides; /* by face, and one more */
} BtJoins;

/* For faces whose control points fill this box. */
double bt_joining_tolerance(BtBox hull);

/* Borders meet where they lie within `tolerance` of each other. A face may meet itself. */
BtJoins *bt_joins_new(const BtFace *faces, int n_faces, double tolerance);
/* `bodies` gives by face a number that never falls. Where solids touch, a body's faces keep to each other. */
BtJoins *bt_joins_new_of_bodies(const BtFace *faces, const int *bodies, int n_faces, double tolerance);
void bt_joins_free(BtJoins *joins);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtJoins, bt_joins_free)

static inline bool bt_joint_is_open(const BtJoint *joint)
{
    return joint->n_sides == 1 && !joint->collapsed;
}

int bt_joins_count_open(const BtJoins *joins);

/* The point of a side at a parameter of its path. */
BtVec3 bt_joins_point(const BtJoins *joins, int side, double t);
/* The parameter at which another side of the same joint passes `point`, which is that of `side` at `t`. */
double bt_joins_match(const BtJoins *joins, int side, double t, BtVec3 point, int other);
