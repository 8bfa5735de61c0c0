/* The point and first derivatives at one place, which is most of all evaluation. Private to this layer. */
#pragma once

#include "geom/site.h"

/* These give what bt_site_derivatives() would for orders 0 and 1. A strip's slope along v is zero. */
BtVec3 bt_site_point(const BtSite *site);
BtVec3 bt_site_slopes(const BtSite *site, BtVec3 slopes[2]);
