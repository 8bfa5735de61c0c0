/* Operations that align, distribute and repeat objects. */
#include <stdlib.h>

#include "ops/bodies.h"
#include "ops/mapping.h"
#include "ops/moved-copies.h"
#include "ops/moved.h"

#define MOST_IN_ARRAY 1000

static const char *const axis_names[] = {"x", "y", "z"};

/* The bodies that an operation arranges, and how far each is to move. */
typedef struct {
    BtBodies bodies;
    BtBox *boxes;
    BtVec3 *shifts;
} Layout;

static void layout_clear(Layout *layout)
{
    bt_bodies_clear(&layout->bodies);
    g_free(layout->boxes);
    g_free(layout->shifts);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Layout, layout_clear)

static bool measure(const BtScene *scene, const GArray *targets, Layout *layout, GError **error)
{
    layout->bodies = bt_bodies(scene, targets);
    layout->boxes = bt_bodies_boxes(&layout->bodies, scene, NULL);
    layout->shifts = g_new0(BtVec3, layout->bodies.count);
    for (int b = 0; b < layout->bodies.count; b++)
        if (bt_box_is_empty(layout->boxes[b]))
            return bt_fail(error, _("object “%s” has no shape to measure"),
                           bt_scene_object(scene, layout->bodies.leaders[b])->id);
    return true;
}

static bool shift_bodies(BtWork *work, const Layout *layout, GError **error)
{
    g_autofree BtAffine *by_body = g_new(BtAffine, layout->bodies.count);
    for (int b = 0; b < layout->bodies.count; b++)
        by_body[b] = bt_affine_translation(layout->shifts[b]);
    g_autofree const BtAffine **maps = bt_bodies_spread(&layout->bodies, work->scene, by_body);
    g_autoptr(GPtrArray) moved = bt_objects_moved_each(work->scene, maps, error);
    if (moved)
        bt_work_take_moved(work, moved);
    return moved;
}

/* `side` counts among side_choices. */
static double side_of(BtBox box, int axis, int side)
{
    return bt_vec3_get((const BtVec3[]){box.min, bt_box_center(box), box.max}[side], axis);
}

static bool find_reference(const BtScene *scene, const BtRecord *args, const Layout *layout, BtBox *box,
                           GError **error)
{
    *box = bt_box_empty();
    if (!bt_record_value(args, "to")) {
        for (int b = 0; b < layout->bodies.count; b++)
            *box = bt_box_union(*box, layout->boxes[b]);
        return layout->bodies.count > 1 ||
               bt_fail(error, _("aligning needs two or more separate objects, or another to align to"));
    }
    int index = bt_target_find(scene, bt_record_word(args, "to"), BT_LOCKS_IGNORE, error);
    if (index < 0)
        return false;
    g_autoptr(GArray) targets = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_append_val(targets, index);
    g_auto(Layout) reference = {0};
    if (!measure(scene, targets, &reference, error))
        return false;
    *box = reference.boxes[0];
    return true;
}

static bool align(BtWork *work, const BtRecord *args, GError **error)
{
    if (!bt_record_value(args, "x") && !bt_record_value(args, "y") && !bt_record_value(args, "z"))
        return bt_fail(error, _("give at least one of “x”, “y” and “z”"));
    g_autoptr(GArray) targets = bt_targets_find(work->scene, args, BT_LOCKS_REFUSE, error);
    g_auto(Layout) layout = {0};
    BtBox reference;
    if (!targets || !measure(work->scene, targets, &layout, error) ||
        !find_reference(work->scene, args, &layout, &reference, error))
        return false;
    for (int axis = 0; axis < 3; axis++) {
        if (!bt_record_value(args, axis_names[axis]))
            continue;
        int side = bt_record_choice(args, axis_names[axis]);
        for (int b = 0; b < layout.bodies.count; b++)
            layout.shifts[b] =
                bt_vec3_add_scaled(layout.shifts[b], bt_vec3_axis(axis),
                                   side_of(reference, axis, side) - side_of(layout.boxes[b], axis, side));
    }
    return shift_bodies(work, &layout, error);
}

/* The stretch of the axis that a body takes up, or just its middle. */
typedef struct {
    int body;
    double low, high;
} Stretch;

static int compare_stretches(const void *first, const void *second)
{
    const Stretch *a = first, *b = second;
    double order = (a->low + a->high) - (b->low + b->high);
    return order == 0 ? a->body - b->body : (order > 0) - (order < 0);
}

static bool distribute(BtWork *work, const BtRecord *args, GError **error)
{
    g_autoptr(GArray) targets = bt_targets_find(work->scene, args, BT_LOCKS_REFUSE, error);
    g_auto(Layout) layout = {0};
    if (!targets || !measure(work->scene, targets, &layout, error))
        return false;
    int count = layout.bodies.count, axis = bt_record_choice(args, "along");
    bool given = bt_record_value(args, "distance");
    if (count < (given ? 2 : 3))
        return bt_fail(error, _("distributing needs three or more separate objects, or two and a distance"));

    int half_width = g_str_equal(bt_record_word(args, "between"), "sides");
    g_autofree Stretch *row = g_new(Stretch, count);
    double taken = 0;
    for (int b = 0; b < count; b++) {
        row[b] = (Stretch){b, side_of(layout.boxes[b], axis, 1 - half_width),
                           side_of(layout.boxes[b], axis, 1 + half_width)};
        taken += row[b].high - row[b].low;
    }
    qsort(row, count, sizeof *row, compare_stretches);
    double gap =
        given ? bt_record_number(args, "distance") : (row[count - 1].high - row[0].low - taken) / (count - 1);
    double end = row[0].high;
    for (int i = 1; i < (given ? count : count - 1); i++) {
        layout.shifts[row[i].body] = bt_vec3_scale(bt_vec3_axis(axis), end + gap - row[i].low);
        end += gap + row[i].high - row[i].low;
    }
    return shift_bodies(work, &layout, error);
}

typedef BtAffine (*Placement)(const BtRecord *args, int index);

static bool add_array(BtWork *work, const BtRecord *args, Placement place, GError **error)
{
    int count = bt_record_integer(args, "count");
    g_autoptr(GArray) targets = bt_targets_find(work->scene, args, BT_LOCKS_IGNORE, error);
    g_autoptr(BtCopier) copier = targets ? bt_copier_new(work, targets, count - 1, error) : NULL;
    if (!copier)
        return false;
    /* The whole array is what the user goes on with. */
    for (guint t = 0; t < targets->len; t++)
        g_ptr_array_add(work->created,
                        g_strdup(bt_scene_object(work->scene, g_array_index(targets, int, t))->id));
    for (int i = 1; i < count; i++) {
        BtAffine map = place(args, i);
        g_autoptr(GPtrArray) moved = bt_objects_moved(work->scene, targets, &map, error);
        if (!moved || !bt_copier_add(copier, moved, error))
            return false;
    }
    return true;
}

static BtAffine place_in_row(const BtRecord *args, int index)
{
    return bt_affine_translation(bt_vec3_scale(bt_record_vector(args, "by"), index));
}

static BtAffine place_in_ring(const BtRecord *args, int index)
{
    double angle = bt_record_number(args, "angle");
    int steps = bt_record_integer(args, "count") - (fabs(angle) < 360);
    return bt_affine_rotation(bt_record_vector(args, "origin"), bt_record_vector(args, "axis"),
                              angle * index / steps);
}

static bool linear_array(BtWork *work, const BtRecord *args, GError **error)
{
    return add_array(work, args, place_in_row, error);
}

static bool circular_array(BtWork *work, const BtRecord *args, GError **error)
{
    return add_array(work, args, place_in_ring, error);
}

static const BtChoice side_choices[] = {
    {"min", N_("Low Sides")}, {"center", N_("Centres")}, {"max", N_("High Sides")}, {NULL}};
static const BtChoice axis_choices[] = {{"x", N_("X")}, {"y", N_("Y")}, {"z", N_("Z")}, {NULL}};
static const BtChoice between_choices[] = {{"centers", N_("Centres")}, {"sides", N_("Facing Sides")}, {NULL}};

#define SIDE_PARAM(axis, label_text) \
    { \
        .name = (axis), .label = (label_text), \
        .help = N_("What lines up along this axis; by default nothing moves along it."), \
        .element = BT_ELEMENT_CHOICE, .presence = BT_PRESENCE_OPTIONAL, .choices = side_choices \
    }

#define COUNT_PARAM(suggested) \
    { \
        .name = "count", .label = N_("Count"), .help = N_("How many there will be, with the original."), \
        .element = BT_ELEMENT_INTEGER, .presence = BT_PRESENCE_REQUIRED, .fallback = {(suggested)}, \
        .range = BT_RANGE_BETWEEN, .min = 2, .max = MOST_IN_ARRAY \
    }

static const BtParam align_params[] = {
    BT_PARAM_OBJECTS,
    SIDE_PARAM("x", N_("X")),
    SIDE_PARAM("y", N_("Y")),
    SIDE_PARAM("z", N_("Z")),
    {.name = "to",
     .label = N_("To Object"),
     .help = N_("The object to line up with; by default, the box round them all."),
     .element = BT_ELEMENT_OBJECT,
     .presence = BT_PRESENCE_OPTIONAL},
};

static const BtParam distribute_params[] = {
    BT_PARAM_OBJECTS,
    {.name = "along",
     .label = N_("Along"),
     .help = N_("The axis along which they are spaced."),
     .element = BT_ELEMENT_CHOICE,
     .choices = axis_choices},
    {.name = "between",
     .label = N_("Between"),
     .help = N_("Whether distances are measured from centre to centre, or are the gaps between sides."),
     .element = BT_ELEMENT_CHOICE,
     .choices = between_choices},
    {.name = "distance",
     .label = N_("Distance"),
     .help = N_("From each to the next; by default the first and the last stay where they are."),
     .quantity = BT_QUANTITY_LENGTH,
     .presence = BT_PRESENCE_OPTIONAL},
};

static const BtParam linear_params[] = {
    BT_PARAM_OBJECTS,
    COUNT_PARAM(3),
    {.name = "by",
     .label = N_("Spacing"),
     .help = N_("From each to the next."),
     .element = BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_LENGTH,
     .presence = BT_PRESENCE_REQUIRED},
};

static const BtParam circular_params[] = {
    BT_PARAM_OBJECTS,
    COUNT_PARAM(6),
    {.name = "angle",
     .label = N_("Angle"),
     .help = N_("From the first to the last; a full turn is shared out evenly instead."),
     .quantity = BT_QUANTITY_ANGLE,
     .fallback = {360},
     .range = BT_RANGE_BETWEEN,
     .min = -360,
     .max = 360},
    {.name = "axis",
     .label = N_("Axis"),
     .help = N_("The direction of the line to turn about."),
     .element = BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_DIRECTION,
     .fallback = {0, 0, 1}},
    {.name = "origin",
     .label = N_("Origin"),
     .help = N_("A point on the line to turn about."),
     .element = BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_POSITION},
};

static const BtOperation operations[] = {
    {.name = "align",
     .label = N_("Align"),
     .help = N_("Line up the sides or centres of objects."),
     .menu = BT_MENU_ARRANGE,
     .starts_group = true,
     .example = "align objects=rail,ball x=min y=center",
     .schema = BT_SCHEMA(NULL, align_params),
     .apply = align},
    {.name = "distribute",
     .label = N_("Distribute"),
     .help = N_("Space objects evenly along an axis, in the order in which they stand."),
     .menu = BT_MENU_ARRANGE,
     .example = "distribute objects=rail,sheet,ball along=x between=sides distance=5",
     .schema = BT_SCHEMA(NULL, distribute_params),
     .apply = distribute},
    {.name = "linear-array",
     .label = N_("Linear Array"),
     .help = N_("Repeat objects at even steps along a line."),
     .menu = BT_MENU_ARRANGE,
     .starts_group = true,
     .example = "linear-array objects=rail count=5 by=0,0,10",
     .schema = BT_SCHEMA(NULL, linear_params),
     .apply = linear_array},
    {.name = "circular-array",
     .label = N_("Circular Array"),
     .help = N_("Repeat objects at even angles about a line."),
     .menu = BT_MENU_ARRANGE,
     .example = "circular-array objects=rail count=6 origin=-10,0,0",
     .schema = BT_SCHEMA(NULL, circular_params),
     .apply = circular_array},
};

const BtFamily bt_arrange_family = BT_FAMILY(operations);
