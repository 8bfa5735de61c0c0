/* Looks at the surfaces that constructions make, by plain sampling. */
#pragma once

#include "ops/driver.h"

/* It was built without failure. */
const BtResult *built_result(const BtScene *scene, const char *id);
/* The point of a one-part object at these fractions of its domain. */
BtVec3 built_point(const BtScene *scene, const char *id, double u, double v);
/* The signed volume of the cone from the origin to all its parts, as they face. */
double built_volume(const BtScene *scene, const char *id);
/* The farthest that a point of the curve `curve` lies from the surface `id`. */
double built_miss(const BtScene *scene, const char *id, const char *curve);
/* The farthest that a point of a part of `id` lies from the same point of `other` under `map`. */
double built_difference(const BtScene *scene, const char *id, const BtScene *other, const BtAffine *map);

/* Its volume is `expected`, to this part of it. */
void built_expect_volume(const BtScene *scene, const char *id, double expected, double part);
/* The line adds the object "it", which cannot be built for a reason that contains `part`. */
void built_expect_failure(const BtScene *scene, const char *line, const char *part);

/* Fractions of the domain: a grid that takes in its sides. */
#define BUILT_SAMPLES (17 * 31)
static inline BtVec2 built_fractions(int sample)
{
    return bt_vec2((sample % 17) / 16.0, (sample % 31) / 30.0);
}

static inline BtVec3 built_sample(const BtScene *scene, const char *id, int sample)
{
    return built_point(scene, id, built_fractions(sample).x, built_fractions(sample).y);
}
