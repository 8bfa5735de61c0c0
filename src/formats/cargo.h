/* What a writer of exact shapes is given: the visible ones that its format can hold. */
#pragma once

#include "geom/number.h"
#include "model/scene.h"
#include "model/views.h"

typedef enum {
    BT_HOLDS_CURVES = 1 << 0,
    BT_HOLDS_SURFACES = 1 << 1,
    BT_HOLDS_POINTS = 1 << 2,
} BtHolding;

typedef struct {
    char *name; /* its object's, with the part's number if that has several */
    const BtItem *item;
    BtShape shape; /* never flipped; empty for an object of points */
} BtParcel;

typedef struct {
    const BtScene *scene;
    const char *stem; /* the file's name without its folder and ending, as UTF-8 */
    double tolerance;
    GArray *parcels;
    BtBox hull;
    GPtrArray *warnings; /* translated sentences on what is approximated or left out */
} BtCargo;

/* Warns of what is left out. Fails if that is everything. */
bool bt_cargo_load(BtCargo *cargo, BtHolding holds, GError **error);
void bt_cargo_clear(BtCargo *cargo);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtCargo, bt_cargo_clear)

static inline const BtParcel *bt_cargo_parcel(const BtCargo *cargo, guint index)
{
    return &g_array_index(cargo->parcels, BtParcel, index);
}

/* The map that lays the work plane across which the cargo is thinnest onto xy. False if it is not flat there.
 */
bool bt_cargo_lay_flat(const BtCargo *cargo, BtAffine *map);
/* Warns that this many shapes were matched to the tolerance, unless it is none. */
void bt_cargo_warn_of_fit(const BtCargo *cargo, int count);
/* How closely the edges of trimmed faces are given in space, beside their exact paths. */
double bt_cargo_edge_tolerance(const BtCargo *cargo);
/* In sRGB, from 0 to 1. False if it has no material. */
bool bt_item_color(const BtItem *item, BtVec3 *color);

/* The trim's loops (GPtrArray of BtCurve), with the kept part on their left. A GPtrArray for each region
 * holds its outer loop and then its holes. */
GPtrArray *bt_face_regions(const BtFace *face);
/* Clamped in both directions. */
BtSurface *bt_surface_clamped(const BtSurface *surface);
/* The shortest that reads back exactly, with a point and a capital E, as IGES and STEP need. */
BtNumberText bt_real_text(double number);
