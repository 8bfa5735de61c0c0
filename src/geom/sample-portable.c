#define LANES 2
#define TARGET

#include "geom/lanes-grid.h"
#include "geom/lanes-places.h"

const BtSampleKernels bt_sample_portable = {sample_grid, sample_places};
