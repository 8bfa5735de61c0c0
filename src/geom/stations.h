/* The places of some sheets at which their offset is pinned: one for each control point, and one on each side
 * of a crease. Stations that coincide make a group, which moves as one. Private to the offsetting of
 * surfaces.
 */
#pragma once

#include "geom/offset-sheets.h"

/* The stations that share one parameter. */
typedef struct {
    double at;
    int row;            /* of the net */
    BtInterval block;   /* the smooth part of the domain that it lies in; unbounded round a loop */
    int next, previous; /* its neighbours in that block, or −1 */
} BtStationLine;

typedef struct {
    const BtSurface *net; /* NULL for a lid */
    double sign;          /* of the offset's side, against ∂S/∂u × ∂S/∂v */
    int first, n_lines[2];
    BtStationLine *lines[2];
} BtStationGrid;

typedef struct {
    BtVec3 point, normal; /* the normal points to the offset's side */
    int grid, line[2];    /* a grid of −1 stands for the plane of a lid */
    int leader, follower; /* the first of its group, and the next one or −1 */
    /* Those of the leader count for the group. */
    BtVec3 move;
    double miss; /* how far from the offset it ends up */
    bool slid;   /* it does not move along its normal */
} BtStation;

typedef struct {
    double depth, tolerance;
    int n_grids, count;
    BtStationGrid *grids; /* by sheet */
    BtStation *all;
} BtStations;

/* `distance` is toward the faces' outside. They borrow the sheets' nets, and have yet to get their moves. */
BtStations *bt_stations_new(const BtOffsetSheets *sheets, double distance, double tolerance);
void bt_stations_free(BtStations *stations);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtStations, bt_stations_free)

static inline BtStation *bt_station_at(const BtStations *stations, const BtStationGrid *grid, int i, int j)
{
    return &stations->all[grid->first + i * grid->n_lines[BT_V] + j];
}

/* The next station along a direction within the block, or the previous one; NULL if there is none. */
BtStation *bt_station_beside(const BtStations *stations, const BtStation *station, BtDirection direction,
                             bool next);

/* The nearest place of a sheet. Past its block's edge, the sheet goes on along its tangents. */
typedef struct {
    BtVec3 normal;
    double distance, height;
} BtFoot;

/* It is sought from the parameters `start`, in the block of `station`; and if `widely`, also from the other
 * side of any fold nearby. */
BtFoot bt_station_foot(const BtStations *stations, const BtStation *station, const double start[2],
                       BtVec3 place, bool widely);

/* Gives each group its move. True if some had to be kept from folding over others. */
bool bt_stations_move(BtStations *stations);
