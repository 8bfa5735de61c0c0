#include "geom/place-text.h"

#include "geom/number.h"

char *bt_place_text(BtVec3 place, double size)
{
    double step = pow(10, floor(log10(size)) - 3);
    BtNumberText texts[3];
    for (int axis = 0; axis < 3; axis++)
        texts[axis] = bt_number_rounded(round(bt_vec3_get(place, axis) / step) * step, 12);
    return g_strdup_printf("(%s, %s, %s)", texts[0].text, texts[1].text, texts[2].text);
}
