#include "view/sieve.h"

#include "view/wedge.h"

/* In pixels. A marker is 7 or 9 wide. */
#define SPACING 10

BtSieve bt_sieve(const BtProjection *projection)
{
    int columns = (int)projection->width / SPACING + 1, rows = (int)projection->height / SPACING + 1;
    return (BtSieve){projection, columns, rows, g_new0(bool, (gsize)columns *rows)};
}

void bt_sieve_clear(BtSieve *sieve)
{
    g_clear_pointer(&sieve->is_taken, g_free);
}

bool bt_sieve_passes(BtSieve *sieve, BtVec3 point)
{
    BtVec2 pixel;
    if (!bt_projection_to_pixel(sieve->projection, point, &pixel) ||
        !bt_rect_contains(bt_projection_rect(sieve->projection), pixel))
        return false;
    bool *is_taken = &sieve->is_taken[(int)pixel.y / SPACING * sieve->columns + (int)pixel.x / SPACING];
    bool passes = !*is_taken;
    *is_taken = true;
    return passes;
}
