#include "tools/depict.h"

#include "tools/directions.h"
#include "tools/governed.h"
#include "tools/grouping.h"
#include "tools/open-edges.h"
#include "tools/select-tool.h"
#include "tools/snapping.h"
#include "tools/soft.h"
#include "view/sieve.h"
#include "view/thin-net.h"

/* With more whole objects selected than this, their nets would only bury them. */
#define MOST_NETS 12
/* The same where points of them are selected. */
#define MOST_NETS_OF_POINTS 300
/* So many selected points of a thinned net get the lines to their true neighbours. */
#define MOST_ARMED_POINTS 100
/* Beyond this, only plain squares are painted fast enough. */
#define MOST_SHAPED_NODES 1000
/* Of an object with more points, an even share is shown. */
#define MOST_CLOUD_MARKERS 20000

/* NULL unless the object's points can be dragged. */
static const BtResult *editable(const BtEditor *editor, const char *id)
{
    int index = bt_document_find(editor->scene->document, id);
    if (index < 0)
        return NULL;
    const BtItem *item = &editor->scene->items[index];
    bool shows = !item->hidden || bt_editor_notes(editor)->items[index].is_source;
    return shows && !item->locked && item->result->handles ? item->result : NULL;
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

static bool is_thinned(const BtResult *result)
{
    return result->object->type->plain && result->handles && result->handles->count > BT_FEW_POINTS;
}

static void add_points(BtDisplayList *list, const BtResult *result)
{
    BtNodes nodes = bt_nodes_of(result->object);
    int step = result->handles ? 1 + result->handles->count / MOST_CLOUD_MARKERS : 1;
    for (int i = 0; result->handles && i < result->handles->count; i += step)
        bt_depict_point(result, &nodes, i, BT_STYLE_POINT, list);
}

void bt_depict_handles(const BtEditor *editor, const BtResult *result, const BtProjection *projection,
                       BtDisplayList *list)
{
    if (!is_thinned(result)) {
        bt_wires_add_net(list, result);
        add_points(list, result);
        return;
    }
    g_autoptr(GArray) points = bt_thin_net(editor->finder, result, projection, list);
    const BtSelected *selected = bt_selection_find(editor->selection, result->object->id);
    for (guint k = 0; selected && selected->points->len <= MOST_ARMED_POINTS && k < selected->points->len;
         k++)
        if (bt_selected_point(selected, k) < result->handles->count)
            bt_net_add_arms(result, bt_selected_point(selected, k), list);
    BtNodes nodes = bt_nodes_of(result->object);
    for (guint k = 0; k < points->len; k++)
        bt_depict_point(result, &nodes, g_array_index(points, int, k), BT_STYLE_POINT, list);
}

static bool shows_nets(const BtSelection *selection)
{
    return bt_selection_count(selection) <= (selection->n_points > 0 ? MOST_NETS_OF_POINTS : MOST_NETS);
}

static void add_selected_of(const BtResult *result, const BtSelected *selected, BtSieve *sieve,
                            BtDisplayList *list)
{
    BtNodes nodes = bt_nodes_of(result->object);
    for (guint k = 0; k < selected->points->len; k++) {
        int point = bt_selected_point(selected, k);
        if (point < result->handles->count &&
            (!sieve || bt_sieve_passes(sieve, bt_value_vectors(result->handles)[point])))
            bt_depict_point(result, &nodes, point, BT_STYLE_POINT_SELECTED, list);
    }
}

/* Of the object `only`, or with NULL of all. */
static void add_selected_points(const BtEditor *editor, const char *only, const BtProjection *projection,
                                BtDisplayList *list)
{
    const BtSelection *selection = editor->selection;
    g_auto(BtSieve) sieve = selection->n_points > BT_FEW_POINTS ? bt_sieve(projection) : (BtSieve){0};
    int count = selection->n_points == 0 ? 0 : only ? 1 : bt_selection_count(selection);
    for (int i = 0; i < count; i++) {
        const BtSelected *selected =
            only ? bt_selection_find(selection, only) : bt_selection_get(selection, i);
        const BtResult *result = selected ? editable(editor, selected->id) : NULL;
        if (result)
            add_selected_of(result, selected, sieve.is_taken ? &sieve : NULL, list);
    }
}

/* Going through them all again would make hovering slow. */
static void add_sieved_points(const BtEditor *editor, BtPane pane, const BtProjection *projection,
                              BtDisplayList *list)
{
    BtSievedPoints *sieved = &editor->notes->sieved[pane];
    if (!sieved->markers || !bt_projection_equal(&sieved->projection, projection)) {
        g_clear_pointer(&sieved->markers, bt_display_list_free);
        *sieved = (BtSievedPoints){*projection, bt_display_list_new()};
        add_selected_points(editor, NULL, projection, sieved->markers);
    }
    for (guint i = 0; i < sieved->markers->points->len; i++)
        bt_display_list_add_marker(list, BT_STYLE_POINT_SELECTED,
                                   g_array_index(sieved->markers->points, BtVec3, i));
}

/* What a click would select: the object, or all of its group. */
static void add_hovered_wires(const BtEditor *editor, const BtResult *result, int point,
                              const BtProjection *projection, BtDisplayList *list)
{
    static const BtWireStyles hovered = {BT_STYLE_HOVERED, BT_STYLE_HOVERED, BT_STYLE_HOVERED_ISOCURVE, true};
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
    /* Its net shows well enough which it is, and its wires are long to paint. */
    if (item && !(point >= 0 && is_thinned(item->result)))
        add_hovered_wires(editor, item->result, point, projection, list);
    const BtSelection *sources = bt_editor_notes(editor)->sources;
    const BtResult *result = editable(editor, id);
    if (!result)
        return;
    if (!(bt_selection_find(editor->selection, id) || bt_selection_find(sources, id)) ||
        !shows_nets(editor->selection)) {
        bt_depict_handles(editor, result, projection, list);
        add_selected_points(editor, editor->selection->n_points > BT_FEW_POINTS ? id : NULL, projection,
                            list);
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
static void add_sources(const BtEditor *editor, const BtSelection *sources, const BtProjection *projection,
                        BtDisplayList *list)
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
        bt_depict_handles(editor, result, projection, list);
    }
}

/* Objects of points have no wires. */
static void add_clouds(const BtEditor *editor, BtDisplayList *list)
{
    const GArray *clouds = bt_editor_notes(editor)->clouds;
    for (guint k = 0; k < clouds->len; k++) {
        const BtValue *points = editor->scene->items[g_array_index(clouds, int, k)].result->handles;
        for (int i = 0; i < points->count; i += 1 + points->count / MOST_CLOUD_MARKERS)
            bt_display_list_add_marker(list, BT_STYLE_CLOUD, bt_value_vectors(points)[i]);
    }
}

void bt_depict_overlay(const BtEditor *editor, BtPane pane, const BtProjection *projection,
                       BtDisplayList *list)
{
    const BtSelection *selection = editor->selection;
    add_clouds(editor, list);
    bt_open_edges_draw(editor, list);
    bt_directions_draw(editor, projection, list);
    bt_select_tool_draw_handles(editor->tool, pane, projection, list);
    const BtSelection *sources = bt_editor_notes(editor)->sources;
    if (shows_nets(selection))
        add_sources(editor, sources, projection, list);
    /* Every net goes under every point. */
    for (int pass = 0; pass < 2 && shows_nets(selection); pass++) {
        for (int i = 0; i < bt_selection_count(selection); i++) {
            const char *id = bt_selection_get(selection, i)->id;
            const BtResult *result = editable(editor, id);
            if (!result || bt_selection_find(sources, id))
                continue;
            if (!is_thinned(result))
                (pass == 0 ? bt_wires_add_net : add_points)(list, result);
            else if (pass == 1)
                bt_depict_handles(editor, result, projection, list);
        }
    }
    bt_soft_draw(editor, projection, list);
    if (selection->n_points > BT_FEW_POINTS)
        add_sieved_points(editor, pane, projection, list);
    else
        add_selected_points(editor, NULL, projection, list);
    editor->tool->class->draw(editor->tool, pane, projection, list);
    bt_snap_draw(editor, list);
}
