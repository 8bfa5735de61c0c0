#include "tools/net-selection.h"

#include "geom/neighbour.h"
#include "geom/net.h"
#include "ops/moves.h"
#include "ops/net-lines.h"
#include "tools/baking-offer.h"
#include "tools/commands.h"
#include "view/pick.h"
#include "view/screen-path.h"

#define MOST_AROUND 9

static const BtResult *result_of(const BtEditor *editor, const char *id)
{
    return bt_scene_find(editor->committed, id)->result;
}

const BtSurface *bt_editor_only_surface(const BtEditor *editor)
{
    if (bt_selection_count(editor->selection) != 1)
        return NULL;
    return bt_result_plain_surface(result_of(editor, bt_selection_get(editor->selection, 0)->id));
}

bool bt_editor_edits_net(const BtEditor *editor)
{
    for (int i = 0; i < bt_selection_count(editor->selection); i++) {
        const BtSelected *selected = bt_selection_get(editor->selection, i);
        if (selected->points->len > 0 && bt_result_plain_surface(result_of(editor, selected->id)))
            return true;
    }
    return false;
}

bool bt_editor_require_points(BtEditor *editor)
{
    for (int i = 0; i < bt_selection_count(editor->selection); i++) {
        const BtItem *item = bt_scene_find(editor->committed, bt_selection_get(editor->selection, i)->id);
        if (item->result->handles && !item->hidden && !item->locked)
            return true;
    }
    if (!bt_editor_offer_baking(editor, NULL))
        bt_editor_say(editor, _("Select a surface or a curve first"));
    return false;
}

static void add_lines(BtSelection *selection, const BtResult *result, BtDirection fixed, const GArray *points)
{
    BtBasis net[2];
    bt_result_net_size(result, net);
    g_autofree bool *wanted = g_new0(bool, net[fixed].count);
    for (guint k = 0; k < points->len; k++)
        wanted[bt_net_line_of(net, fixed, g_array_index(points, int, k))] = true;
    for (int point = 0; point < result->handles->count; point++)
        if (wanted[bt_net_line_of(net, fixed, point)])
            bt_selection_add_point(selection, result->object->id, point);
}

void bt_editor_select_lines(BtEditor *editor, BtDirection fixed)
{
    bt_editor_finish_tool(editor);
    if (!bt_editor_edits_net(editor)) {
        if (!bt_editor_offer_baking(editor, NULL))
            bt_editor_say(editor,
                          _("Select a control point of a surface first, or double-click a line of its net"));
        return;
    }
    BtSelection *lines = bt_selection_objects(editor->selection);
    for (int i = 0; i < bt_selection_count(editor->selection); i++) {
        const BtSelected *selected = bt_selection_get(editor->selection, i);
        const BtResult *result = result_of(editor, selected->id);
        if (bt_result_plain_surface(result))
            add_lines(lines, result, fixed, selected->points);
    }
    bt_editor_choose(editor, lines);
}

/* The point itself and those next to it, diagonally too. Returns their number. */
static int points_around(const BtResult *result, int point, int around[MOST_AROUND])
{
    BtBasis net[2];
    bt_result_net_size(result, net);
    int count = 0;
    for (int k = 0; k < MOST_AROUND; k++) {
        int row = bt_basis_neighbour(&net[BT_U], bt_net_line_of(net, BT_U, point), k / 3 - 1);
        int column = bt_basis_neighbour(&net[BT_V], bt_net_line_of(net, BT_V, point), k % 3 - 1);
        if (row >= 0 && column >= 0)
            around[count++] = bt_net_index(net, BT_U, row, column);
    }
    return count;
}

/* Points that are welded look like one, and count as one. NULL, after telling the user, if there are none. */
static BtSelection *welded_selection(BtEditor *editor)
{
    bt_editor_finish_tool(editor);
    if (editor->selection->n_points == 0) {
        bt_editor_say(editor, _("Select some control points first"));
        return NULL;
    }
    BtSelection *welded = bt_selection_copy(editor->selection);
    bt_editor_weld(editor, welded);
    return welded;
}

/* Adds to `found` the points round the selected ones or, for `rim`, the selected ones beside any that is not.
 */
static void look_around(const BtEditor *editor, const BtSelection *selection, bool rim, BtSelection *found)
{
    g_autoptr(GArray) refs = bt_selection_point_refs(selection, editor->committed);
    for (guint i = 0; i < refs->len; i++) {
        BtPointRef ref = g_array_index(refs, BtPointRef, i);
        const BtResult *result = editor->committed->items[ref.item].result;
        const char *id = result->object->id;
        int around[MOST_AROUND];
        for (int k = points_around(result, ref.point, around); k-- > 0;)
            if (!bt_selection_has_point(selection, id, around[k]))
                bt_selection_add_point(found, id, rim ? ref.point : around[k]);
    }
}

/* The points of `all` that are not in `but`. */
static BtSelection *difference(const BtSelection *all, const BtSelection *but)
{
    BtSelection *left = bt_selection_objects(all);
    for (int i = 0; i < bt_selection_count(all); i++) {
        const BtSelected *selected = bt_selection_get(all, i);
        for (guint k = 0; k < selected->points->len; k++)
            if (!bt_selection_has_point(but, selected->id, bt_selected_point(selected, k)))
                bt_selection_add_point(left, selected->id, bt_selected_point(selected, k));
    }
    return left;
}

void bt_editor_grow_selection(BtEditor *editor)
{
    g_autoptr(BtSelection) welded = welded_selection(editor);
    if (!welded)
        return;
    BtSelection *grown = bt_selection_copy(welded);
    look_around(editor, welded, false, grown);
    bt_editor_choose(editor, grown);
}

void bt_editor_shrink_selection(BtEditor *editor)
{
    g_autoptr(BtSelection) welded = welded_selection(editor);
    if (!welded)
        return;
    g_autoptr(BtSelection) rim = bt_selection_new();
    look_around(editor, welded, true, rim);
    bt_editor_weld(editor, rim);
    bt_editor_choose(editor, difference(editor->selection, rim));
}

void bt_editor_invert_selection(BtEditor *editor)
{
    bt_editor_finish_tool(editor);
    if (editor->selection->n_points > 0) {
        g_autoptr(BtSelection) all = bt_editor_all_points(editor), welded = welded_selection(editor);
        bt_editor_choose(editor, difference(all, welded));
        return;
    }
    g_autoptr(BtSelection) before = bt_selection_copy(editor->selection);
    BtSelection *others = bt_editor_all_objects(editor);
    for (int i = 0; i < bt_selection_count(before); i++) {
        const BtObject *object = result_of(editor, bt_selection_get(before, i)->id)->object;
        while (object->parent)
            object = result_of(editor, object->parent)->object;
        bt_selection_remove(others, object->id);
    }
    bt_editor_choose(editor, others);
}

void bt_editor_select_every_point(BtEditor *editor)
{
    bt_editor_finish_tool(editor);
    g_autoptr(BtSelection) all = bt_editor_all_points(editor);
    if (all->n_points > 0 || bt_editor_require_points(editor))
        bt_editor_choose(editor, g_steal_pointer(&all));
}

typedef struct {
    BtPick pick; /* its point is the one that the nearest leg starts from */
    const BtResult *result;
    BtDirection fixed;
} NetLine;

static BtPick pick_leg(const BtPickQuery *query, const BtVec3 *points, int from, int to)
{
    BtVec2 ends[2];
    if (!bt_projection_to_pixel(query->projection, points[from], &ends[0]) ||
        !bt_projection_to_pixel(query->projection, points[to], &ends[1]))
        return bt_pick_miss();
    BtPick pick = {from, bt_segment_distance(ends[0], ends[1], query->pixel)};
    if (pick.distance > BT_LINE_REACH)
        return bt_pick_miss();
    double share = bt_vec2_distance(ends[0], query->pixel) / fmax(bt_vec2_distance(ends[0], ends[1]), 1);
    pick.depth =
        bt_projection_depth(query->projection, bt_vec3_lerp(points[from], points[to], fmin(share, 1)));
    /* The far side of the net shows too, but any line in front comes first. */
    pick.distance += pick.depth > query->farthest ? BT_LINE_REACH + 1 : 0;
    return pick;
}

static void find_net_line(const BtPickQuery *query, const BtResult *result, NetLine *best)
{
    const BtSurface *surface = bt_result_plain_surface(result);
    for (int point = 0; surface && point < bt_surface_n_points(surface); point++) {
        for (BtDirection fixed = BT_U; fixed <= BT_V; fixed++) {
            BtDirection way = bt_direction_other(fixed);
            int next =
                bt_basis_neighbour(&surface->basis[way], bt_net_line_of(surface->basis, way, point), 1);
            if (next < 0)
                continue;
            next = bt_net_index(surface->basis, way, next, bt_net_line_of(surface->basis, fixed, point));
            BtPick pick = pick_leg(query, surface->points, point, next);
            if (bt_pick_is_better(pick, best->pick))
                *best = (NetLine){pick, result, fixed};
        }
    }
}

static bool is_double_click(const BtDrag *click, const BtPointer *pointer)
{
    return pointer->clicks == 2 && click->before && click->start.pane == pointer->pane &&
           bt_vec2_distance(click->start.pixel, pointer->pixel) <= 2 * BT_DRAG_THRESHOLD;
}

static bool is_on_point_or_curve(const BtScene *scene, BtHit hit)
{
    if (hit.kind != BT_HIT_LINE || hit.item >= scene->n_items)
        return hit.kind == BT_HIT_POINT;
    const BtResult *result = scene->items[hit.item].result;
    return result->n_shapes > 0 && result->shapes[0].curve;
}

bool bt_editor_double_click_net(BtEditor *editor, const BtDrag *click, const BtPointer *pointer)
{
    const BtScene *scene = editor->committed;
    if (!is_double_click(click, pointer) || is_on_point_or_curve(scene, click->hit))
        return false;
    BtPickQuery query = {&click->start.projection, click->start.pixel,
                         bt_hit_farthest(editor, scene, &click->start), editor->finder};
    NetLine line = {bt_pick_miss()};
    /* The nets that showed: beside the surface, the first click has since cleared the selection. */
    for (int i = 0; i < scene->n_items; i++) {
        const BtItem *item = &scene->items[i];
        if (!item->hidden && !item->locked &&
            (i == click->hit.item || bt_selection_find(click->before, item->result->object->id)))
            find_net_line(&query, item->result, &line);
    }
    if (!line.result)
        return false;

    g_autoptr(BtSelection) selection = pointer->shift ? bt_selection_copy(click->before) : bt_selection_new();
    g_autoptr(GArray) start = g_array_append_val(g_array_new(FALSE, FALSE, sizeof(int)), line.pick.point);
    add_lines(selection, line.result, line.fixed, start);
    bt_editor_select(editor,
                     pointer->control ? difference(click->before, selection) : g_steal_pointer(&selection));
    return true;
}
