/* The borders of faces as they lie in space, indexed for finding those that pass a point. Private to this
 * layer. */
#pragma once

#include "geom/box-tree.h"
#include "geom/face.h"

/* Why a place on a border is worth keeping, the weakest first. */
typedef enum {
    BT_RANK_PLAIN,
    BT_RANK_KNOT,
    BT_RANK_KINK, /* the border turns sharply, or folds back */
    BT_RANK_END,
} BtRank;

/* The border is nearly straight, and its speed fairly even, from one station to the next. */
typedef struct {
    BtVec3 point;
    double t;
    double bulge; /* how far it may stray from the chord to the next */
    int verge;
    BtRank rank;
} BtVergeStation;

typedef struct {
    BtBorder border; /* owns its path */
    const BtSurface *surface;
    int face;
    int first, last; /* its stations */
} BtVerge;

typedef struct {
    double tolerance;
    int n_verges, n_stations;
    BtVerge *verges; /* face by face, in the order of the borders */
    BtVergeStation *stations;
    BtBoxTree *tree; /* of the chord that starts at each station */
} BtVerges;

/* A place where a border passes a point. */
typedef struct {
    int verge;
    double t;
    BtRank rank;
    BtVec3 heading;
} BtVergePass;

BtVerges bt_verges_lay(const BtFace *faces, int n_faces, double tolerance);
void bt_verges_clear(BtVerges *verges);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtVerges, bt_verges_clear)

BtVec3 bt_verge_point(const BtVerge *verge, double t);
/* The verge's last station at or before `t`. */
int bt_verges_station_at(const BtVerges *verges, int verge, double t);
/* Fills `passes` with the BtVergePasses within `reach` of the point: of one verge, or with −1 of all. One
 * place may be listed more than once. */
void bt_verges_find(const BtVerges *verges, int verge, BtVec3 point, double reach, GArray *passes);
