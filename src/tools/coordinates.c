#include "tools/coordinates.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "geom/conic.h"
#include "geom/error.h"
#include "tools/quantity.h"
#include "view/navigate.h"

BtDrawingAxes bt_drawing_axes(BtPlane plane)
{
    BtPlaneAxes axes = bt_plane_axes(plane);
    BtVec3 right = bt_vec3_axis(axes.right), up = bt_vec3_axis(axes.up);
    return (BtDrawingAxes){right, up, bt_vec3_cross(right, up)};
}

/* Chinese keyboards give full-width signs, and a title bracket for "<". */
static gunichar narrow(gunichar character)
{
    if (character == U'《')
        return '<';
    return character >= U'！' && character <= U'～' ? character - (U'！' - '!') : character;
}

static char *narrow_text(const char *text)
{
    GString *plain = g_string_new(NULL);
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        g_string_append_unichar(plain, narrow(g_utf8_get_char(at)));
    return g_strstrip(g_string_free(plain, FALSE));
}

bool bt_coordinates_start_with(gunichar character)
{
    character = narrow(character);
    return character > 0 && character < 128 && strchr("0123456789.+-(@", (int)character);
}

bool bt_coordinates_are_bare(const char *text)
{
    g_autofree char *plain = narrow_text(text);
    return !strpbrk(plain, "@,<");
}

/* The numbers, and the signs between them. Returns how many there are, or 0. */
static int read_numbers(const char *text, BtUnits units, double numbers[3], char signs[3], GError **error)
{
    for (int count = 0; count < 3; count++) {
        gsize length = strcspn(text, ",<");
        g_autofree char *part = g_strstrip(g_strndup(text, length));
        bool is_angle = count > 0 && signs[count - 1] == '<';
        if (!*part)
            return bt_fail(error, "%s", is_angle ? _("An angle is missing") : _("A number is missing"));
        if (!bt_quantity_parse(part, is_angle ? BT_QUANTITY_ANGLE : BT_QUANTITY_LENGTH, units,
                               &numbers[count], error))
            return 0;
        signs[count] = text[length];
        if (!text[length])
            return count + 1;
        text += length + 1;
    }
    return bt_fail(error, _("A place has at most three numbers; write decimals with a point"));
}

bool bt_coordinates_parse(const char *text, BtPlane plane, BtUnits units, const BtVec3 *from, BtVec3 *place,
                          GError **error)
{
    g_autofree char *plain = narrow_text(text);
    bool relative = *plain == '@';
    if (relative && !from)
        return bt_fail(error, _("“@” counts from the previous point, and there is none yet"));
    double numbers[3] = {0};
    char signs[3] = {0};
    int count = read_numbers(plain + relative, units, numbers, signs, error);
    if (count == 0)
        return false;
    if (count == 1)
        return bt_fail(error, _("A place needs a second number, as in 10,20 or 30<45"));
    if (signs[0] == ',' && signs[1] == '<')
        return bt_fail(error, _("The angle follows the length, as in 30<45 or 30<45,10"));

    BtVec3 offset = {numbers[0], numbers[1], numbers[2]};
    if (signs[0] == '<') {
        BtVec2 way = bt_direction_at(numbers[1]), rise = bt_direction_at(signs[1] == '<' ? numbers[2] : 0);
        offset = bt_vec3(numbers[0] * rise.x * way.x, numbers[0] * rise.x * way.y,
                         signs[1] == '<' ? numbers[0] * rise.y : numbers[2]);
    }
    BtDrawingAxes axes = bt_drawing_axes(plane);
    if (count == 2)
        offset = bt_vec3_add_scaled(bt_vec3_scale(axes.right, offset.x), axes.up, offset.y);
    *place = bt_vec3_add(relative ? *from : bt_vec3(0, 0, 0), offset);
    return true;
}
