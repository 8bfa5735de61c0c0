#include "geom/srgb.h"

#include <math.h>

double bt_srgb_encode(double linear)
{
    return linear <= 0.0031308 ? 12.92 * linear : 1.055 * pow(linear, 1 / 2.4) - 0.055;
}

double bt_srgb_decode(double encoded)
{
    return encoded <= 0.04045 ? encoded / 12.92 : pow((encoded + 0.055) / 1.055, 2.4);
}

void bt_srgb_table_init(BtSrgbTable *table)
{
    for (int byte = 0; byte < 255; byte++)
        table->limit[byte] = (float)bt_srgb_decode((byte + 0.5) / 255);
    table->limit[255] = INFINITY;

    int byte = 0;
    for (int step = 0; step <= BT_SRGB_STEPS; step++) {
        while ((float)step / BT_SRGB_STEPS >= table->limit[byte])
            byte++;
        table->first[step] = byte;
    }
}
