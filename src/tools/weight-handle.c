#include "tools/weight-handle.h"

#include <glib/gi18n-lib.h>

#include "geom/number.h"
#include "model/nodes.h"
#include "tools/backlog.h"
#include "tools/drag.h"

/* In pixels, to the right of the point. */
#define UNIT_WEIGHT_AT 64.0
#define PER_DOUBLING 16.0
#define NEAREST 20.0
#define FARTHEST 160.0
#define KNOB_REACH 7.0
#define DETENT 2.0

typedef struct {
    BtVec3 at;
    double weight;
} Weighted;

/* Beside a node it would pass for one more handle, so it shows there only once the curve has weights. */
static bool find_weighted(const BtSelection *selection, const BtScene *scene, Weighted *point)
{
    for (int i = 0; selection->n_points == 1 && i < bt_selection_count(selection); i++) {
        const BtSelected *selected = bt_selection_get(selection, i);
        const BtItem *item = selected->points->len > 0 ? bt_scene_find(scene, selected->id) : NULL;
        if (!item || !item->result->object->type->plain || item->result->n_shapes == 0)
            continue;
        const BtResult *result = item->result;
        const BtValue *weights = bt_record_value(result->object->fields, "weights");
        const BtCurve *curve = result->shapes[0].curve;
        int index = bt_selected_point(selected, 0);
        if ((curve && curve->basis.degree == 1) || (!weights && bt_nodes_of(result->object).count > 0) ||
            index >= result->handles->count)
            return false;
        *point = (Weighted){bt_value_vectors(result->handles)[index], weights ? weights->numbers[index] : 1};
        return true;
    }
    return false;
}

static double offset_of(double weight)
{
    return fmin(fmax(UNIT_WEIGHT_AT + PER_DOUBLING * log2(weight), NEAREST), FARTHEST);
}

/* Near the pane's right side the slider runs to the left. */
static double side_of(const BtProjection *projection, BtVec3 at)
{
    BtVec2 pixel;
    return bt_projection_to_pixel(projection, at, &pixel) && pixel.x > projection->width - 2 * UNIT_WEIGHT_AT
               ? -1
               : 1;
}

static BtVec3 beside(const BtProjection *projection, BtVec3 at, double along, double up)
{
    double size = bt_projection_pixel_size(projection, bt_projection_depth(projection, at));
    BtVec3 level = bt_vec3_add_scaled(at, projection->right, side_of(projection, at) * along * size);
    return bt_vec3_add_scaled(level, projection->up, up * size);
}

bool bt_weight_handle_is_at(const BtEditor *editor, const BtPointer *pointer)
{
    const BtProjection *projection = &pointer->projection;
    Weighted point;
    BtVec2 knob;
    return find_weighted(editor->selection, editor->scene, &point) &&
           bt_projection_to_pixel(projection, beside(projection, point.at, offset_of(point.weight), 0),
                                  &knob) &&
           bt_vec2_distance(knob, pointer->pixel) <= KNOB_REACH;
}

void bt_weight_handle_draw(const BtEditor *editor, const BtProjection *projection, bool hovered,
                           BtDisplayList *list)
{
    Weighted point;
    if (!find_weighted(editor->selection, editor->scene, &point))
        return;
    BtVec3 knob = beside(projection, point.at, offset_of(point.weight), 0);
    bt_display_list_add_line(list, BT_STYLE_WEIGHT, beside(projection, point.at, 10, 0), knob);
    if (hovered)
        bt_display_list_add_line(list, BT_STYLE_WEIGHT, beside(projection, point.at, UNIT_WEIGHT_AT, -4),
                                 beside(projection, point.at, UNIT_WEIGHT_AT, 4));
    bt_display_list_add_shaped_marker(list, hovered ? BT_STYLE_HANDLE_HOVERED : BT_STYLE_WEIGHT,
                                      BT_MARKER_CIRCLE, knob);
    g_autofree char *text = g_strdup_printf(_("weight %s"), bt_number_rounded(point.weight, 3).text);
    bt_display_list_add_label(list, BT_STYLE_WEIGHT,
                              beside(projection, point.at, offset_of(point.weight) - 24, 0), text);
}

static void begin(BtDrag *drag)
{
    drag->call = bt_op_call("place-points", drag->editor->selection);
    bt_op_call_set_number(&drag->call, "weld", drag->editor->weld);
}

static void update(BtDrag *drag)
{
    Weighted point;
    if (!find_weighted(drag->before, drag->editor->committed, &point))
        return;
    double moved = side_of(&drag->start.projection, point.at) * (drag->now.pixel.x - drag->start.pixel.x);
    double doublings = fmin(fmax(log2(point.weight) + moved / PER_DOUBLING, -20), 20);
    double weight = fabs(doublings) * PER_DOUBLING <= DETENT ? 1 : exp2(doublings);
    bt_op_call_set_number(&drag->call, "weight", bt_number_round(weight, 2));
    bt_editor_preview_soon(drag->editor, &drag->call);
}

static void draw(const BtDrag *drag, G_GNUC_UNUSED BtPane pane, const BtProjection *projection,
                 BtDisplayList *list)
{
    bt_weight_handle_draw(drag->editor, projection, true, list);
}

static const char *hint(G_GNUC_UNUSED const BtDrag *drag)
{
    return _("Away from the point pulls harder, towards it less · Esc cancels");
}

const BtDragClass bt_weight_drag = {begin, update, draw, hint};
