/* Sparse least squares between two aims, such as closeness and smoothness, solved for any ratio of their
 * weights. The work grows with the square of how far apart the unknowns of one equation are numbered. */
#pragma once

#include "geom/surface.h"

typedef struct BtBalance BtBalance;

typedef struct {
    int unknown;
    double share;
} BtTerm;

BtBalance *bt_balance_new(int n_unknowns);
void bt_balance_free(BtBalance *balance);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtBalance, bt_balance_free)

/* Asks, for the aim 0 or 1, that the terms (BtTerm) add up to `value`. The error is multiplied by `weight`.
 */
void bt_balance_ask(BtBalance *balance, int aim, const GArray *terms, BtVec3 value, double weight);
/* The squared errors of aim 1 count `ratio` times. NULL if rounding swamps it. Free it with g_free(). */
BtVec3 *bt_balance_solve(const BtBalance *balance, double ratio);

/* Adds to a term, or adds the term. An unknown of −1 is passed over. */
void bt_terms_add(GArray *terms, int unknown, double share);
/* Adds `factor` times each control point's share in the net's point at (u, v). `unknowns` numbers the points.
 */
void bt_terms_add_place(GArray *terms, const BtSurface *net, const int *unknowns, BtVec2 at, double factor);
