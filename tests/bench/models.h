/* The large models that the benchmarks generate. Each is the same on every run. */
#pragma once

#include "model/document.h"

/* A rolling sheet over a square, of separate bicubic patches that meet at their edges. */
BtDocument *bt_bench_patches(int count);
/* Wavy pots in rows, each of 32 separate bicubic patches. */
BtDocument *bt_bench_pots(int n_patches);
/* The sheet as one bicubic surface of `side` × `side` control points. */
BtDocument *bt_bench_net(int side);
/* Wavy cubic curves in the xy plane, each a tenth as long as their square is wide. */
BtDocument *bt_bench_curves(int count, int points_each);
/* One cubic curve in the xy plane: a wavy spiral. */
BtDocument *bt_bench_long_curve(int n_points);
/* One object of points, strewn over the sheet in no order. */
BtDocument *bt_bench_cloud(int n_points);
