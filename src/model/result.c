#include "model/result.h"

#include "geom/error.h"
#include "geom/number.h"

#include <glib/gi18n-lib.h>

/* It holds no inputs, so freeing the end of a long chain of constructions does not recurse. */
typedef struct {
    BtResult result;
    bool is_refused;
    BtAffine frame[]; /* one if the object has inputs */
} FramedResult;

static bool check_reach(BtBox box, const BtAffine *map, GError **error)
{
    for (int corner = 0; corner < 8 && !bt_box_is_empty(box); corner++) {
        BtVec3 point = bt_affine_point(map, bt_box_corner(box, corner));
        if (!(fabs(point.x) <= BT_MAX_NUMBER && fabs(point.y) <= BT_MAX_NUMBER &&
              fabs(point.z) <= BT_MAX_NUMBER))
            return bt_fail(error,
                           _("it reaches past the largest coordinate, %s; check its size and transform"),
                           bt_number_text(BT_MAX_NUMBER).text);
    }
    return true;
}

static bool place_shape(BtShape *shape, const BtAffine *map, GError **error)
{
    bool is_plane = shape->kind == BT_SHAPE_PLANE;
    if (!check_reach(is_plane ? (BtBox){shape->origin, shape->origin} : bt_shape_hull(shape), map, error))
        return false;
    bt_shape_transform(shape, map);
    if (is_plane && !(bt_vec3_length(shape->normal) > 0))
        return bt_fail(error, _("its transform leaves nothing of the plane"));
    return true;
}

/* Maps `shapes` and `handles` (may be NULL) into the result. */
static bool place(BtResult *result, GArray *shapes, const BtValue *handles, const BtAffine *map,
                  GError **error)
{
    BtBox hull = bt_box_empty();
    for (guint i = 0; i < shapes->len; i++) {
        BtShape *shape = &g_array_index(shapes, BtShape, i);
        if (!place_shape(shape, map, error))
            return false;
        hull = bt_box_union(hull, bt_shape_hull(shape));
    }

    bool is_cloud = handles && result->object->type == &bt_points_type;
    if (is_cloud && !check_reach(bt_box_of_points(bt_value_vectors(handles), handles->count), map, error))
        return false;
    if (handles && bt_affine_is_identity(map)) {
        result->handles = bt_value_ref(handles);
    } else if (handles) {
        BtVec3 *points = g_new(BtVec3, handles->count);
        for (int i = 0; i < handles->count; i++)
            points[i] = bt_affine_point(map, bt_value_vectors(handles)[i]);
        result->handles = bt_value_new_like(handles, (const double *)points);
        g_free(points);
    }
    result->hull = is_cloud ? bt_box_of_points(bt_value_vectors(result->handles), handles->count) : hull;
    result->n_shapes = (int)shapes->len;
    result->shapes = g_renew(BtShape, g_array_steal(shapes, NULL), result->n_shapes);
    return true;
}

static BtResult *result_new_empty(const BtObject *object, const BtAffine *world, const BtAffine *frame)
{
    FramedResult *framed = g_atomic_rc_box_alloc(sizeof *framed + (object->n_inputs > 0 ? sizeof *frame : 0));
    framed->is_refused = false;
    framed->result = (BtResult){.object = bt_object_ref(object), .world = *world, .hull = bt_box_empty()};
    if (object->n_inputs > 0)
        *framed->frame = *frame;
    return &framed->result;
}

/* Appends `input` as it looks through `map`. */
static bool add_mapped_input(GPtrArray *mapped, const BtResult *input, const BtAffine *map, GError **error)
{
    g_autoptr(GArray) shapes = bt_shapes_new();
    for (int i = 0; i < input->n_shapes; i++)
        g_array_append_vals(shapes, (BtShape[]){bt_shape_copy(&input->shapes[i])}, 1);

    BtAffine world = bt_affine_then(&input->world, map);
    BtResult *copy = result_new_empty(input->object, &world, ((const FramedResult *)input)->frame);
    g_ptr_array_add(mapped, copy);
    return place(copy, shapes, input->handles, map, error);
}

static bool make_shapes(const BtObject *object, const BtInputs *inputs, const BtAffine *frame, GArray *shapes,
                        GError **error)
{
    for (int k = 0; k < inputs->count; k++)
        if (inputs->results[k]->failure)
            return bt_fail(error, _("its input “%s” could not be built"), inputs->results[k]->object->id);
    if (bt_affine_is_identity(frame))
        return object->type->evaluate(object->fields, inputs, shapes, error);

    BtAffine from_world;
    if (!bt_affine_invert(frame, &from_world))
        return bt_fail(error, _("its group’s transform or its frame flattens its inputs"));
    g_autoptr(GPtrArray) mapped = g_ptr_array_new_full(inputs->count, (GDestroyNotify)bt_result_unref);
    /* An input may be named any number of times. */
    g_autoptr(GHashTable) copies = g_hash_table_new(NULL, NULL);
    for (int k = 0; k < inputs->count; k++) {
        const BtResult *copy = g_hash_table_lookup(copies, inputs->results[k]);
        if (copy)
            g_ptr_array_add(mapped, bt_result_ref(copy));
        else if (!add_mapped_input(mapped, inputs->results[k], &from_world, error))
            return false;
        g_hash_table_insert(copies, (BtResult *)inputs->results[k], mapped->pdata[k]);
    }
    BtInputs local = {(const BtResult *const *)mapped->pdata, inputs->count};
    return object->type->evaluate(object->fields, &local, shapes, error);
}

BtResult *bt_result_new(const BtObject *object, const BtAffine *world, const BtInputs *inputs,
                        const BtAffine *frame)
{
    const BtObjectType *type = object->type;
    BtResult *result = result_new_empty(object, world, frame);
    if (!type->evaluate)
        return result;

    const BtValue *handles = type->handles ? bt_record_value(object->fields, type->handles) : NULL;
    g_autoptr(GArray) shapes = bt_shapes_new();
    g_autoptr(GError) error = NULL;
    BtAffine built_in = bt_affine_then(&object->frame, frame),
             placing = bt_affine_then(&object->frame, world);
    if (!make_shapes(object, inputs, &built_in, shapes, &error) ||
        !place(result, shapes, handles, &placing, &error))
        result->failure = g_strdup(error->message);
    if (bt_schema_find(&type->schema, "flipped") && bt_record_flag(object->fields, "flipped"))
        for (int i = 0; i < result->n_shapes; i++)
            ((BtShape *)result->shapes)[i].flipped ^= result->shapes[i].surface != NULL;
    return result;
}

BtResult *bt_result_new_refused(const BtObject *object, const BtAffine *world, const BtAffine *frame,
                                const char *cause)
{
    BtResult *result = result_new_empty(object, world, frame);
    result->failure = g_strdup(cause);
    ((FramedResult *)result)->is_refused = true;
    return result;
}

bool bt_result_is_current(const BtResult *result, const BtObject *object, const BtAffine *world,
                          const BtAffine *frame)
{
    return result->object == object && !((const FramedResult *)result)->is_refused &&
           bt_affine_equal(&result->world, world) &&
           (object->n_inputs == 0 || bt_affine_equal(((const FramedResult *)result)->frame, frame));
}

BtResult *bt_result_ref(const BtResult *result)
{
    return g_atomic_rc_box_acquire((BtResult *)result);
}

static void result_clear(BtResult *result)
{
    BtShape *shapes = (BtShape *)result->shapes;
    for (int i = 0; i < result->n_shapes; i++)
        bt_shape_clear(&shapes[i]);
    g_free(shapes);
    if (result->handles)
        bt_value_unref((BtValue *)result->handles);
    g_free((char *)result->failure);
    bt_object_unref((BtObject *)result->object);
}

void bt_result_unref(BtResult *result)
{
    g_atomic_rc_box_release_full(result, (GDestroyNotify)result_clear);
}
