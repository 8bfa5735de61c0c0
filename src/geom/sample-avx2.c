#define LANES 4
#ifdef __x86_64__
#define TARGET __attribute__((target("avx2,fma")))
#else
#define TARGET
#endif

#include "geom/sample-grid.h"
#include "geom/sample-places.h"

const BtSampleKernels bt_sample_avx2 = {sample_grid, sample_places};
