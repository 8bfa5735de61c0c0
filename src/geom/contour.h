/* Where a blade meets a surface, as curves in (u, v). */
#pragma once

#include "geom/cutter.h"

/* A surface over the unit square, in a cutter's coordinates, sampled on a grid that has every knot line. */
typedef struct {
    BtSurface *surface;
    double size;
    double noise;     /* a place this near to a blade is on it */
    GArray *lines[2]; /* double */
    BtVec3 *points;   /* as a net's */
    double pitch;     /* the most that neighbouring points are apart, seen along z */
} BtSurvey;

/* Takes over the surface. */
BtSurvey bt_survey(BtSurface *surface, double size, double noise, int least_cells);
void bt_survey_clear(BtSurvey *survey);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtSurvey, bt_survey_clear)

/* A blade's height over the surface. */
typedef struct {
    const BtSurvey *survey;
    const BtBlade *blade;
    double sign;
    BtBox limits; /* keeps clear of the sides of the domain that lie in the blade, as a pole or a seam may */
} BtHeightField;

BtVec3 bt_height_field_point(const BtHeightField *field, BtVec3 at);
double bt_height_field_at(const BtHeightField *field, BtVec3 at);
/* Where the height is zero between two places at which it differs in sign. */
BtVec3 bt_height_field_root(const BtHeightField *field, const BtVec3 ends[2], const double heights[2]);
/* Moves `at` onto the contour, across a chord of it that has the positive side on its left. False if the
 * contour is farther than the chord is long. */
bool bt_height_field_settle(const BtHeightField *field, BtVec3 chord, BtVec3 *at);

/* A place where a contour crosses the grid, or the blade ends. */
typedef struct {
    BtVec3 at;
    bool on_knot;
} BtWaypoint;

/* An array of GArrays of two or more BtWaypoints, with the positive side on their left. A closed contour
 * repeats its first. One that fits within a cell of the grid is missed. Sets the field's `limits`. */
GPtrArray *bt_height_field_contours(BtHeightField *field);

/* Appends curves along the waypoints, cut at each corner. `deviation` is raised to theirs, in space. */
void bt_contour_fit(const BtHeightField *field, const GArray *waypoints, GPtrArray *curves,
                    double *deviation);
