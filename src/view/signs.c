#include "view/signs.h"

BtColor bt_hue_color(const BtTheme *theme, int hue)
{
    return hue > 0 ? theme->hues[hue - 1]
                   : theme->pens[hue == BT_HUE_INK ? BT_STYLE_CURVE : BT_STYLE_SELECTED].color;
}

static void clear_sign(BtSign *sign)
{
    g_clear_pointer(&sign->curve, bt_curve_unref);
    g_free(sign->text);
}

BtSigns *bt_signs_new(void)
{
    BtSigns *signs = g_new(BtSigns, 1);
    *signs = (BtSigns){g_array_new(FALSE, FALSE, sizeof(BtSign)), g_array_new(FALSE, FALSE, sizeof(BtVec3))};
    g_array_set_clear_func(signs->signs, (GDestroyNotify)clear_sign);
    return signs;
}

void bt_signs_free(BtSigns *signs)
{
    g_array_unref(signs->signs);
    g_array_unref(signs->points);
    g_free(signs);
}

static void add(BtSigns *signs, BtSign sign, const BtVec3 *points)
{
    sign.first = (int)signs->points->len;
    g_array_append_val(signs->signs, sign);
    g_array_append_vals(signs->points, points, sign.count);
}

void bt_signs_add(BtSigns *signs, BtSignKind kind, BtSignBrush brush, const BtVec3 *points, int count)
{
    if (count > 0)
        add(signs, (BtSign){kind, brush, .count = count}, points);
}

void bt_signs_take_curve(BtSigns *signs, BtSignBrush brush, BtCurve *curve)
{
    add(signs, (BtSign){BT_SIGN_CURVE, brush, .curve = curve}, NULL);
}

void bt_signs_add_line(BtSigns *signs, BtSignBrush brush, BtVec3 from, BtVec3 to)
{
    bt_signs_add(signs, BT_SIGN_LINE, brush, (const BtVec3[]){from, to}, 2);
}

void bt_signs_add_arrow(BtSigns *signs, BtSignBrush brush, BtVec3 from, BtVec3 to, const char *text)
{
    add(signs, (BtSign){BT_SIGN_ARROW, brush, .count = 2, .text = g_strdup(text)},
        (const BtVec3[]){from, to});
}

void bt_signs_add_tag(BtSigns *signs, int hue, BtVec3 at, BtVec3 away_from, const char *text)
{
    add(signs, (BtSign){BT_SIGN_TAG, {hue}, .count = 2, .text = g_strdup(text)},
        (const BtVec3[]){at, away_from});
}
