/* What the benchmarks measure with. */
#pragma once

#include <sys/resource.h>
#include <time.h>

/* Of all the process's threads. */
static inline double bt_cpu_milliseconds(void)
{
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static inline double bt_peak_megabytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}
