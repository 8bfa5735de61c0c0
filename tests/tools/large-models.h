/* Objects with enough points, or enough of them, that the editor takes its fast paths. Each function gives
 * the inside of a model's list of objects, which lasts until the test ends. They lie where bt_user_new()
 * looks. */
#pragma once

#include <stdbool.h>

/* "net", of `side` × `side` points. */
const char *bt_test_large_net(int side, bool periodic);
/* "spiral" and "cloud". */
const char *bt_test_long_curve(int count, bool periodic);
const char *bt_test_cloud(int count);
/* Short curves "c0", "c1"… */
const char *bt_test_many_curves(int count);
