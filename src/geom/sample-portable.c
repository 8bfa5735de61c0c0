#define LANES 2
#define TARGET

#include "geom/sample-grid.h"
#include "geom/sample-places.h"

const BtSampleKernels bt_sample_portable = {sample_grid, sample_places};
