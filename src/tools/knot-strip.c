#include "tools/knot-strip.h"

#include <glib/gi18n-lib.h>

#include "geom/knots.h"
#include "tools/backlog.h"
#include "tools/knot-tool.h"
#include "tools/tool.h"

#define REACH 7.0 /* in pixels, as are the next three */
#define MERGE_REACH 5.0
#define CLICK_SLACK 3.0
#define GAP 2.0
#define NUDGES_IN_DOMAIN 100

BtKnotStrip bt_knot_strip(BtEditor *editor)
{
    return (BtKnotStrip){editor, {BT_U, NAN}, {BT_U, NAN}, .dragged_to = NAN};
}

const BtResult *bt_knot_strip_result(const BtKnotStrip *strip, const BtScene *scene)
{
    const BtSelection *selection = strip->editor->selection;
    if (bt_selection_count(selection) != 1 || !bt_editor_is_selecting(strip->editor))
        return NULL;
    const BtItem *item = bt_scene_find(scene, bt_selection_get(selection, 0)->id);
    return item && !item->hidden && !item->locked && item->result->object->type->plain &&
                   item->result->n_shapes == 1
               ? item->result
               : NULL;
}

static const BtBasis *basis_in(const BtKnotStrip *strip, const BtScene *scene, BtDirection direction)
{
    const BtResult *result = bt_knot_strip_result(strip, scene);
    if (!result)
        return NULL;
    if (result->shapes[0].kind == BT_SHAPE_SURFACE)
        return &result->shapes[0].surface->basis[direction];
    return direction == BT_U ? &result->shapes[0].curve->basis : NULL;
}

const BtBasis *bt_knot_strip_basis(const BtKnotStrip *strip, BtDirection direction)
{
    return basis_in(strip, strip->editor->scene, direction);
}

static const BtBasis *committed_basis(const BtKnotStrip *strip, BtDirection direction)
{
    return basis_in(strip, strip->editor->committed, direction);
}

BtKnotPlace bt_knot_strip_current(const BtKnotStrip *strip)
{
    return (BtKnotPlace){strip->chosen.direction,
                         isnan(strip->dragged_to) ? strip->chosen.at : strip->dragged_to};
}

void bt_knot_strip_follow(BtKnotStrip *strip)
{
    const BtBasis *basis = committed_basis(strip, strip->chosen.direction);
    if (!basis)
        strip->chosen = (BtKnotPlace){BT_U, NAN};
    else if (!isnan(strip->chosen.at) && bt_knot_multiplicity(basis, strip->chosen.at) == 0)
        strip->chosen.at = NAN;
    if (!committed_basis(strip, strip->hovered.direction))
        strip->hovered.at = NAN;
    strip->pressed &= !isnan(strip->chosen.at);
}

static double pixel_of(const BtBasis *basis, double width)
{
    return bt_interval_width(bt_basis_domain(basis)) / MAX(1, width - 2 * BT_KNOT_MARGIN);
}

double bt_knot_x(const BtBasis *basis, double at, double width)
{
    return BT_KNOT_MARGIN + (at - bt_basis_domain(basis).min) / pixel_of(basis, width);
}

/* The number of knots below `at`, or up to and including it. */
static int count_knots(const BtBasis *basis, double at, bool including)
{
    int low = 0, high = bt_basis_n_knots(basis);
    while (low < high) {
        int middle = (low + high) / 2;
        if (basis->knots[middle] < at || (including && basis->knots[middle] == at))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int bt_knot_multiplicity(const BtBasis *basis, double at)
{
    return count_knots(basis, at, true) - count_knots(basis, at, false);
}

/* The next distinct knot that way; at the domain's end, that end. */
static double neighbour_of(const BtBasis *basis, double at, int way)
{
    BtInterval domain = bt_basis_domain(basis);
    if (way > 0)
        return at >= domain.max ? domain.max : basis->knots[count_knots(basis, at, true)];
    return at <= domain.min ? domain.min : basis->knots[count_knots(basis, at, false) - 1];
}

static bool is_inner(const BtBasis *basis, double at)
{
    return at > bt_basis_domain(basis).min && at < bt_basis_domain(basis).max;
}

/* Drops the digits that a step of this size cannot tell apart. */
static double round_to(double at, double step)
{
    double scale = pow(10, -floor(log10(step)));
    return round(at * scale) / scale;
}

/* A knot within reach, or else the parameter under the pointer. */
static double parameter_at(const BtBasis *basis, BtKnotPointer pointer)
{
    BtInterval domain = bt_basis_domain(basis);
    double pixel = pixel_of(basis, pointer.width);
    double at = round_to(domain.min + (pointer.x - BT_KNOT_MARGIN) * pixel, pixel);
    at = CLAMP(at, domain.min, domain.max);
    double knot = bt_basis_nearest_knot(basis, at);
    return fabs(knot - at) <= REACH * pixel ? knot : at;
}

/* Where a knot on its way from `from` to `to` ends up: on a neighbour that has room for it, or short of one
 * that has none. */
static double stop_at_neighbour(const BtBasis *basis, double from, double to, int copies, double pixel)
{
    int way = to > from ? 1 : -1;
    double neighbour = neighbour_of(basis, from, way), room = fabs(neighbour - from),
           left = room - fabs(to - from);
    if (is_inner(basis, neighbour) && bt_knot_multiplicity(basis, neighbour) + copies <= basis->degree)
        return left <= MIN(MERGE_REACH * pixel, room / 2) ? neighbour : to;
    if (left >= GAP * pixel)
        return to;
    return room <= 2 * GAP * pixel ? from : round_to(neighbour - way * GAP * pixel, pixel);
}

static BtOpCall call_at(const BtKnotStrip *strip, const char *operation, BtKnotPlace place)
{
    BtOpCall call = bt_op_call_on(operation, bt_selection_get(strip->editor->selection, 0)->id);
    bt_op_call_set_word(&call, "direction", place.direction == BT_U ? "u" : "v");
    bt_op_call_set_number(&call, "at", place.at);
    return call;
}

static void show(BtKnotStrip *strip)
{
    bt_editor_changed(strip->editor, BT_CHANGED_OVERLAY);
}

/* The knot nearest to `place` is the chosen one afterwards. */
static void commit(BtKnotStrip *strip, const BtOpCall *call, BtKnotPlace place, const char *merge_key)
{
    if (bt_editor_commit(strip->editor, call, merge_key)) {
        const BtBasis *basis = committed_basis(strip, place.direction);
        strip->chosen = (BtKnotPlace){place.direction, basis ? bt_basis_nearest_knot(basis, place.at) : NAN};
    }
    show(strip);
}

static BtOpCall move_call(const BtKnotStrip *strip, double to, int copies)
{
    BtOpCall call = call_at(strip, "move-knot", strip->chosen);
    bt_op_call_set_number(&call, "to", to);
    bt_op_call_set_number(&call, "times", copies);
    return call;
}

static void move_chosen(BtKnotStrip *strip, double to, int copies, const char *merge_key)
{
    g_auto(BtOpCall) call = move_call(strip, to, copies);
    commit(strip, &call, (BtKnotPlace){strip->chosen.direction, to}, merge_key);
}

static void insert(BtKnotStrip *strip, BtKnotPlace place)
{
    g_auto(BtOpCall) call = call_at(strip, "insert-knot", place);
    commit(strip, &call, place, NULL);
}

/* The basis to work on, or NULL if there is none or another gesture is under way. */
static const BtBasis *begin(BtKnotStrip *strip, BtDirection direction)
{
    bt_knot_strip_follow(strip);
    const BtBasis *basis = committed_basis(strip, direction);
    return basis && !strip->editor->tool->busy && bt_knot_tool_take_up(strip) ? basis : NULL;
}

static void drag(BtKnotStrip *strip, BtKnotPointer pointer)
{
    const BtBasis *basis = committed_basis(strip, strip->chosen.direction);
    double by = pointer.x - strip->pressed_x, pixel = pixel_of(basis, pointer.width), from = strip->chosen.at;
    if (!bt_knot_tool_take_up(strip) || (!strip->editor->tool->busy && fabs(by) <= CLICK_SLACK))
        return;
    strip->editor->tool->busy = true;
    double to = fabs(by) <= CLICK_SLACK ? from
                                        : stop_at_neighbour(basis, from, round_to(from + by * pixel, pixel),
                                                            strip->carried, pixel);
    if (to == strip->dragged_to)
        return;
    strip->dragged_to = to;
    g_auto(BtOpCall) call = move_call(strip, to, strip->carried);
    bt_editor_preview_soon(strip->editor, &call);
    show(strip);
}

void bt_knot_strip_motion(BtKnotStrip *strip, BtKnotPointer pointer)
{
    bt_knot_strip_follow(strip);
    if (strip->pressed) {
        drag(strip, pointer);
        return;
    }
    const BtBasis *basis = begin(strip, pointer.direction);
    strip->hovered = (BtKnotPlace){pointer.direction, basis ? parameter_at(basis, pointer) : NAN};
    show(strip);
}

void bt_knot_strip_press(BtKnotStrip *strip, BtKnotPointer pointer)
{
    const BtBasis *basis = begin(strip, pointer.direction);
    if (!basis)
        return;
    double at = parameter_at(basis, pointer);
    bool on_knot = bt_knot_multiplicity(basis, at) > 0;
    strip->chosen = (BtKnotPlace){pointer.direction, on_knot ? at : NAN};
    strip->pressed = on_knot && is_inner(basis, at);
    strip->pressed_x = pointer.x;
    strip->carried = pointer.shift ? MIN(bt_knot_multiplicity(basis, at), BT_MAX_DEGREE) : 1;
    bt_editor_end_merge(strip->editor);
    show(strip);
}

/* Where the knot was dragged to, or NAN. */
static double end_drag(BtKnotStrip *strip)
{
    double to = strip->dragged_to;
    strip->pressed = false;
    strip->dragged_to = NAN;
    if (!isnan(to)) {
        strip->editor->tool->busy = false;
        strip->hovered.at = NAN;
    }
    return to;
}

void bt_knot_strip_release(BtKnotStrip *strip)
{
    double to = end_drag(strip);
    if (!isnan(to) && !isnan(strip->chosen.at))
        move_chosen(strip, to, strip->carried, NULL);
}

void bt_knot_strip_cancel(BtKnotStrip *strip)
{
    end_drag(strip);
    bt_editor_end_preview(strip->editor);
    show(strip);
}

void bt_knot_strip_double_click(BtKnotStrip *strip, BtKnotPointer pointer)
{
    const BtBasis *basis = begin(strip, pointer.direction);
    strip->pressed = false;
    if (basis)
        insert(strip, (BtKnotPlace){pointer.direction, parameter_at(basis, pointer)});
}

void bt_knot_strip_leave(BtKnotStrip *strip)
{
    strip->hovered.at = NAN;
    if (isnan(strip->chosen.at))
        bt_knot_tool_put_down(strip);
    show(strip);
}

void bt_knot_strip_blur(BtKnotStrip *strip)
{
    bt_knot_strip_release(strip);
    strip->chosen.at = NAN;
    if (isnan(strip->hovered.at))
        bt_knot_tool_put_down(strip);
    show(strip);
}

void bt_knot_strip_step(BtKnotStrip *strip, BtDirection direction, int way)
{
    const BtBasis *basis = begin(strip, direction);
    if (!basis)
        return;
    BtInterval domain = bt_basis_domain(basis);
    double from = way > 0 ? domain.min : domain.max;
    if (strip->chosen.direction == direction && !isnan(strip->chosen.at))
        from = strip->chosen.at;
    strip->chosen = (BtKnotPlace){direction, neighbour_of(basis, from, way)};
    strip->hovered.at = NAN;
    bt_editor_end_merge(strip->editor);
    show(strip);
}

void bt_knot_strip_nudge(BtKnotStrip *strip, int way)
{
    const BtBasis *basis = begin(strip, strip->chosen.direction);
    double from = strip->chosen.at;
    if (!basis || !is_inner(basis, from))
        return;
    double step = bt_interval_width(bt_basis_domain(basis)) / NUDGES_IN_DOMAIN;
    strip->hovered.at = NAN;
    move_chosen(strip, stop_at_neighbour(basis, from, round_to(from + way * step, step / 10), 1, step / 10),
                1, "knot");
}

void bt_knot_strip_enter(BtKnotStrip *strip, double at)
{
    if (!begin(strip, strip->chosen.direction))
        return;
    if (isnan(strip->chosen.at))
        insert(strip, (BtKnotPlace){strip->chosen.direction, at});
    else
        move_chosen(strip, at, 1, NULL);
}

static BtInterval widest_span(const BtBasis *basis)
{
    BtInterval widest = bt_basis_span_interval(basis, basis->degree);
    for (int span = basis->degree; span < bt_basis_n_functions(basis); span++)
        if (bt_interval_width(bt_basis_span_interval(basis, span)) > bt_interval_width(widest))
            widest = bt_basis_span_interval(basis, span);
    return widest;
}

void bt_knot_strip_insert(BtKnotStrip *strip)
{
    const BtBasis *basis = begin(strip, strip->chosen.direction);
    if (!basis)
        return;
    double at = strip->chosen.at;
    BtInterval span =
        isnan(at) ? widest_span(basis) : bt_basis_span_interval(basis, bt_basis_find_span(basis, at));
    insert(strip, (BtKnotPlace){strip->chosen.direction, bt_interval_at(span, 0.5)});
}

void bt_knot_strip_remove(BtKnotStrip *strip)
{
    if (!begin(strip, strip->chosen.direction))
        return;
    if (isnan(strip->chosen.at)) {
        bt_editor_say(strip->editor, _("Click the knot to remove"));
        return;
    }
    g_auto(BtOpCall) call = call_at(strip, "remove-knot", strip->chosen);
    commit(strip, &call, strip->chosen, NULL);
}
