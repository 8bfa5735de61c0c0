/* A gesture's amount as the user types and reads it. */
#include "tools/gesture.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "geom/error.h"
#include "geom/number.h"
#include "tools/quantity.h"

/* The axes that typed numbers stand for, in order. On a canvas, one or two are across and up. */
static int typed_axes(const BtGesture *gesture, const BtPointer *pointer, guint n_numbers, int axes[3])
{
    BtAxisSet set = bt_gesture_free_axes(gesture);
    if (!gesture->lock && !gesture->own_axes && n_numbers < 3 && bt_pane_is_canvas(pointer->pane))
        set &= ~(1U << bt_plane_axes(bt_projection_plane(&pointer->projection)).normal);
    int count = 0;
    for (int i = 0; i < 3; i++)
        if (bt_axis_set_has(set, i))
            axes[count++] = i;
    return count;
}

bool bt_gesture_read(BtGesture *gesture, const char *text, const BtPointer *pointer, BtUnits units,
                     GError **error)
{
    static const BtQuantity quantities[] = {[BT_GESTURE_MOVE] = BT_QUANTITY_LENGTH,
                                            [BT_GESTURE_ROTATE] = BT_QUANTITY_ANGLE,
                                            [BT_GESTURE_PIVOT] = BT_QUANTITY_LENGTH};
    bool by_axes = gesture->kind != BT_GESTURE_ROTATE && gesture->kind != BT_GESTURE_SHEAR;
    /* Where only one number can be meant, or semicolons part them, a comma is a decimal point. */
    bool has_list = by_axes && bt_axis_set_count(gesture->lock) != 1;
    g_auto(GStrv) parts = g_strsplit(text, has_list && !strchr(text, ';') ? "," : ";", -1);
    guint count = g_strv_length(parts);
    int axes[3] = {0}, most = by_axes ? typed_axes(gesture, pointer, count, axes) : 1;
    bt_gesture_reset(gesture);
    if ((int)count > most)
        return bt_fail(
            error, g_dngettext(GETTEXT_PACKAGE, "Only %d number fits here", "Only %d numbers fit here", most),
            most);

    double amounts[3] = {gesture->amount.x, gesture->amount.y, gesture->amount.z};
    for (guint i = 0; i < count; i++)
        if (*g_strstrip(parts[i]) &&
            !bt_quantity_parse(parts[i], quantities[gesture->kind], units, &amounts[axes[i]], error))
            return false;
    if (gesture->kind == BT_GESTURE_SCALE && count == 1)
        bt_gesture_set_factor(gesture, amounts[axes[0]]);
    else
        gesture->amount = bt_vec3(amounts[0], amounts[1], amounts[2]);
    return true;
}

/* Those that are locked or differ from `neutral`, each after the name of its axis. */
static void append_by_axis(GString *text, BtVec3 numbers, BtAxisSet lock, double neutral, const char *sign)
{
    for (int i = 0; i < 3; i++)
        if (bt_axis_set_has(lock, i) || bt_vec3_get(numbers, i) != neutral)
            g_string_append_printf(text, "%s%c %s%s", text->len ? "   " : "", 'x' + i, sign,
                                   bt_number_rounded(bt_vec3_get(numbers, i), 6).text);
}

static void append_scale(GString *text, const BtGesture *gesture, const char *unit)
{
    BtVec3 factors = gesture->amount;
    if (factors.x == factors.y && factors.y == factors.z)
        g_string_append_printf(text, "×%s", bt_number_rounded(factors.x, 4).text);
    else
        append_by_axis(text, factors, gesture->lock, 1, "×");
    const char *separator = "  →  ";
    for (int i = 0; i < 3; i++) {
        if (bt_vec3_get(gesture->size, i) == 0)
            continue;
        double size = fabs(bt_vec3_get(bt_vec3_mul(gesture->size, factors), i));
        g_string_append_printf(text, "%s%s", separator, bt_number_rounded(size, 5).text);
        separator = " × ";
    }
    if (bt_vec3_length(gesture->size) > 0)
        g_string_append_printf(text, " %s", unit);
}

char *bt_gesture_describe(const BtGesture *gesture, BtUnits units)
{
    const char *unit = bt_units_choices[units].word;
    BtVec3 amount = gesture->amount;
    if (gesture->slides)
        return g_strdup_printf("%s %s %s", _(bt_along_choices[gesture->along].label),
                               bt_number_rounded(amount.z, 6).text, unit);
    if (gesture->kind == BT_GESTURE_ROTATE)
        return g_strdup_printf("%s°", bt_number_rounded(amount.x, 6).text);
    if (gesture->kind == BT_GESTURE_SHEAR)
        return g_strdup_printf("%s (%s°)", bt_number_rounded(amount.x, 6).text,
                               bt_number_rounded(bt_degrees(atan(amount.x)), 3).text);
    GString *text = g_string_new(NULL);
    if (gesture->kind == BT_GESTURE_SCALE) {
        append_scale(text, gesture, unit);
    } else {
        if (gesture->kind == BT_GESTURE_PIVOT)
            append_by_axis(text, bt_vec3_add(gesture->grip, bt_affine_vector(&gesture->axes, amount)),
                           BT_ALL_AXES, 0, "");
        else
            append_by_axis(text, amount, gesture->lock, 0, "");
        g_string_append_printf(text, text->len ? " %s" : "0 %s", unit);
    }
    return g_string_free(text, FALSE);
}
