#include "tools/depict.h"

#include "view/screen-path.h"

/* With more whole objects selected than this, their nets would only bury them. */
#define MOST_NETS 12

void bt_depict_wires(const BtEditor *editor, const BtProjection *projection, BtDisplayList *list)
{
    static const BtWireStyles plain = {BT_STYLE_CURVE, BT_STYLE_EDGE, BT_STYLE_ISOCURVE};
    static const BtWireStyles locked = {BT_STYLE_LOCKED, BT_STYLE_LOCKED, BT_STYLE_GRID_MAJOR};
    static const BtWireStyles selected = {BT_STYLE_SELECTED, BT_STYLE_SELECTED, BT_STYLE_SELECTED_ISOCURVE};
    BtRect screen = {{0, 0}, {projection->width, projection->height}};
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < editor->scene->n_items; i++) {
            const BtItem *item = &editor->scene->items[i];
            bool is_selected = bt_selection_find(editor->selection, item->result->object->id);
            BtBox hull = item->result->hull;
            if (item->hidden || is_selected != pass ||
                !(bt_box_is_empty(hull) || bt_screen_box_may_show(projection, hull, screen)))
                continue;
            BtWireStyles unselected = item->locked ? locked : plain;
            bt_wires_add(editor->wires, list, item->result, is_selected ? selected : unselected, projection);
        }
    }
}

/* NULL unless the object's points can be dragged. */
static const BtResult *editable(const BtEditor *editor, const char *id)
{
    const BtItem *item = bt_scene_find(editor->scene, id);
    return item && !item->hidden && !item->locked && item->result->handles ? item->result : NULL;
}

static void add_point(BtDisplayList *list, BtStyle style, const BtResult *result, int point)
{
    if (point >= 0 && point < result->handles->count)
        bt_display_list_add_marker(list, style, bt_value_vectors(result->handles)[point]);
}

static void add_points(BtDisplayList *list, const BtResult *result)
{
    for (int i = 0; result->handles && i < result->handles->count; i++)
        add_point(list, BT_STYLE_POINT, result, i);
}

void bt_depict_handles(const BtResult *result, BtDisplayList *list)
{
    bt_wires_add_net(list, result);
    add_points(list, result);
}

static bool shows_nets(const BtSelection *selection)
{
    return selection->n_points > 0 || bt_selection_count(selection) <= MOST_NETS;
}

static void add_selected_points(const BtEditor *editor, BtDisplayList *list)
{
    for (int i = 0; i < bt_selection_count(editor->selection); i++) {
        const BtSelected *selected = bt_selection_get(editor->selection, i);
        const BtResult *result = editable(editor, selected->id);
        for (guint k = 0; result && k < selected->points->len; k++)
            add_point(list, BT_STYLE_POINT_SELECTED, result, bt_selected_point(selected, k));
    }
}

void bt_depict_hover(const BtEditor *editor, const char *id, int point, const BtProjection *projection,
                     BtDisplayList *list)
{
    static const BtWireStyles hovered = {BT_STYLE_HOVERED, BT_STYLE_HOVERED, BT_STYLE_HOVERED_ISOCURVE};
    const BtResult *result = editable(editor, id);
    if (!result)
        return;
    bool is_selected = bt_selection_find(editor->selection, id);
    if (!is_selected)
        bt_wires_add(editor->wires, list, result, hovered, projection);
    if (!is_selected || !shows_nets(editor->selection)) {
        bt_depict_handles(result, list);
        add_selected_points(editor, list);
    }
    add_point(list, BT_STYLE_POINT_HOVERED, result, point);
    if (bt_selection_has_point(editor->selection, id, point))
        add_point(list, BT_STYLE_POINT_SELECTED, result, point);
}

void bt_depict_overlay(const BtEditor *editor, BtPane pane, const BtProjection *projection,
                       BtDisplayList *list)
{
    const BtSelection *selection = editor->selection;
    /* Every net goes under every point. */
    for (int pass = 0; pass < 2 && shows_nets(selection); pass++) {
        for (int i = 0; i < bt_selection_count(selection); i++) {
            const BtResult *result = editable(editor, bt_selection_get(selection, i)->id);
            if (result)
                (pass == 0 ? bt_wires_add_net : add_points)(list, result);
        }
    }
    add_selected_points(editor, list);
    if (selection->light >= 0 && editor->scene->lights[selection->light].kind == BT_LIGHT_POINT)
        bt_display_list_add_marker(list, BT_STYLE_LIGHT, editor->scene->lights[selection->light].position);
    editor->tool->class->draw(editor->tool, pane, projection, list);
}
