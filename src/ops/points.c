/* Operations on the points that a user drags: a spline's control points, a sphere's centre. */
#include "ops/points.h"

#include "model/nodes.h"
#include "ops/node-edits.h"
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

typedef bool (*Change)(BtWork *work, const BtRecord *args, const Choice *choice, GError **error);

static bool change_each(BtWork *work, const BtRecord *args, bool weld, double weight, Change change,
                        GError **error)
{
    g_autoptr(GArray) refs = bt_points_find(work->scene, args, error);
    if (!refs)
        return false;
    g_auto(Choices) choices = {work->scene, g_new0(Choice *, work->scene->n_items)};
    for (guint i = 0; i < refs->len; i++)
        choose(&choices, g_array_index(refs, BtPointRef, i), weight);
    if (weld)
        choose_welded(&choices, refs, weight);

    for (int i = 0; i < work->scene->n_items; i++)
        if (choices.by_item[i] && !change(work, args, choices.by_item[i], error))
            return false;
    return true;
}

static bool gives_coordinates(const BtRecord *args)
{
    return bt_record_value(args, "x") || bt_record_value(args, "y") || bt_record_value(args, "z");
}

static double given_or(const BtRecord *args, const char *name, double otherwise)
{
    return bt_record_value(args, name) ? bt_record_number(args, name) : otherwise;
}

static void carry_followers(const BtNodes *nodes, const BtVec3 *before, const bool *chosen, BtVec3 *after)
{
    for (int node = 0; node < nodes->count; node++) {
        int at = node * nodes->degree, followers[3];
        bool moved = chosen[at] && !bt_vec3_equal(before[at], after[at]);
        for (int k = moved ? bt_nodes_followers(nodes, node, followers) : 0; k-- > 0;) {
            int follower = followers[k];
            /* One that lay on the node stays exactly on it. */
            if (!chosen[follower])
                after[follower] = bt_vec3_add(after[at], bt_vec3_sub(before[follower], before[at]));
        }
    }
}

static bool put_coordinates(const BtScene *scene, const BtRecord *args, const Choice *choice,
                            BtRecord *fields, GError **error)
{
    BtAffine from_world;
    if (!bt_target_from_world(scene, choice->item, &from_world, error))
        return false;
    const BtObject *object = bt_scene_object(scene, choice->item);
    const BtVec3 *in_world = bt_value_vectors(scene->items[choice->item].result->handles);
    const BtValue *handles = bt_record_value(object->fields, object->type->handles);
    g_autofree BtVec3 *points = g_memdup2(handles->numbers, handles->count * sizeof(BtVec3));
    for (int i = 0; i < handles->count; i++) {
        if (!choice->chosen[i])
            continue;
        BtVec3 place = {given_or(args, "x", in_world[i].x), given_or(args, "y", in_world[i].y),
                        given_or(args, "z", in_world[i].z)};
        points[i] = bt_affine_point(&from_world, place);
    }
    BtNodes nodes = bt_nodes_of(object);
    carry_followers(&nodes, bt_value_vectors(handles), choice->chosen, points);
    bt_nodes_align(&nodes, bt_value_vectors(handles), choice->chosen, points);
    bt_record_take(fields, object->type->handles, bt_value_new_like(handles, (const double *)points));
    return true;
}

static void put_weights(const BtScene *scene, const Choice *choice, BtRecord *fields)
{
    const BtValue *points = bt_record_value(fields, "points");
    const BtValue *before = bt_record_value(fields, "weights");
    g_autofree double *weights = g_new(double, count_handles(scene, choice->item));
    bool rational = false;
    for (int i = 0; i < points->count; i++) {
        double own = before ? before->numbers[i] : 1;
        weights[i] = choice->chosen[i] ? choice->weights[i] : own;
        rational |= weights[i] != 1;
    }
    bt_record_take(fields, "weights",
                   rational ? bt_value_new_grid(weights, 1, points->n_rows, points->count / points->n_rows)
                            : NULL);
}

static bool place_chosen(BtWork *work, const BtRecord *args, const Choice *choice, GError **error)
{
    const BtObject *object = bt_scene_object(work->scene, choice->item);
    if (choice->weights && !object->type->plain)
        return bt_fail(error, _("object “%s” has no weights"), object->id);
    g_autoptr(BtRecord) fields = bt_record_copy(object->fields);
    if (gives_coordinates(args) && !put_coordinates(work->scene, args, choice, fields, error))
        return false;
    if (choice->weights)
        put_weights(work->scene, choice, fields);
    return bt_work_replace(work, choice->item, bt_object_new(object->type, fields, error));
}

static bool place_points(BtWork *work, const BtRecord *args, GError **error)
{
    double weight = given_or(args, "weight", 0);
    if (weight == 0 && !gives_coordinates(args))
        return bt_fail(error, _("give at least one of “x”, “y”, “z” and “weight”"));
    return change_each(work, args, bt_record_flag(args, "weld"), weight, place_chosen, error);
}

static const BtParam choice_params[] = {
    BT_PARAM_OBJECTS,
    BT_PARAM_POINTS(BT_PRESENCE_REQUIRED),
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
    BT_PARAM_FALLOFF,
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
