#include "formats/svg/syntax.h"

#include "formats/scanning.h"

#define BLANKS " \t\r\n"

bool bt_svg_next_number(const char **at, double *number)
{
    *at += strspn(*at, BLANKS);
    *at += **at == ',';
    *at += strspn(*at, BLANKS);
    return bt_scan_number(at, number);
}

bool bt_svg_length(const char *text, double whole, double *length)
{
    const double inch = BT_SVG_PIXELS_AN_INCH;
    const struct {
        const char *word;
        double pixels;
    } units[] = {{"", 1},
                 {"px", 1},
                 {"in", inch},
                 {"cm", inch / 2.54},
                 {"mm", inch / 25.4},
                 {"q", inch / 101.6},
                 {"pt", inch / 72},
                 {"pc", inch / 6},
                 {"em", 16},
                 {"rem", 16},
                 {"ex", 8},
                 {"%", whole / 100}};
    double number;
    if (!bt_svg_next_number(&text, &number))
        return false;
    g_autofree char *unit = g_strstrip(g_strdup(text));
    for (guint i = 0; i < G_N_ELEMENTS(units); i++) {
        if (g_ascii_strcasecmp(unit, units[i].word) == 0) {
            *length = number * units[i].pixels;
            return true;
        }
    }
    return false;
}

static BtAffine matrix(double a, double b, double c, double d, double e, double f)
{
    return (BtAffine){{{a, c, 0, e}, {b, d, 0, f}, {0, 0, 1, 0}}};
}

static bool one_transform(const char *name, const double *n, int count, BtAffine *map)
{
    if (g_str_equal(name, "matrix") && count == 6)
        *map = matrix(n[0], n[1], n[2], n[3], n[4], n[5]);
    else if (g_str_equal(name, "translate") && (count == 1 || count == 2))
        *map = matrix(1, 0, 0, 1, n[0], n[1]);
    else if (g_str_equal(name, "scale") && (count == 1 || count == 2))
        *map = matrix(n[0], 0, 0, n[count - 1], 0, 0);
    else if (g_str_equal(name, "rotate") && (count == 1 || count == 3))
        *map = bt_affine_rotation(bt_vec3(n[1], n[2], 0), bt_vec3_axis(2), n[0]);
    else if (g_str_equal(name, "skewX") && count == 1)
        *map = matrix(1, 0, tan(bt_radians(n[0])), 1, 0, 0);
    else if (g_str_equal(name, "skewY") && count == 1)
        *map = matrix(1, tan(bt_radians(n[0])), 0, 1, 0, 0);
    else
        return false;
    return true;
}

bool bt_svg_transform(const char *text, BtAffine *map)
{
    *map = bt_affine_identity();
    for (text += strspn(text, BLANKS ","); *text && !g_str_has_prefix(text, "none");
         text += strspn(text, BLANKS ",")) {
        g_autofree char *name = g_strndup(text, strcspn(text, BLANKS "("));
        text += strlen(name);
        text += strspn(text, BLANKS);
        if (*text != '(')
            return false;
        text++;
        double numbers[6] = {0};
        int count = 0;
        /* In a style they have units. */
        for (; count < 6 && bt_svg_next_number(&text, &numbers[count]); count++)
            text += g_str_has_prefix(text, "px") ? 2 : g_str_has_prefix(text, "deg") ? 3 : 0;
        text += strspn(text, BLANKS);
        BtAffine inner;
        if (*text != ')' || !one_transform(name, numbers, count, &inner))
            return false;
        text++;
        *map = bt_affine_then(&inner, map);
    }
    return true;
}
