#include "tools/depict.h"

#include "tools/directions.h"
#include "tools/governed.h"
#include "tools/grouping.h"
#include "tools/lineage.h"
#include "tools/open-edges.h"
#include "tools/select-tool.h"
#include "tools/snapping.h"
#include "tools/soft.h"
#include "view/pictures.h"
#include "view/screen-path.h"

/* With more whole objects selected than this, their nets would only bury them. */
#define MOST_NETS 12
/* Beyond this, only plain squares are painted fast enough. */
#define MOST_SHAPED_NODES 1000
/* Of an object with more points, an even share is shown. */
#define MOST_CLOUD_MARKERS 20000

static const BtWireStyles faint = {BT_STYLE_LOCKED, BT_STYLE_LOCKED, BT_STYLE_GRID_MAJOR};

/* A wall or a trim that fails would otherwise leave nothing to see of the surfaces that it has replaced. */
static void add_replaced(const BtEditor *editor, const BtObject *failed, const BtProjection *projection,
                         BtDisplayList *list)
{
    for (int k = 0; k < failed->n_inputs; k++) {
        const BtItem *input = bt_scene_find(editor->scene, failed->inputs[k]);
        if (input->hidden)
            bt_wires_add(editor->wires, list, input->result, faint, projection);
    }
}

void bt_depict_wires(const BtEditor *editor, const BtProjection *projection, bool shaded, BtDisplayList *list)
{
    static const BtWireStyles plain = {BT_STYLE_CURVE, BT_STYLE_EDGE, BT_STYLE_ISOCURVE};
    static const BtWireStyles selected = {BT_STYLE_SELECTED, BT_STYLE_SELECTED, BT_STYLE_SELECTED_ISOCURVE};
    bt_pictures_add(editor->bitmaps, list, editor->scene);
    BtRect screen = {{0, 0}, {projection->width, projection->height}};
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < editor->scene->n_items; i++) {
            const BtItem *item = &editor->scene->items[i];
            bool is_selected = bt_selection_covers(editor->selection, editor->scene, item->result->object);
            BtBox hull = item->result->hull;
            bool buried = shaded && item->material->maps[BT_MAP_DISPLACEMENT] && item->result->n_shapes > 0 &&
                          item->result->shapes[0].surface;
            if (item->hidden || buried || is_selected != pass ||
                !(bt_box_is_empty(hull) || bt_screen_box_may_show(projection, hull, screen)))
                continue;
            if (item->result->failure)
                add_replaced(editor, item->result->object, projection, list);
            BtWireStyles unselected = item->locked ? faint : plain;
            bt_wires_add(editor->wires, list, item->result, is_selected ? selected : unselected, projection);
        }
    }
}

/* NULL unless the object's points can be dragged. */
static const BtResult *editable(const BtEditor *editor, const BtSelection *sources, const char *id)
{
    const BtItem *item = bt_scene_find(editor->scene, id);
    return item && (!item->hidden || bt_selection_find(sources, id)) && !item->locked && item->result->handles
               ? item->result
               : NULL;
}

void bt_depict_point(const BtResult *result, const BtNodes *nodes, int point, BtStyle style,
                     BtDisplayList *list)
{
    static const BtMarkerShape shapes[] = {[BT_NODE_CORNER] = BT_MARKER_DIAMOND,
                                           [BT_NODE_SMOOTH] = BT_MARKER_SQUARE,
                                           [BT_NODE_SYMMETRIC] = BT_MARKER_DOTTED_SQUARE};
    const BtVec3 *points = bt_value_vectors(result->handles);
    if (point < 0 || point >= result->handles->count || bt_nodes_is_retracted(nodes, points, point))
        return;
    if (nodes->count == 0 || nodes->count > MOST_SHAPED_NODES)
        bt_display_list_add_marker(list, style, points[point]);
    else if (point % nodes->degree == 0)
        bt_display_list_add_shaped_marker(list, style, shapes[bt_nodes_kind(nodes, point / nodes->degree)],
                                          points[point]);
    else
        bt_display_list_add_shaped_marker(list, style, BT_MARKER_CIRCLE, points[point]);
}

static void add_points(BtDisplayList *list, const BtResult *result)
{
    BtNodes nodes = bt_nodes_of(result->object);
    int step = bt_result_points(result) ? 1 + result->handles->count / MOST_CLOUD_MARKERS : 1;
    for (int i = 0; result->handles && i < result->handles->count; i += step)
        bt_depict_point(result, &nodes, i, BT_STYLE_POINT, list);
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

static void add_selected_points(const BtEditor *editor, const BtSelection *sources, BtDisplayList *list)
{
    for (int i = 0; i < bt_selection_count(editor->selection); i++) {
        const BtSelected *selected = bt_selection_get(editor->selection, i);
        const BtResult *result = editable(editor, sources, selected->id);
        if (!result)
            continue;
        BtNodes nodes = bt_nodes_of(result->object);
        for (guint k = 0; k < selected->points->len; k++)
            bt_depict_point(result, &nodes, bt_selected_point(selected, k), BT_STYLE_POINT_SELECTED, list);
    }
}

/* What a click would select: the object, or all of its group. */
static void add_hovered_wires(const BtEditor *editor, const BtResult *result, int point,
                              const BtProjection *projection, BtDisplayList *list)
{
    static const BtWireStyles hovered = {BT_STYLE_HOVERED, BT_STYLE_HOVERED, BT_STYLE_HOVERED_ISOCURVE};
    const BtScene *scene = editor->scene;
    const BtObject *unit = bt_selection_unit(editor->selection, scene, result->object);
    /* They would cover the stripes or the map that is being read. */
    if (bt_selection_find(editor->selection, unit->id) ||
        (bt_channel_is_gauge(editor->views.display.channel) && result->n_shapes > 0 &&
         result->shapes->surface))
        return;
    if (point >= 0 || unit == result->object) {
        bt_wires_add(editor->wires, list, result, hovered, projection);
        return;
    }
    g_autoptr(BtSelection) group = bt_selection_new();
    bt_selection_add(group, unit->id);
    for (int i = 0; i < scene->n_items; i++)
        if (!scene->items[i].hidden && bt_selection_covers(group, scene, scene->items[i].result->object))
            bt_wires_add(editor->wires, list, scene->items[i].result, hovered, projection);
}

void bt_depict_hover(const BtEditor *editor, const char *id, int point, const BtProjection *projection,
                     BtDisplayList *list)
{
    const BtItem *item = bt_scene_find(editor->scene, id);
    if (item)
        add_hovered_wires(editor, item->result, point, projection, list);
    g_autoptr(BtSelection) sources = bt_selection_sources(editor->selection, editor->scene);
    const BtResult *result = editable(editor, sources, id);
    if (!result)
        return;
    if (!(bt_selection_find(editor->selection, id) || bt_selection_find(sources, id)) ||
        !shows_nets(editor->selection)) {
        bt_depict_handles(result, list);
        add_selected_points(editor, sources, list);
    }
    BtNodes nodes = bt_nodes_of(result->object);
    bt_depict_point(result, &nodes, point, BT_STYLE_POINT_HOVERED, list);
    if (bt_selection_has_point(editor->selection, id, point))
        bt_depict_point(result, &nodes, point, BT_STYLE_POINT_SELECTED, list);
}

static void add_governed(const BtResult *result, BtHeldRows governed, BtDisplayList *list)
{
    bt_wires_add_net(list, result);
    for (int i = 0; i < result->handles->count; i++)
        bt_display_list_add_marker(
            list, bt_rows_hold_point(governed, result, i) ? BT_STYLE_POINT_LOCKED : BT_STYLE_POINT,
            bt_value_vectors(result->handles)[i]);
}

/* Their curves are drawn over the surfaces that they lie in, and even where they are hidden. */
static void add_sources(const BtEditor *editor, const BtSelection *sources, BtDisplayList *list)
{
    for (int i = 0; i < bt_selection_count(sources); i++) {
        const char *id = bt_selection_get(sources, i)->id;
        const BtItem *item = bt_scene_find(editor->scene, id);
        const BtResult *result = item->result;
        BtHeldRows governed = bt_governed_rows(editor->scene, item);
        if (memcmp(&governed, &(BtHeldRows){0}, sizeof governed) != 0) {
            add_governed(result, governed, list);
            continue;
        }
        if (result->n_shapes == 1 && result->shapes[0].curve)
            bt_display_list_add_curve(
                list, bt_selection_find(editor->selection, id) ? BT_STYLE_SELECTED : BT_STYLE_CURVE,
                result->shapes[0].curve);
        bt_depict_handles(result, list);
    }
}

/* Objects of points have no wires. */
static void add_clouds(const BtScene *scene, BtDisplayList *list)
{
    for (const BtItem *item = scene->items; item < scene->items + scene->n_items; item++) {
        const BtValue *points = item->hidden ? NULL : bt_result_points(item->result);
        for (int i = 0; points && i < points->count; i += 1 + points->count / MOST_CLOUD_MARKERS)
            bt_display_list_add_marker(list, BT_STYLE_CLOUD, bt_value_vectors(points)[i]);
    }
}

void bt_depict_overlay(const BtEditor *editor, BtPane pane, const BtProjection *projection,
                       BtDisplayList *list)
{
    const BtSelection *selection = editor->selection;
    add_clouds(editor->scene, list);
    bt_open_edges_draw(editor, list);
    bt_directions_draw(editor, projection, list);
    bt_select_tool_draw_handles(editor->tool, pane, projection, list);
    g_autoptr(BtSelection) sources = bt_selection_sources(selection, editor->scene);
    if (shows_nets(selection))
        add_sources(editor, sources, list);
    /* Every net goes under every point. */
    for (int pass = 0; pass < 2 && shows_nets(selection); pass++) {
        for (int i = 0; i < bt_selection_count(selection); i++) {
            const char *id = bt_selection_get(selection, i)->id;
            const BtResult *result = editable(editor, sources, id);
            if (result && !bt_selection_find(sources, id))
                (pass == 0 ? bt_wires_add_net : add_points)(list, result);
        }
    }
    bt_soft_draw(editor, projection, list);
    add_selected_points(editor, sources, list);
    editor->tool->class->draw(editor->tool, pane, projection, list);
    bt_snap_draw(editor, list);
}
