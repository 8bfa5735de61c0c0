/* Operations on the knots and direction of plain curves and surfaces. */
#include "ops/spline.h"

#include "geom/refine.h"
#include "ops/targets.h"

static bool read_spline(const BtObject *object, BtDirection direction, BtShape *spline, GError **error)
{
    if (object->type == &bt_curve_type && direction == BT_V)
        return bt_fail(error, _("object “%s” is a curve, which has no direction v"), object->id);
    return bt_target_spline(object, spline, error);
}

BtObject *bt_object_reversed(const BtObject *object, BtDirection direction, GError **error)
{
    g_auto(BtShape) spline = {0};
    if (!read_spline(object, direction, &spline, error))
        return NULL;
    g_auto(BtShape) reversed = {.kind = spline.kind};
    if (spline.kind == BT_SHAPE_CURVE)
        reversed.curve = bt_curve_reverse(spline.curve);
    else
        reversed.surface = bt_surface_reverse(spline.surface, direction);
    return bt_target_with_spline(object, &reversed, error);
}

static BtObject *reversed(const BtObject *object, const BtRecord *args, GError **error)
{
    return bt_object_reversed(object, bt_record_choice(args, "direction"), error);
}

static BtObject *with_knot(const BtObject *object, const BtRecord *args, GError **error)
{
    BtDirection direction = bt_record_choice(args, "direction");
    g_auto(BtShape) spline = {0};
    if (!read_spline(object, direction, &spline, error))
        return NULL;

    double at = bt_record_number(args, "at");
    int times = bt_record_integer(args, "times");
    g_auto(BtShape) refined = {.kind = spline.kind};
    if (spline.kind == BT_SHAPE_CURVE)
        refined.curve = bt_curve_insert_knot(spline.curve, at, times, error);
    else
        refined.surface = bt_surface_insert_knot(spline.surface, direction, at, times, error);
    if (!refined.curve && !refined.surface) {
        bt_target_blame(object, error);
        return NULL;
    }
    return bt_target_with_spline(object, &refined, error);
}

typedef BtObject *(*Change)(const BtObject *object, const BtRecord *args, GError **error);

static bool change_each(BtWork *work, const BtRecord *args, Change change, GError **error)
{
    g_autoptr(GArray) targets = bt_targets_find(work->scene, args, BT_LOCKS_REFUSE, error);
    if (!targets)
        return false;
    for (guint t = 0; t < targets->len; t++) {
        int index = g_array_index(targets, int, t);
        if (!bt_work_replace(work, index, change(bt_scene_object(work->scene, index), args, error)))
            return false;
    }
    return true;
}

static bool insert_knot(BtWork *work, const BtRecord *args, GError **error)
{
    return change_each(work, args, with_knot, error);
}

static bool reverse(BtWork *work, const BtRecord *args, GError **error)
{
    return change_each(work, args, reversed, error);
}

static const BtChoice direction_choices[] = {[BT_U] = {"u", N_("U")}, [BT_V] = {"v", N_("V")}, {NULL}};

#define DIRECTION_PARAM \
    { \
        .name = "direction", .label = N_("Direction"), \
        .help = N_("Which of a surface’s parameters; a curve has only u."), .element = BT_ELEMENT_CHOICE, \
        .choices = direction_choices \
    }

static const BtParam insert_knot_params[] = {
    BT_PARAM_OBJECTS,
    {.name = "at",
     .label = N_("At"),
     .help = N_("The new knot’s value, inside the domain."),
     .presence = BT_PRESENCE_REQUIRED,
     .fallback = {0.5}},
    DIRECTION_PARAM,
    {.name = "times",
     .label = N_("Times"),
     .help = N_("How often to insert it; a knot repeats at most as often as the degree."),
     .element = BT_ELEMENT_INTEGER,
     .fallback = {1},
     .range = BT_RANGE_BETWEEN,
     .min = 1,
     .max = BT_MAX_DEGREE},
};

static const BtParam reverse_params[] = {BT_PARAM_OBJECTS, DIRECTION_PARAM};

static const BtOperation operations[] = {
    {.name = "insert-knot",
     .label = N_("Insert Knot"),
     .help = N_("Add a knot, and with it control points, without changing the shape."),
     .menu = BT_MENU_SHAPE,
     .example = "insert-knot objects=sheet at=0.25 direction=v",
     .schema = BT_SCHEMA(NULL, insert_knot_params),
     .apply = insert_knot},
    {.name = "reverse",
     .label = N_("Reverse"),
     .help = N_("Run the same domain backwards, which turns a surface inside out."),
     .menu = BT_MENU_SHAPE,
     .example = "reverse objects=rail",
     .schema = BT_SCHEMA(NULL, reverse_params),
     .apply = reverse},
};

const BtFamily bt_spline_family = BT_FAMILY(operations);
