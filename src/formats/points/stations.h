/* The parts of the reader of point tables. */
#pragma once

#include "formats/cells.h"
#include "formats/intake.h"

/* Adds a curve through the points (BtVec3), or the points themselves if that is asked for or there is only
 * one. */
void bt_points_add_run(BtIntake *intake, BtTag tag, const GArray *points);
/* Whether the table has stations along one side and waterlines along the other. */
bool bt_offsets_are_in(const BtCells *cells);
/* Refuses a grid with an empty corner, which could have its stations either way. */
bool bt_offsets_check_corner(const BtCells *cells, GError **error);
bool bt_offsets_read(BtIntake *intake, const BtCells *cells, GError **error);
/* Whether it is a title and pairs of numbers that run along a chord and back, or along it twice. */
bool bt_airfoil_is_in(const BtCells *cells);
void bt_airfoil_read(BtIntake *intake, const BtCells *cells, const char *text);
/* A number becomes "station 3". */
char *bt_station_name(const char *key);
