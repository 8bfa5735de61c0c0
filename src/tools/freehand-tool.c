/* Drawing freehand: each stroke becomes a curve of few points. */
#include <glib/gi18n-lib.h>

#include "geom/number.h"
#include "geom/stroke.h"
#include "tools/sketch.h"
#include "tools/snapping.h"
#include "view/pick.h"

typedef struct {
    BtStrokeReport report;
    int n_points;
} Fitted;

/* A stroke's samples are smooth points of the sketch; typed points are corners. */
typedef struct {
    BtSketch sketch;
    double pixel;  /* its size where the stroke began */
    Fitted fitted; /* by the latest call */
    /* The last stroke, which a change of smoothing fits again while nothing else has happened. */
    struct {
        GArray *points;
        BtCurveEnd end;
        bool closes;
        BtDocument *document; /* that it made */
        Fitted fitted;
    } last;
} FreehandTool;

static void forget_last(FreehandTool *self)
{
    g_clear_pointer(&self->last.points, g_array_unref);
    g_clear_pointer(&self->last.end.id, g_free);
    g_clear_pointer(&self->last.document, bt_document_unref);
}

static bool last_stands(const FreehandTool *self)
{
    return !self->sketch.tool.busy && self->last.document == self->sketch.tool.editor->committed->document;
}

static BtCurve *fit(FreehandTool *self, const GArray *points)
{
    const BtSketch *sketch = &self->sketch;
    int count = (int)points->len + sketch->closes;
    g_autofree BtVec3 *places = g_new(BtVec3, count);
    g_autofree bool *pinned = g_new0(bool, count);
    BtBox box = bt_box_empty();
    for (int i = 0; i < count; i++) {
        bool placed = i < (int)points->len;
        places[i] = placed ? bt_sketch_point(points, i)->at : bt_sketch_home(sketch);
        pinned[i] = placed && bt_sketch_point(points, i)->kind == BT_NODE_CORNER;
        box = bt_box_union(box, (BtBox){places[i], places[i]});
    }
    /* Points that were all typed have no pixels; they are taken to fill a pane. */
    double pixel = self->pixel > 0 ? self->pixel : bt_vec3_distance(box.min, box.max) / 1000;
    BtStroke stroke = {places, pinned, count, pixel * bt_record_number(sketch->tool.options, "smoothing"),
                       .may_be_periodic = !sketch->end.id && !pinned[count - 2]};
    return stroke.tolerance > 0 ? bt_stroke_fit(&stroke, &self->fitted.report, NULL) : NULL;
}

static bool make_call(BtSketch *sketch, const GArray *points, BtOpCall *call)
{
    FreehandTool *self = (FreehandTool *)sketch;
    g_autoptr(BtCurve) curve = sketch->stroking ? NULL : fit(self, points);
    if (!curve)
        return false;
    const BtBasis *basis = &curve->basis;
    self->fitted.n_points = basis->count;
    if (sketch->end.id) {
        *call = bt_sketch_continue_call(sketch);
        bt_record_take(call->args, "points",
                       bt_value_new_vectors(curve->points + 1, basis->count - 1 - sketch->closes));
        bt_record_take(call->args, "knots", bt_value_new_numbers(basis->knots, bt_basis_n_knots(basis)));
    } else {
        *call = bt_op_call("curve", NULL);
        bt_fields_set_curve(call->args, curve);
    }
    return true;
}

static void keep_stroke(FreehandTool *self)
{
    BtSketch *sketch = &self->sketch;
    BtEditor *editor = sketch->tool.editor;
    g_autoptr(BtDocument) before = bt_document_ref(editor->committed->document);
    forget_last(self);
    self->last.points = g_array_copy(sketch->points);
    self->last.end = sketch->end;
    self->last.end.id = g_strdup(sketch->end.id);
    self->last.closes = sketch->closes;
    bt_sketch_complete(sketch);
    self->last.fitted = self->fitted;
    if (editor->committed->document != before)
        self->last.document = bt_document_ref(editor->committed->document);
    bt_editor_changed(editor, BT_CHANGED_OVERLAY);
}

static void options_changed(BtTool *tool)
{
    FreehandTool *self = (FreehandTool *)tool;
    BtSketch *sketch = &self->sketch;
    if (!last_stands(self)) {
        bt_sketch_update(tool);
        return;
    }
    bt_editor_undo(tool->editor);
    g_array_append_vals(sketch->points, self->last.points->data, self->last.points->len);
    sketch->end = self->last.end;
    self->last.end.id = NULL;
    sketch->closes = self->last.closes;
    keep_stroke(self);
}

static double pixel_at(const BtPointer *pointer, BtVec3 place)
{
    return bt_projection_pixel_size(&pointer->projection, bt_projection_depth(&pointer->projection, place));
}

static void press(BtTool *tool, const BtPointer *pointer)
{
    FreehandTool *self = (FreehandTool *)tool;
    BtSketch *sketch = &self->sketch;
    sketch->stroking = false;
    g_string_truncate(sketch->typed, 0);
    bt_sketch_motion(tool, pointer);
    if (sketch->has_next && !bt_sketch_place(sketch))
        return;
    if (bt_sketch_count(sketch) > 0) {
        self->pixel = pixel_at(pointer, bt_sketch_last(sketch)->at);
        sketch->stroking = true;
        bt_sketch_update(tool);
    }
}

static void add_sample(BtSketch *sketch, BtVec3 place)
{
    BtSketchPoint sample = {place, place, place, BT_NODE_SMOOTH};
    g_array_append_val(sketch->points, sample);
}

/* A scribble that never got away from its start closes nothing. */
static bool has_come_home(const FreehandTool *self, BtVec3 place)
{
    const BtSketch *sketch = &self->sketch;
    BtVec3 home = bt_sketch_home(sketch);
    if (bt_vec3_distance(place, home) > BT_POINT_REACH * self->pixel)
        return false;
    for (int i = 0; i < bt_sketch_count(sketch); i++)
        if (bt_vec3_distance(bt_sketch_point(sketch->points, i)->at, home) > 3 * BT_POINT_REACH * self->pixel)
            return true;
    return false;
}

static void motion(BtTool *tool, const BtPointer *pointer)
{
    FreehandTool *self = (FreehandTool *)tool;
    BtSketch *sketch = &self->sketch;
    BtVec3 place;
    if (!sketch->stroking) {
        bt_sketch_motion(tool, pointer);
    } else if (bt_pointer_place_at(pointer, bt_sketch_last(sketch)->at, &place)) {
        /* The start may have snapped away from the pointer, which would leave a hook. */
        double gap = bt_sketch_last(sketch)->kind == BT_NODE_CORNER ? BT_POINT_REACH : 1;
        if (bt_vec3_distance(place, bt_sketch_last(sketch)->at) >= gap * self->pixel)
            add_sample(sketch, place);
        sketch->aim = bt_sketch_home(sketch);
        sketch->has_aim = sketch->aim_closes = has_come_home(self, place);
        bt_sketch_update(tool);
    }
}

static void release(BtTool *tool, const BtPointer *pointer)
{
    FreehandTool *self = (FreehandTool *)tool;
    BtSketch *sketch = &self->sketch;
    if (!sketch->stroking)
        return;
    motion(tool, pointer);
    sketch->stroking = false;
    BtVec3 end = bt_sketch_home(sketch), last = bt_sketch_last(sketch)->at;
    BtPointer unstepped = *pointer;
    unstepped.shift = false;
    if (bt_sketch_last(sketch)->kind == BT_NODE_SMOOTH &&
        (sketch->closes || bt_snap_place(tool->editor, &unstepped, &last, &end))) {
        /* Likewise the end: it takes the place of the samples round it. */
        double reach = 2 * bt_vec3_distance(end, last);
        while (bt_sketch_last(sketch)->kind == BT_NODE_SMOOTH &&
               bt_vec3_distance(bt_sketch_last(sketch)->at, end) <= reach)
            g_array_set_size(sketch->points, sketch->points->len - 1);
        if (!sketch->closes)
            add_sample(sketch, end);
    }
    keep_stroke(self);
}

static void add_stroke(const GArray *points, BtStyle style, BtDisplayList *list)
{
    g_autoptr(BtValue) places = bt_sketch_places(points, 0);
    if (points->len > 1)
        bt_display_list_add_polyline(list, style, bt_value_vectors(places), places->count);
}

static char *report_text(const FreehandTool *self)
{
    g_autofree char *deviation =
        bt_sketch_length_text(&self->sketch, bt_number_round(self->last.fitted.report.deviation, 2));
    return g_strdup_printf(_("%d points, within %s of the stroke"), self->last.fitted.n_points, deviation);
}

static BtVec3 top_of(const BtSketch *sketch, const GArray *points)
{
    BtVec3 top = bt_sketch_point(points, 0)->at;
    for (guint i = 1; i < points->len; i++)
        if (bt_sketch_flatten(sketch, bt_vec3_sub(bt_sketch_point(points, (int)i)->at, top)).y > 0)
            top = bt_sketch_point(points, (int)i)->at;
    return top;
}

static void draw(const BtSketch *sketch, BtDisplayList *list)
{
    const FreehandTool *self = (const FreehandTool *)sketch;
    if (sketch->stroking) {
        add_stroke(sketch->points, BT_STYLE_CURVE, list);
    } else if (last_stands(self)) {
        g_autofree char *report = report_text(self);
        add_stroke(self->last.points, BT_STYLE_HOVERED_ISOCURVE, list);
        bt_display_list_add_label(list, BT_STYLE_GUIDE, top_of(sketch, self->last.points), report);
    }
    if (bt_sketch_count(sketch) > 0)
        bt_display_list_add_marker(list, BT_STYLE_POINT, bt_sketch_point(sketch->points, 0)->at);
}

static const char *prompt(const BtSketch *sketch)
{
    const FreehandTool *self = (const FreehandTool *)sketch;
    if (sketch->stroking)
        return sketch->closes ? _("Release to close the curve")
                              : _("Release to finish · Come back to the start to close · Esc cancels");
    if (bt_sketch_count(sketch) > 0)
        return _(
            "Drag to go on freehand, or type x,y or @length<angle for a straight stretch · Enter finishes");
    if (!last_stands(self))
        return _("Drag to draw, or type x,y and Enter to start at an exact point · Esc leaves the tool");
    g_autofree char *report = report_text(self);
    g_string_printf(sketch->hint, _("%s · Changing Smoothing fits it again · Drag to draw another"), report);
    return sketch->hint->str;
}

static void init(BtTool *tool)
{
    static const BtSketchKind kind = {.least_to_close = 3,
                                      .stays = true,
                                      .make_call = make_call,
                                      .prompt = prompt,
                                      .continues = bt_curve_takes_cubics,
                                      .draw = draw};
    bt_sketch_init(tool, &kind);
}

static void clear(BtTool *tool)
{
    forget_last((FreehandTool *)tool);
    bt_sketch_clear(tool);
}

static const BtParam params[] = {
    {"smoothing", N_("Smoothing"),
     N_("How many pixels the curve may stray from the stroke; more gives fewer points"), BT_ELEMENT_NUMBER,
     .fallback = {3}, .range = BT_RANGE_BETWEEN, .min = 0.5, .max = 30},
};
static const BtSchema options = BT_SCHEMA(NULL, params);

const BtToolClass bt_freehand_tool = {
    .name = "freehand",
    .label = N_("Draw Freehand"),
    .help = N_("Drag a stroke, which becomes a smooth curve of few points and keeps its corners"),
    .icon = "bt-freehand-symbolic",
    .key = "f",
    .options = &options,
    .size = sizeof(FreehandTool),
    .init = init,
    .clear = clear,
    .press = press,
    .motion = motion,
    .release = release,
    .options_changed = options_changed,
    BT_SKETCH_KEY_METHODS,
};
