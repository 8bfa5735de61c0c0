/* Operations on the rows and the directions of surfaces. */
#include "geom/fit.h"
#include "geom/rows.h"
#include "model/face-types.h"
#include "ops/objects.h"
#include "ops/points.h"
#include "ops/spline.h"
#include "ops/subject.h"
#include "ops/thinning.h"

/* A flag for each point of the net; all are set if `points` is left out. Free it with g_free(). */
static bool *read_chosen(const BtSubject *subject, const BtRecord *args, GError **error)
{
    bool all = !bt_record_value(args, "points");
    g_autoptr(GArray) indices = all ? NULL : bt_subject_chosen_points(subject, args, error);
    if (!all && !indices)
        return NULL;
    int n_points = bt_surface_n_points(subject->net);
    bool *chosen = memset(g_new(bool, n_points), all, n_points);
    for (guint i = 0; !all && i < indices->len; i++)
        chosen[g_array_index(indices, int, i)] = true;
    return chosen;
}

/* Flags each row that has a chosen point whose neighbour in the next row is chosen too. */
static bool *find_gaps(const BtSurface *net, BtDirection direction, const bool *chosen)
{
    const BtBasis *basis = &net->basis[direction];
    bool *gaps = g_new0(bool, basis->count);
    for (int along = 0; along < basis->count - !basis->periodic; along++)
        for (int across = 0; across < net->basis[bt_direction_other(direction)].count; across++)
            gaps[along] |= chosen[bt_net_index(net->basis, direction, along, across)] &&
                           chosen[bt_net_index(net->basis, direction, along + 1, across)];
    return gaps;
}

static bool add_rows_to(BtSubject *subject, const BtRecord *args, GError **error)
{
    g_autofree bool *chosen = read_chosen(subject, args, error);
    if (!chosen)
        return false;
    g_autoptr(BtSurface) net = bt_surface_ref(subject->net);
    for (BtDirection d = BT_U; d <= BT_V; d++) {
        if (!bt_args_go_along(args, d))
            continue;
        g_autofree bool *gaps = find_gaps(subject->net, d, chosen);
        g_autoptr(BtSurface) coarser = net;
        net = bt_surface_halve_gaps(coarser, d, gaps);
    }
    if (net == subject->net)
        return bt_fail(error, _("select neighbouring points in that direction to add rows between, or none "
                                "to add them everywhere"));
    if (bt_surface_n_points(net) > BT_MAX_FIT_POINTS)
        return bt_fail(error, _("the net would have more than %d points"), BT_MAX_FIT_POINTS);
    bt_subject_count(subject, net);
    return bt_subject_put_net(subject, g_steal_pointer(&net), error);
}

static bool delete_rows_of(BtSubject *subject, const BtRecord *args, GError **error)
{
    if (!bt_record_value(args, "points"))
        return bt_fail(error, _("select a point in each row or column to delete"));
    g_autofree bool *chosen = read_chosen(subject, args, error);
    if (!chosen)
        return false;
    const BtSurface *net = subject->net;
    BtDirection direction = bt_record_choice(args, "direction");
    g_autofree bool *rows = g_new0(bool, net->basis[direction].count);
    for (int i = 0; i < bt_surface_n_points(net); i++)
        rows[bt_net_step_of(net, direction, i)] |= chosen[i];
    for (int i = 0; i < bt_surface_n_points(net); i++)
        chosen[i] = rows[bt_net_step_of(net, direction, i)];

    BtSurface *thinned = bt_surface_without((BtFace){net, .trim = subject->trim}, chosen, error);
    if (thinned) {
        bt_subject_count(subject, thinned);
        bt_subject_measure(subject, thinned);
    }
    return bt_subject_put_net(subject, thinned, error);
}

static bool swap_directions_of(BtSubject *subject, G_GNUC_UNUSED const BtRecord *args, GError **error)
{
    static const BtAffine swap = {{{0, 1, 0, 0}, {1, 0, 0, 0}, {0, 0, 1, 0}}};
    g_auto(BtShape) swapped = {BT_SHAPE_SURFACE, .surface = bt_surface_swap_directions(subject->net),
                               .trim = bt_trim_transform(subject->trim, &swap)};
    bt_heirs_turn(subject->work->heirs, subject->object->id, BT_TURN_SWAP);
    return bt_work_replace(subject->work, subject->index,
                           bt_target_with_spline(subject->object, &swapped, error));
}

static bool check_flippable(const BtResult *result, GError **error)
{
    const BtObject *object = result->object;
    if (result->failure)
        return bt_fail(error, _("object “%s”: %s"), object->id, result->failure);
    if (result->n_shapes == 0 || !result->shapes[0].surface)
        return bt_fail(error, _("object “%s” is not a surface; select surfaces only"), object->id);
    return object->type->plain || bt_schema_find(&object->type->schema, "flipped") ||
           bt_fail(error, _("object “%s” always faces outward; use Make Editable (bake) on it first"),
                   object->id);
}

static BtObject *flipped(BtWork *work, const BtObject *object, GError **error)
{
    if (!object->type->plain)
        return bt_object_with(object, "flipped",
                              bt_record_flag(object->fields, "flipped") ? NULL : bt_value_new_number(true),
                              error);
    bt_heirs_turn(work->heirs, object->id, BT_TURN_REVERSE_U);
    return bt_object_reversed(object, BT_U, error);
}

static bool flip(BtWork *work, const BtRecord *args, GError **error)
{
    const BtScene *scene = work->scene;
    g_autoptr(GArray) targets = bt_targets_find(scene, args, BT_LOCKS_REFUSE, error);
    if (!targets)
        return false;
    for (guint i = 0; i < targets->len; i++) {
        const BtResult *result = scene->items[g_array_index(targets, int, i)].result;
        if (result->object->type != &bt_group_type && !check_flippable(result, error))
            return false;
    }
    g_autofree bool *chosen = bt_targets_with_members(scene, targets);
    int n_flipped = 0;
    for (int i = 0; i < scene->n_items; i++) {
        if (!chosen[i] || scene->items[i].locked || !check_flippable(scene->items[i].result, NULL))
            continue;
        if (!bt_work_replace(work, i, flipped(work, bt_scene_object(scene, i), error)))
            return false;
        n_flipped++;
    }
    return n_flipped > 0 || bt_fail(error, _("there is no surface among the objects"));
}

static void select_uncut(BtWork *work, const BtObject *trim, const bool *chosen)
{
    const BtValue *ids = bt_record_value(trim->fields, "of");
    for (int i = 0; i < ids->count; i++) {
        int input = bt_document_find(work->scene->document, ids->words[i]);
        if (!chosen[input] || bt_scene_object(work->scene, input)->type != &bt_trim_type)
            g_ptr_array_add(work->created, g_strdup(ids->words[i]));
    }
}

static bool untrim(BtWork *work, const BtRecord *args, GError **error)
{
    const BtScene *scene = work->scene;
    g_autoptr(GArray) targets = bt_targets_find(scene, args, BT_LOCKS_REFUSE, error);
    if (!targets)
        return false;
    g_autofree bool *chosen = bt_targets_with_members(scene, targets), *live = g_new0(bool, scene->n_items);
    bool any = false;
    for (int i = 0; i < scene->n_items; i++) {
        const BtObject *object = bt_scene_object(scene, i);
        live[i] = chosen[i] && object->type == &bt_trim_type;
        bool has_loops =
            chosen[i] && object->type == &bt_surface_type && bt_record_value(object->fields, "trims");
        any = any || live[i] || has_loops;
        if (live[i])
            select_uncut(work, object, chosen);
        if (has_loops && !(bt_target_check_unlocked(scene, i, error) &&
                           bt_work_replace(work, i, bt_object_with(object, "trims", NULL, error))))
            return false;
    }
    return any ? bt_work_delete(work, live, error)
               : bt_fail(error, _("select a trim or a trimmed surface; use Make Editable (bake) on other "
                                  "constructions first"));
}

BT_DEFINE_CHANGE(add_rows, BT_TAKES_SURFACES, add_rows_to)
BT_DEFINE_CHANGE(delete_rows, BT_TAKES_SURFACES, delete_rows_of)
BT_DEFINE_CHANGE(swap_directions, BT_TAKES_SURFACES, swap_directions_of)

static const BtParam objects_params[] = {BT_PARAM_OBJECTS};
static const BtParam add_params[] = {BT_PARAM_OBJECTS, BT_PARAM_POINTS(BT_PRESENCE_OPTIONAL),
                                     BT_PARAM_DIRECTIONS};
static const BtParam delete_params[] = {BT_PARAM_OBJECTS, BT_PARAM_POINTS(BT_PRESENCE_OPTIONAL),
                                        BT_PARAM_DIRECTION};

static const BtOperation operations[] = {
    {.name = "add-rows",
     .label = N_("Add Rows or Columns"),
     .help = N_("Make a net finer between the selected points, or everywhere, without changing the shape."),
     .menu = BT_MENU_SURFACE,
     .starts_group = true,
     .example = "add-rows objects=sheet direction=u",
     .schema = BT_SCHEMA(NULL, add_params),
     .apply = add_rows},
    {.name = "delete-rows",
     .label = N_("Delete Rows or Columns"),
     .help = N_("Take out the rows or columns of the selected points, with the least change of shape."),
     .menu = BT_MENU_SURFACE,
     .example = "delete-rows objects=sheet points=5 direction=v",
     .schema = BT_SCHEMA(NULL, delete_params),
     .apply = delete_rows},
    {.name = "flip",
     .label = N_("Flip Normal"),
     .help = N_("Turn surfaces inside out. A net runs backwards along u; a construction stays live."),
     .menu = BT_MENU_SURFACE,
     .starts_group = true,
     .example = "flip objects=sheet,tube",
     .schema = BT_SCHEMA(NULL, objects_params),
     .apply = flip},
    {.name = "swap-directions",
     .label = N_("Swap Directions"),
     .help = N_("Exchange a surface’s u and v, which also turns it inside out."),
     .menu = BT_MENU_SURFACE,
     .example = "swap-directions objects=tube",
     .schema = BT_SCHEMA(NULL, objects_params),
     .apply = swap_directions},
    {.name = "untrim",
     .label = N_("Untrim"),
     .help = N_("Make trimmed surfaces whole. A live trim gives way to the surfaces that it was made from."),
     .menu = BT_MENU_SURFACE,
     .starts_group = true,
     .example = "untrim objects=offcut",
     .schema = BT_SCHEMA(NULL, objects_params),
     .apply = untrim},
};

const BtFamily bt_surface_family = BT_FAMILY(operations);
