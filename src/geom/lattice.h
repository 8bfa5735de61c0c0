/* The lines that cut one knot span into cells, each near enough to two flat triangles. They stand closer
 * where the span bends more. Private to this layer. */
#pragma once

#include "geom/patch-rows.h"

/* Of the tolerance: what a line may sag by, so that a triangle of three such lines still keeps to it. */
#define BT_EDGE_SHARE 0.72
/* Of its length: what a line may sag by whatever the tolerance. It then turns through about 50°. */
#define BT_MAX_SAG 0.11

typedef struct {
    int steps[2];
    double *lines[2]; /* steps + 1 each, rising from 0 to 1 */
    double deviation;
} BtLattice;

/* These start a zeroed lattice. Drafting judges from few samples, and gives the number of cells: if that is
 * over `most`, the lattice is not made. */
void bt_lattice_init_whole(BtLattice *lattice);
double bt_lattice_draft(BtLattice *lattice, const BtPatch *patch, double tolerance, double most);
/* Measures every cell of a draft, and adds lines until all are within the tolerance. The answer is as above.
 */
double bt_lattice_prove(BtLattice *lattice, const BtPatch *patch, double tolerance, double most);
void bt_lattice_clear(BtLattice *lattice);

/* Between a place in [0, 1] and the same counted in cells. */
double bt_lattice_cells_to(const BtLattice *lattice, BtDirection direction, double at);
double bt_lattice_at(const BtLattice *lattice, BtDirection direction, double cells);

/* The equal parts that make a stretch of so many cells no longer than one each. */
int bt_parts_for_cells(double cells);
