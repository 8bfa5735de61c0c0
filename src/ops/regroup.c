#include "ops/regroup.h"

#include "model/groups.h"
#include "ops/moved.h"
#include "ops/targets.h"

#define ROUNDING 1e-13

BtAffine bt_group_world(const BtScene *scene, int group)
{
    return group < 0 ? bt_affine_identity() : scene->items[group].result->world;
}

static double shift_of(const BtAffine *map)
{
    return bt_vec3_length(bt_affine_point(map, bt_vec3(0, 0, 0)));
}

/* Into a turned group and out again should leave no transform behind, so a product that is the identity but
 * for rounding becomes it. */
static BtAffine product(const BtAffine *first, const BtAffine *second)
{
    BtAffine map = bt_affine_then(first, second), identity = bt_affine_identity();
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 4; column++)
            if (fabs(map.m[row][column] - identity.m[row][column]) >
                ROUNDING * (column < 3 ? 1 : shift_of(second)))
                return map;
    return identity;
}

/* The map from the coordinates that `from` places in the world to those that `to` does. */
static bool change_of_frame(const BtAffine *from, const BtAffine *to, const BtObject *object,
                            BtAffine *change, GError **error)
{
    *change = bt_affine_identity();
    if (bt_affine_equal(from, to))
        return true;
    BtAffine back;
    if (!bt_affine_invert(to, &back))
        return bt_fail(error, _("object “%s” could not keep its place, since a transform would flatten it"),
                       object->id);
    *change = product(from, &back);
    return true;
}

static void set_transform(BtRecord *fields, BtAffine transform)
{
    bt_record_take(fields, "transform",
                   bt_affine_is_identity(&transform) ? NULL : bt_value_new_affine(&transform));
}

BtObject *bt_object_regrouped(const BtScene *scene, int index, const char *group, const BtAffine *world,
                              GError **error)
{
    const BtObject *object = bt_scene_object(scene, index);
    BtAffine before = bt_group_world(scene, bt_target_parent(scene, index)), change;
    if (!change_of_frame(&before, world, object, &change, error))
        return NULL;
    g_autoptr(BtRecord) fields = bt_record_copy(object->fields);
    bt_record_take(fields, "parent", group ? bt_value_new_word(group) : NULL);
    if (object->n_inputs == 0 && !bt_affine_is_identity(&change))
        set_transform(fields, product(&object->transform, &change));
    return bt_object_new(object->type, fields, error);
}

static BtAffine frame_of(const BtScene *scene, int index)
{
    return bt_group_world(scene, bt_document_input_group(scene->document, index));
}

/* Its parameters follow the frame that it is built in, and its transform makes up the rest. */
static BtObject *put_back(const BtScene *after, int index, const BtScene *before, GError **error)
{
    const BtObject *object = bt_scene_object(after, index);
    int was = bt_document_find(before->document, object->id);
    BtAffine old_frame = frame_of(before, was), new_frame = frame_of(after, index), forth, back, rest;
    if (!change_of_frame(&old_frame, &new_frame, object, &forth, error) ||
        !change_of_frame(&new_frame, &old_frame, object, &back, error))
        return NULL;
    BtAffine wanted = product(&back, &before->items[was].result->world);
    if (!change_of_frame(&wanted, &after->items[index].result->world, object, &rest, error))
        return NULL;
    if (bt_affine_is_identity(&forth) && bt_affine_is_identity(&rest))
        return bt_object_ref(object);
    g_autoptr(BtRecord) fields = bt_fields_mapped(object, &forth);
    set_transform(fields, product(&rest, &object->transform));
    return bt_object_new(object->type, fields, error);
}

/* `edit` is based on `base`, and made `document`. */
static bool keep(BtEdit *edit, const BtDocument *base, const BtDocument *document, const BtScene *before,
                 GError **error)
{
    g_autoptr(BtScene) after = NULL;
    for (int i = 0; i < document->n_objects; i++) {
        if (document->objects[i]->n_inputs == 0)
            continue;
        if (!after)
            after = bt_scene_new(document, before);
        g_autoptr(BtObject) object = put_back(after, i, before, error);
        if (!object)
            return false;
        bt_edit_replace(edit, bt_document_find(base, object->id), object);
    }
    return true;
}

BtDocument *bt_document_keep_constructions(const BtDocument *document, const BtScene *before, GError **error)
{
    g_autoptr(BtEdit) edit = bt_edit_new(document);
    return keep(edit, document, document, before, error) ? bt_edit_finish(edit, error) : NULL;
}

bool bt_work_keep_constructions(BtWork *work, GError **error)
{
    g_autoptr(BtDocument) document = bt_edit_finish(work->edit, error);
    return document && keep(work->edit, work->scene->document, document, work->scene, error);
}
