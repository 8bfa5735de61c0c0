#include "view/scale-text.h"

#include "geom/number.h"

#define GREATEST_SCALE 1e12

bool bt_scale_parse(const char *text, double *scale)
{
    g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC); /* for the full-width colon */
    g_auto(GStrv) parts = g_strsplit_set(plain ? plain : "", ":/", 2);
    double sides[2] = {0, 1};
    for (int i = 0; parts[i]; i++) {
        char *end = NULL;
        sides[i] = g_ascii_strtod(g_strstrip(parts[i]), &end);
        if (*end || !(sides[i] > 0))
            return false;
    }
    *scale = sides[0] / sides[1];
    return *scale >= 1 / GREATEST_SCALE && *scale <= GREATEST_SCALE;
}

char *bt_scale_print(double scale, int digits)
{
    return scale < 1 ? g_strconcat("1:", bt_number_rounded(1 / scale, digits).text, NULL)
                     : g_strconcat(bt_number_rounded(scale, digits).text, ":1", NULL);
}
