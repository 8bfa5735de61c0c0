#include "ops/moved.h"

#include "geom/own-axes.h"
#include "model/match-types.h"
#include "ops/spline.h"
#include "ops/targets.h"

typedef struct {
    const BtScene *scene;
    BtAffine map;
    const BtAffine *const *maps; /* by object; NULL for one that stays */
    BtHeirs *heirs;
} Move;

static BtAffine compose(const BtAffine *first, const BtAffine *second, const BtAffine *third)
{
    BtAffine two = bt_affine_then(first, second);
    return bt_affine_then(&two, third);
}

/* The move as seen in the own coordinates of an object, or in the world's for −1. */
static bool map_within(const Move *move, int index, BtAffine *map, GError **error)
{
    *map = move->map;
    if (index < 0)
        return true;
    BtAffine from_world;
    if (!bt_target_from_world(move->scene, index, &from_world, error))
        return false;
    *map = compose(&move->scene->items[index].result->world, &move->map, &from_world);
    return true;
}

static BtValue *transform_value(const BtAffine *transform)
{
    return bt_affine_is_identity(transform) ? NULL : bt_value_new_affine(transform);
}

static BtVec3 map_vector(const BtAffine *map, BtQuantity quantity, BtVec3 vector)
{
    if (quantity == BT_QUANTITY_POSITION)
        return bt_affine_point(map, vector);
    if (quantity == BT_QUANTITY_LENGTH)
        return bt_affine_vector(map, vector);
    /* A direction that does not turn stays as it was typed. */
    BtVec3 turned = bt_affine_normal(map, vector);
    return bt_vec3_equal(turned, bt_vec3_unit(vector)) ? vector : turned;
}

/* NULL if the map leaves the parameter as it is. */
static BtValue *map_value(const BtObject *object, const BtParam *param, const BtAffine *map)
{
    if (param->quantity == BT_QUANTITY_PLAIN || param->quantity == BT_QUANTITY_ANGLE)
        return NULL;
    const BtValue *given = bt_record_value(object->fields, param->name);
    g_autoptr(BtValue) value = given ? bt_value_ref(given) : bt_param_default(param);
    if (!value)
        return NULL;
    g_autofree double *numbers = g_new(double, value->count * value->width);
    for (int i = 0; i < value->count; i++) {
        if (value->width == 3)
            ((BtVec3 *)numbers)[i] = map_vector(map, param->quantity, bt_value_vectors(value)[i]);
        else
            numbers[i] = value->numbers[i] * bt_affine_uniform_scale(map);
    }
    g_autoptr(BtValue) mapped = bt_value_new_like(value, numbers);
    return bt_value_equal(mapped, value) ? NULL : g_steal_pointer(&mapped);
}

static BtRecord *map_parameters(const BtObject *object, const BtAffine *map)
{
    BtRecord *fields = bt_record_copy(object->fields);
    const BtSchema *schema = &object->type->schema;
    for (int p = 0; p < schema->n_params; p++) {
        BtValue *mapped = map_value(object, &schema->params[p], map);
        if (mapped)
            bt_record_take(fields, schema->params[p].name, mapped);
    }
    if (object->type->after_move)
        object->type->after_move(object->fields, map, fields);
    return fields;
}

static bool keeps_shape(const BtAffine *map)
{
    return bt_affine_uniform_scale(map) > 0 && bt_affine_determinant(map) > 0;
}

/* A construction's parameters take what they can of the map, and its frame takes the rest. */
BtRecord *bt_fields_mapped(const BtObject *object, const BtAffine *map)
{
    if (!bt_schema_find(&object->type->schema, "frame"))
        return map_parameters(object, map);
    BtAffine whole = bt_affine_then(&object->frame, map);
    if (keeps_shape(&whole)) {
        BtRecord *fields = map_parameters(object, &whole);
        bt_record_take(fields, "frame", NULL);
        return fields;
    }
    double scale = bt_affine_uniform_scale(map) > 0 ? bt_affine_uniform_scale(map) : 1;
    BtAffine grow = bt_affine_scaling(bt_vec3(0, 0, 0), bt_vec3(scale, scale, scale));
    BtAffine shrink = bt_affine_scaling(bt_vec3(0, 0, 0), bt_vec3(1 / scale, 1 / scale, 1 / scale));
    BtAffine frame = bt_affine_then(&shrink, &whole);
    BtRecord *fields = map_parameters(object, &grow);
    bt_record_take(fields, "frame", bt_value_new_affine(&frame));
    return fields;
}

static BtObject *move_parameters(const Move *move, const BtObject *object, const BtAffine *map,
                                 GError **error)
{
    g_autoptr(BtRecord) fields = bt_fields_mapped(object, map);
    g_autoptr(BtObject) moved = bt_object_new(object->type, fields, error);
    if (moved && object->type == &bt_surface_type && bt_affine_determinant(map) < 0) {
        bt_heirs_turn(move->heirs, object->id, BT_TURN_REVERSE_U);
        return bt_object_reversed(moved, BT_U, error);
    }
    return g_steal_pointer(&moved);
}

static BtObject *move_transform(const Move *move, int index, GError **error)
{
    BtAffine in_parent;
    if (!map_within(move, bt_target_parent(move->scene, index), &in_parent, error))
        return NULL;
    const BtObject *object = bt_scene_object(move->scene, index);
    BtAffine transform = bt_affine_then(&object->transform, &in_parent);
    return bt_object_with(object, "transform", transform_value(&transform), error);
}

static bool holds_inputs(const BtScene *scene, int group, const BtObject *object)
{
    for (int k = 0; k < object->n_inputs; k++) {
        int at = bt_document_find(scene->document, object->inputs[k]);
        while (at >= 0 && at != group)
            at = bt_target_parent(scene, at);
        if (at < 0)
            return false;
    }
    return true;
}

/* When all of a construction's inputs move, its parameters follow, and its result has then moved already. So
 * its transform must undo the move before doing its own work. */
static BtObject *move_with_inputs(const Move *move, int index, GError **error)
{
    const BtObject *object = bt_scene_object(move->scene, index);
    int parent = bt_target_parent(move->scene, index), frame = parent;
    while (frame >= 0 && !holds_inputs(move->scene, frame, object))
        frame = bt_target_parent(move->scene, frame);
    BtAffine in_frame, in_parent, undo;
    if (!map_within(move, frame, &in_frame, error) || !map_within(move, parent, &in_parent, error))
        return NULL;

    g_autoptr(BtRecord) fields = bt_fields_mapped(object, &in_frame);
    if ((frame != parent || !bt_affine_is_identity(&object->transform)) &&
        bt_affine_invert(&in_frame, &undo)) {
        BtAffine transform = compose(&undo, &object->transform, &in_parent);
        bt_record_take(fields, "transform", transform_value(&transform));
    }
    return bt_object_new(object->type, fields, error);
}

static bool all_inputs_move(const Move *move, const BtObject *object)
{
    for (int k = 0; k < object->n_inputs; k++)
        if (!move->maps[bt_document_find(move->scene->document, object->inputs[k])])
            return false;
    return true;
}

/* A map that does the same as `map` to a flat curve, and scales the direction at right angles to it in
 * proportion. So a circle that is scaled or projected within two axes need not be flattened in the third. */
static bool complete_in_plane(const BtResult *result, const BtAffine *map, BtAffine *completed)
{
    if (result->n_shapes != 1 || result->shapes[0].kind != BT_SHAPE_CURVE)
        return false;
    const BtCurve *curve = result->shapes[0].curve;
    if (bt_points_dimension(curve->points, curve->basis.count, bt_box_size(curve->hull)) != 2)
        return false;
    BtAffine axes = bt_curve_own_axes(curve);
    BtVec3 normal = bt_affine_column(&axes, 2);
    BtVec3 area = bt_vec3_cross(bt_affine_vector(map, bt_affine_column(&axes, 0)),
                                bt_affine_vector(map, bt_affine_column(&axes, 1)));
    BtVec3 wanted = bt_vec3_scale(bt_vec3_unit(area), sqrt(bt_vec3_length(area)));
    BtVec3 change = bt_vec3_sub(wanted, bt_affine_vector(map, normal)), columns[4];
    for (int i = 0; i < 4; i++)
        columns[i] =
            bt_vec3_add_scaled(bt_affine_column(map, i), change,
                               i < 3 ? bt_vec3_get(normal, i) : -bt_vec3_dot(normal, curve->points[0]));
    *completed = bt_affine_from_frame(columns[3], columns[0], columns[1], columns[2]);
    return !bt_affine_is_singular(completed);
}

static bool check_something_is_left(const BtResult *result, const BtAffine *map, GError **error)
{
    for (int s = 0; s < result->n_shapes; s++) {
        const BtCurve *curve = result->shapes[s].curve;
        const BtSurface *surface = result->shapes[s].surface;
        if (!curve && !surface)
            continue;
        const BtVec3 *points = curve ? curve->points : surface->points;
        int count = curve ? curve->basis.count : bt_surface_n_points(surface), needed = curve ? 1 : 2;
        g_autofree BtVec3 *mapped = g_new(BtVec3, count);
        for (int i = 0; i < count; i++)
            mapped[i] = bt_affine_vector(map, bt_vec3_sub(points[i], points[0]));
        double size = bt_box_size(result->hull);
        int left = bt_points_dimension(mapped, count, size);
        if (left < needed && left < bt_points_dimension(points, count, size))
            return bt_fail(error,
                           left == 0 ? _("this would shrink object “%s” to a point")
                                     : _("this would squeeze surface “%s” onto a line"),
                           result->object->id);
    }
    return true;
}

static BtObject *flatten_object(const Move *move, int index, GError **error)
{
    const BtResult *result = move->scene->items[index].result;
    const BtObject *object = result->object;
    /* A group's transform must stay invertible, so its members are flattened in its place. */
    if (object->type == &bt_group_type)
        return bt_object_ref(object);
    if (g_strcmp0(object->type->handles, "points") != 0) {
        g_set_error(error, BT_ERROR, BT_ERROR_INVALID,
                    _("this would flatten object “%s”, which must first be made editable (“bake”)"),
                    object->id);
        return NULL;
    }
    BtAffine own;
    if (!check_something_is_left(result, &move->map, error) || !map_within(move, index, &own, error))
        return NULL;
    return move_parameters(move, object, &own, error);
}

static BtObject *move_object(Move move, int index, GError **error)
{
    const BtResult *result = move.scene->items[index].result;
    const BtObject *object = result->object;
    int parent = bt_target_parent(move.scene, index);
    bool singular = bt_affine_is_singular(&move.map);
    if (bt_affine_is_identity(&move.map) || (parent >= 0 && move.maps[parent] && !singular))
        return bt_object_ref(object);

    BtAffine own;
    if (!keeps_shape(&move.map) && !object->type->plain && object->n_inputs == 0 &&
        complete_in_plane(result, &move.map, &own))
        move.map = own;
    else if (singular)
        return flatten_object(&move, index, error);

    if (object->n_inputs > 0 && all_inputs_move(&move, object))
        return move_with_inputs(&move, index, error);
    if (object->n_inputs == 0 && object->type->evaluate && map_within(&move, index, &own, NULL) &&
        (object->type->plain || object->type == &bt_plane_type || bt_affine_uniform_scale(&own) > 0))
        return move_parameters(&move, object, &own, error);
    return move_transform(&move, index, error);
}

/* A match that moves with its neighbour takes along the hidden shape that it stands in for. */
static void move_replaced(const BtScene *scene, const BtAffine **maps)
{
    for (int i = 0; i < scene->n_items; i++) {
        const BtObject *object = bt_scene_object(scene, i);
        while (maps[i] && bt_type_is_match(object->type) &&
               maps[bt_document_find(scene->document, object->inputs[1])]) {
            int replaced = bt_document_find(scene->document, object->inputs[0]);
            if (!scene->items[replaced].hidden || maps[replaced])
                break;
            maps[replaced] = maps[i];
            object = bt_scene_object(scene, replaced);
        }
    }
}

GPtrArray *bt_objects_moved_each(const BtScene *scene, const BtAffine *const *asked, GError **error)
{
    g_autofree const BtAffine **maps = g_memdup2(asked, scene->n_items * sizeof(const BtAffine *));
    move_replaced(scene, maps);
    g_autoptr(GPtrArray) objects = g_ptr_array_new_full(scene->n_items, (GDestroyNotify)bt_object_unref);
    g_autoptr(BtHeirs) heirs = bt_heirs_new();
    for (int i = 0; i < scene->n_items; i++) {
        BtObject *object = maps[i] ? move_object((Move){scene, *maps[i], maps, heirs}, i, error)
                                   : bt_object_ref(bt_scene_object(scene, i));
        if (!object)
            return NULL;
        g_ptr_array_add(objects, object);
    }
    for (bool goes_on = true; goes_on;) {
        goes_on = false;
        for (int i = 0; i < scene->n_items; i++)
            goes_on |= bt_heirs_pass_on(heirs, objects->pdata[i]);
    }
    for (int i = 0; i < scene->n_items; i++) {
        BtObject *follower = bt_heirs_follow(heirs, objects->pdata[i], error);
        if (!follower)
            return NULL;
        bt_object_unref(objects->pdata[i]);
        objects->pdata[i] = follower;
    }
    return g_steal_pointer(&objects);
}

static const BtAffine **same_map_for(const BtScene *scene, const GArray *targets, const BtAffine *map)
{
    g_autofree bool *moves = bt_targets_with_members(scene, targets);
    const BtAffine **maps = g_new(const BtAffine *, scene->n_items);
    for (int i = 0; i < scene->n_items; i++)
        maps[i] = moves[i] ? map : NULL;
    return maps;
}

GPtrArray *bt_objects_moved(const BtScene *scene, const GArray *targets, const BtAffine *map, GError **error)
{
    g_autofree const BtAffine **maps = same_map_for(scene, targets, map);
    return bt_objects_moved_each(scene, maps, error);
}

bool *bt_objects_moving(const BtScene *scene, const GArray *targets)
{
    BtAffine any = bt_affine_identity();
    g_autofree const BtAffine **maps = same_map_for(scene, targets, &any);
    move_replaced(scene, maps);
    bool *moving = g_new(bool, scene->n_items);
    for (int i = 0; i < scene->n_items; i++)
        moving[i] = maps[i];
    return moving;
}
