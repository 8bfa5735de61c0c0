#include "view/display-list.h"

static void clear_mark(BtMark *mark)
{
    g_clear_pointer(&mark->curve, bt_curve_unref);
    g_free(mark->text);
}

static void clear_picture(BtShownPicture *picture)
{
    bt_bitmap_unref(picture->bitmap);
}

BtDisplayList *bt_display_list_new(void)
{
    BtDisplayList *list = g_new(BtDisplayList, 1);
    list->pictures = g_array_new(FALSE, FALSE, sizeof(BtShownPicture));
    g_array_set_clear_func(list->pictures, (GDestroyNotify)clear_picture);
    list->marks = g_array_new(FALSE, FALSE, sizeof(BtMark));
    g_array_set_clear_func(list->marks, (GDestroyNotify)clear_mark);
    list->points = g_array_new(FALSE, FALSE, sizeof(BtVec3));
    return list;
}

void bt_display_list_free(BtDisplayList *list)
{
    g_array_unref(list->pictures);
    g_array_unref(list->marks);
    g_array_unref(list->points);
    g_free(list);
}

static BtMark *last_mark(BtDisplayList *list)
{
    return &g_array_index(list->marks, BtMark, list->marks->len - 1);
}

static BtMark *add_mark(BtDisplayList *list, BtMarkKind kind, BtStyle style, const BtVec3 *points, int count)
{
    BtMark mark = {kind, style, .first = (int)list->points->len, .count = count};
    g_array_append_val(list->marks, mark);
    g_array_append_vals(list->points, points, count);
    return last_mark(list);
}

void bt_display_list_add_curve(BtDisplayList *list, BtStyle style, const BtCurve *curve)
{
    add_mark(list, BT_MARK_CURVE, style, NULL, 0)->curve = bt_curve_ref(curve);
}

void bt_display_list_add_polyline(BtDisplayList *list, BtStyle style, const BtVec3 *points, int count)
{
    add_mark(list, BT_MARK_POLYLINE, style, points, count);
}

void bt_display_list_add_line(BtDisplayList *list, BtStyle style, BtVec3 from, BtVec3 to)
{
    add_mark(list, BT_MARK_POLYLINE, style, (BtVec3[]){from, to}, 2);
}

void bt_display_list_add_area(BtDisplayList *list, BtStyle style, const BtVec3 *points, int count)
{
    add_mark(list, BT_MARK_AREA, style, points, count);
}

void bt_display_list_add_marker(BtDisplayList *list, BtStyle style, BtVec3 at)
{
    if (list->marks->len == 0 || last_mark(list)->kind != BT_MARK_MARKERS ||
        last_mark(list)->style != style || last_mark(list)->has_shape)
        add_mark(list, BT_MARK_MARKERS, style, NULL, 0);
    g_array_append_val(list->points, at);
    last_mark(list)->count++;
}

void bt_display_list_add_shaped_marker(BtDisplayList *list, BtStyle style, BtMarkerShape shape, BtVec3 at)
{
    BtMark *mark = add_mark(list, BT_MARK_MARKERS, style, &at, 1);
    mark->has_shape = true;
    mark->shape = shape;
}

void bt_display_list_add_label(BtDisplayList *list, BtStyle style, BtVec3 at, const char *text)
{
    add_mark(list, BT_MARK_LABEL, style, &at, 1)->text = g_strdup(text);
}

void bt_display_list_sort(BtDisplayList *list)
{
    guint count = list->marks->len, starts[BT_N_STYLES + 1] = {0};
    g_autofree BtMark *marks = g_memdup2(list->marks->data, count * sizeof(BtMark));
    for (guint i = 0; i < count; i++)
        starts[marks[i].style + 1]++;
    for (int style = 1; style < BT_N_STYLES; style++)
        starts[style] += starts[style - 1];
    for (guint i = 0; i < count; i++)
        g_array_index(list->marks, BtMark, starts[marks[i].style]++) = marks[i];
}
