/* Operations on the points that a user drags: a spline's control points, a sphere's centre. */
#include "ops/points.h"

#include "model/nodes.h"
#include "ops/along.h"
#include "ops/moves.h"
#include "ops/node-edits.h"
#include "ops/pull.h"
#include "ops/shares.h"
#include "ops/targets.h"

static int count_handles(const BtScene *scene, int item)
{
    return scene->items[item].result->handles->count;
}

/* The chosen points of one object. */
typedef struct {
    int item;
    bool *chosen;    /* by point */
    double *weights; /* by point: what place-points gives each chosen one, or NULL */
} Choice;

static void choice_free(Choice *choice)
{
    g_free(choice->chosen);
    g_free(choice->weights);
    g_free(choice);
}

/* By item, a Choice or NULL. */
typedef struct {
    const BtScene *scene;
    Choice **by_item;
} Choices;

static void choices_clear(Choices *choices)
{
    for (int i = 0; i < choices->scene->n_items; i++)
        g_clear_pointer(&choices->by_item[i], choice_free);
    g_free(choices->by_item);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Choices, choices_clear)

static double weight_of(const BtScene *scene, BtPointRef ref)
{
    const BtValue *weights = bt_record_value(bt_scene_object(scene, ref.item)->fields, "weights");
    return weights ? weights->numbers[ref.point] : 1;
}

/* A `weight` of 0 leaves the point's own. */
static void choose(Choices *choices, BtPointRef ref, double weight)
{
    int count = count_handles(choices->scene, ref.item);
    Choice *choice = choices->by_item[ref.item];
    if (!choice) {
        choice = choices->by_item[ref.item] = g_new(Choice, 1);
        *choice = (Choice){ref.item, g_new0(bool, count), weight > 0 ? g_new0(double, count) : NULL};
    }
    choice->chosen[ref.point] = true;
    if (choice->weights)
        choice->weights[ref.point] = weight;
}

/* A seam stays closed while the weights on its two sides stay in proportion, so a welded point's weight
 * changes by the same factor as its leader's. */
static void choose_welded(Choices *choices, const GArray *refs, double weight)
{
    g_autoptr(GArray) welds = bt_weld_find(choices->scene, refs);
    for (guint i = 0; i < welds->len; i++) {
        BtWeld weld = g_array_index(welds, BtWeld, i);
        BtPointRef leader = g_array_index(refs, BtPointRef, weld.leader);
        double share =
            weight > 0 ? weight_of(choices->scene, weld.point) / weight_of(choices->scene, leader) : 0;
        choose(choices, weld.point, weight * share);
    }
}

static bool gives_coordinates(const BtRecord *args)
{
    return bt_record_value(args, "x") || bt_record_value(args, "y") || bt_record_value(args, "z");
}

static double given_or(const BtRecord *args, const char *name, double otherwise)
{
    return bt_record_value(args, name) ? bt_record_number(args, name) : otherwise;
}

static bool put_coordinates(BtWork *work, const BtRecord *args, const Choices *choices, GError **error)
{
    g_auto(BtMoves) moves = bt_moves(work->scene);
    for (int item = 0; item < work->scene->n_items; item++) {
        const Choice *choice = choices->by_item[item];
        if (!choice)
            continue;
        for (BtPointRef ref = {item, 0}; ref.point < count_handles(work->scene, item); ref.point++) {
            BtVec3 own = bt_scene_point(work->scene, ref);
            if (choice->chosen[ref.point])
                bt_moves_lead(&moves, ref,
                              bt_vec3(given_or(args, "x", own.x), given_or(args, "y", own.y),
                                      given_or(args, "z", own.z)));
        }
        bt_moves_carry_handles(&moves, item);
    }
    if (bt_record_flag(args, "keep-smooth"))
        bt_moves_keep_smooth(&moves, false);
    return bt_moves_apply(&moves, work, error);
}

static bool put_weights(BtWork *work, const Choice *choice, GError **error)
{
    const BtObject *object = bt_edit_object(work->edit, choice->item);
    if (!object->type->plain)
        return bt_fail(error, _("object “%s” has no weights"), object->id);
    const BtValue *points = bt_record_value(object->fields, "points");
    const BtValue *before = bt_record_value(object->fields, "weights");
    g_autofree double *weights = g_new(double, points->count);
    bool rational = false;
    for (int i = 0; i < points->count; i++) {
        double own = before ? before->numbers[i] : 1;
        weights[i] = choice->chosen[i] ? choice->weights[i] : own;
        rational |= weights[i] != 1;
    }
    BtValue *after =
        rational ? bt_value_new_grid(weights, 1, points->n_rows, points->count / points->n_rows) : NULL;
    return bt_work_replace(work, choice->item, bt_object_with(object, "weights", after, error));
}

static bool place_points(BtWork *work, const BtRecord *args, GError **error)
{
    double weight = given_or(args, "weight", 0);
    if (weight == 0 && !gives_coordinates(args))
        return bt_fail(error, _("give at least one of “x”, “y”, “z” and “weight”"));
    g_autoptr(GArray) refs = bt_points_find(work->scene, args, error);
    if (!refs)
        return false;
    g_auto(Choices) choices = {work->scene, g_new0(Choice *, work->scene->n_items)};
    for (guint i = 0; i < refs->len; i++)
        choose(&choices, g_array_index(refs, BtPointRef, i), weight);
    if (bt_args_weld(args))
        choose_welded(&choices, refs, weight);

    if (gives_coordinates(args) && !put_coordinates(work, args, &choices, error))
        return false;
    for (int i = 0; weight > 0 && i < work->scene->n_items; i++)
        if (choices.by_item[i] && !put_weights(work, choices.by_item[i], error))
            return false;
    return true;
}

static const BtParam choice_params[] = {
    BT_PARAM_OBJECTS,
    BT_PARAM_POINTS(BT_PRESENCE_OPTIONAL),
    BT_PARAM_NET_LINES,
};
static const BtSchema choice_schema = BT_SCHEMA(NULL, choice_params);

#define COORDINATE_PARAM(axis, label_text) \
    { \
        .name = (axis), .label = (label_text), \
        .help = N_("The new world coordinate; by default each keeps its own."), \
        .quantity = BT_QUANTITY_POSITION, .presence = BT_PRESENCE_OPTIONAL \
    }

static const BtParam move_params[] = {
    {.name = "by",
     .label = N_("By"),
     .help = N_("How far to move along the world’s x, y and z."),
     .element = BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_LENGTH,
     .presence = BT_PRESENCE_OPTIONAL},
    {.name = "from",
     .label = N_("From"),
     .help = N_("With “to”, in place of “by”: a point that is here lands exactly there."),
     .element = BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_POSITION,
     .presence = BT_PRESENCE_OPTIONAL},
    {.name = "to",
     .label = N_("To"),
     .help = N_("Where “from” goes."),
     .element = BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_POSITION,
     .presence = BT_PRESENCE_OPTIONAL},
    BT_PARAM_WELD,
    BT_PARAM_SMOOTH,
    BT_PARAM_FALLOFF,
};

static const BtParam along_params[] = {
    {.name = "distance",
     .label = N_("Distance"),
     .help = N_("How far each point goes: outward, or toward the next row (u) or column (v)."),
     .quantity = BT_QUANTITY_LENGTH,
     .presence = BT_PRESENCE_REQUIRED},
    {.name = "along",
     .label = N_("Along"),
     .help = N_("The surface’s normal at each point, or a line of the net through it."),
     .element = BT_ELEMENT_CHOICE,
     .choices = bt_along_choices},
    BT_PARAM_WELD,
    BT_PARAM_SMOOTH,
    BT_PARAM_FALLOFF,
};

static const BtParam pull_params[] = {
    BT_PARAM_OBJECTS,
    {.name = "at",
     .label = N_("At"),
     .help = N_("The parameters u and v of the place to pull."),
     .layout = BT_LAYOUT_LIST,
     .length = 2,
     .presence = BT_PRESENCE_REQUIRED},
    {.name = "by",
     .label = N_("By"),
     .help = N_("How far to move along the world’s x, y and z."),
     .element = BT_ELEMENT_VECTOR,
     .quantity = BT_QUANTITY_LENGTH,
     .presence = BT_PRESENCE_REQUIRED},
    BT_PARAM_WELD,
    BT_PARAM_SMOOTH,
};

static const BtParam place_params[] = {
    COORDINATE_PARAM("x", N_("X")),
    COORDINATE_PARAM("y", N_("Y")),
    COORDINATE_PARAM("z", N_("Z")),
    {.name = "weight",
     .label = N_("Weight"),
     .help = N_("How strongly the points pull; by default each keeps its own."),
     .presence = BT_PRESENCE_OPTIONAL,
     .fallback = {1},
     .range = BT_RANGE_POSITIVE},
    BT_PARAM_WELD,
    BT_PARAM_SMOOTH,
};

static const BtParam node_params[] = {
    BT_PARAM_OBJECTS,
    BT_PARAM_POINTS(BT_PRESENCE_OPTIONAL),
    {.name = "kind",
     .label = N_("Kind"),
     .help = N_("A smooth node keeps its handles in line, and a symmetric one equally long too."),
     .element = BT_ELEMENT_CHOICE,
     .presence = BT_PRESENCE_REQUIRED,
     .choices = bt_node_choices},
};

static const BtOperation operations[] = {
    {.name = "move-points",
     .label = N_("Move Points"),
     .help = N_("Move control points, or a sphere’s centre or a plane’s origin. A node carries its handles, "
                "and a handle swings its partner."),
     .example = "move-points objects=sheet points=0,3 by=0,0,10 weld=true",
     .schema = BT_SCHEMA(&choice_schema, move_params),
     .apply = bt_work_move_points},
    {.name = "move-along",
     .label = N_("Move Along Normal or Net"),
     .help = N_("Move control points, each along the surface’s normal or along its own line of the net."),
     .example = "move-along objects=tube rows=all/2 distance=3",
     .schema = BT_SCHEMA(&choice_schema, along_params),
     .apply = bt_work_move_along},
    {.name = "pull-surface",
     .label = N_("Pull Surface"),
     .help = N_("Move one place of a surface by moving its control points as little as possible."),
     .example = "pull-surface objects=sheet at=0.3,0.5 by=0,0,5",
     .schema = BT_SCHEMA(NULL, pull_params),
     .apply = bt_work_pull_surface},
    {.name = "place-points",
     .label = N_("Place Points"),
     .help = N_("Give control points exact coordinates or a weight."),
     .example = "place-points objects=rail points=1,2 z=25 weight=2",
     .schema = BT_SCHEMA(&choice_schema, place_params),
     .apply = place_points},
    {.name = "delete-points",
     .label = N_("Delete Points"),
     .help = N_("Remove points of a curve with the least change of shape, or whole rows or columns of a "
                "surface; an object left with no "
                "shape goes too."),
     .example = "delete-points objects=rail points=1",
     .schema = BT_SCHEMA(NULL, choice_params),
     .apply = bt_work_delete_points},
    {.name = "set-nodes",
     .label = N_("Set Nodes"),
     .help = N_("Make nodes corners, smooth or symmetric, moving their handles as little as that needs. A "
                "handle stands for its node, and no points for every node. A polyline becomes cubic."),
     .example = "set-nodes objects=hook points=3 kind=smooth",
     .schema = BT_SCHEMA(NULL, node_params),
     .apply = bt_work_set_nodes},
};

const BtFamily bt_point_family = BT_FAMILY(operations);
