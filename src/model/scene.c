#include "model/scene.h"

#include "model/stoppable-scene.h"

#include "geom/bounds.h"
#include "geom/face-curves.h"
#include "model/budget.h"
#include "model/result.h"
#include "model/snapshot.h"
#include "model/studio.h"

typedef struct {
    BtScene scene;
    BtMaterial default_material;
} OwnedScene;

typedef struct {
    const BtDocument *document;
    const BtLinks *links;
    const BtScene *previous; /* may be NULL */
    BtItem *items;
    bool *reused; /* by object: its result is the previous scene's */
    BtAffine identity;
    BtBudget budget;
} Evaluation;

static const BtAffine *world_of(const Evaluation *evaluation, int group)
{
    return group == BT_NO_LINK ? &evaluation->identity : &evaluation->items[group].result->world;
}

/* A group that holds a construction and all its inputs is undone on the inputs and applied to the result, so
 * that the result moves once and rigidly. A group that holds only some acts on the result through them alone.
 */
static BtAffine find_world(const Evaluation *evaluation, int index)
{
    const BtObject *const *objects = evaluation->document->objects;
    const BtObjectLinks *link = &evaluation->links->of[index];
    BtAffine map = objects[index]->transform;

    int group = link->parent;
    if (link->group_of_any_input != link->group_of_all_inputs) {
        for (; group != link->group_of_any_input; group = evaluation->links->of[group].parent)
            map = bt_affine_then(&map, &objects[group]->transform);
        group = link->group_of_all_inputs;
    }
    return group == BT_NO_LINK ? map : bt_affine_then(&map, world_of(evaluation, group));
}

/* The previous result under the object's id, unless one of the object's inputs has changed since. */
static const BtResult *find_earlier(const Evaluation *evaluation, int index)
{
    const BtScene *previous = evaluation->previous;
    const BtObject *object = evaluation->document->objects[index];
    if (!previous)
        return NULL;
    for (int k = 0; k < object->n_inputs; k++)
        if (!evaluation->reused[bt_links_input(evaluation->links, index, k)])
            return NULL;

    if (index < previous->n_items && previous->document->objects[index] == object)
        return previous->items[index].result;
    const BtItem *item = bt_scene_find(previous, object->id);
    return item ? item->result : NULL;
}

static BtResult *evaluate(Evaluation *evaluation, int index)
{
    const BtObject *object = evaluation->document->objects[index];
    const BtResult *earlier = find_earlier(evaluation, index);
    /* Most objects of a large model stand alone, and need no transforms read. */
    if (earlier && earlier->object == object && !object->parent && object->n_inputs == 0) {
        evaluation->reused[index] = true;
        return bt_result_ref(earlier);
    }

    const BtAffine *frame = world_of(evaluation, evaluation->links->of[index].group_of_all_inputs);
    BtAffine world = find_world(evaluation, index);
    if (earlier && bt_result_is_current(earlier, object, &world, frame)) {
        evaluation->reused[index] = true;
        return bt_result_ref(earlier);
    }

    g_autofree const BtResult **inputs = g_new(const BtResult *, object->n_inputs);
    for (int k = 0; k < object->n_inputs; k++)
        inputs[k] = evaluation->items[bt_links_input(evaluation->links, index, k)].result;
    return bt_result_new(object, &world, &(BtInputs){inputs, object->n_inputs}, frame);
}

/* The construction that passes the budget fails, and so do all after it. */
static BtResult *evaluate_within_budget(Evaluation *evaluation, int index)
{
    const BtObject *object = evaluation->document->objects[index];
    if (object->n_inputs == 0)
        return evaluate(evaluation, index);
    g_autoptr(BtResult) result =
        bt_budget_check(&evaluation->budget, NULL) ? evaluate(evaluation, index) : NULL;
    if (result)
        bt_budget_spend(&evaluation->budget, result->shapes, result->n_shapes);
    g_autoptr(GError) error = NULL;
    if (bt_budget_check(&evaluation->budget, &error))
        return g_steal_pointer(&result);
    evaluation->reused[index] = false;
    BtAffine world = find_world(evaluation, index);
    return bt_result_new_refused(object, &world, &evaluation->identity, error->message);
}

static bool has_surface(const BtResult *result)
{
    for (int i = 0; i < result->n_shapes; i++)
        if (result->shapes[i].kind == BT_SHAPE_SURFACE)
            return true;
    return false;
}

static void mark_surface_inputs(const Evaluation *evaluation)
{
    for (int i = evaluation->document->n_objects - 1; i >= 0; i--) {
        int index = evaluation->links->order[i];
        int n_inputs = evaluation->document->objects[index]->n_inputs;
        const BtItem *item = &evaluation->items[index];
        g_assert(item->result);
        if (n_inputs > 0 && (item->feeds_surface || has_surface(item->result)))
            for (int k = 0; k < n_inputs; k++)
                evaluation->items[bt_links_input(evaluation->links, index, k)].feeds_surface = true;
    }
}

static BtLight *read_lights(const BtDocument *document)
{
    BtLight *lights = g_new(BtLight, document->n_lights);
    for (int i = 0; i < document->n_lights; i++)
        lights[i] = bt_light_read(document->lights[i]);
    return lights;
}

static void items_free(BtItem *items, int count)
{
    for (int i = 0; i < count; i++)
        if (items[i].result)
            bt_result_unref((BtResult *)items[i].result);
    g_free(items);
}

BtScene *bt_scene_new(const BtDocument *document, const BtScene *previous)
{
    return bt_scene_new_unless(document, previous, NULL);
}

BtScene *bt_scene_new_unless(const BtDocument *document, const BtScene *previous, GCancellable *cancellable)
{
    const BtSnapshot *snapshot = bt_snapshot_of(document);
    int count = document->n_objects;
    BtItem *items = g_new0(BtItem, count);
    bool *reused = g_new0(bool, count);
    Evaluation evaluation = {document, snapshot->links, previous, items, reused, bt_affine_identity()};

    OwnedScene *owned = g_atomic_rc_box_new(OwnedScene);
    owned->default_material = bt_material_read(NULL);
    BtBox hull = bt_box_empty();

    for (int i = 0; i < count; i++) {
        int index = snapshot->links->order[i];
        const BtObjectLinks *link = &snapshot->links->of[index];
        const BtItem *group = link->parent == BT_NO_LINK ? NULL : &items[link->parent];
        BtItem *item = &items[index];

        if (cancellable && g_cancellable_is_cancelled(cancellable)) {
            items_free(items, count);
            g_free(reused);
            g_atomic_rc_box_release(owned);
            return NULL;
        }
        item->result = evaluate_within_budget(&evaluation, index);
        item->material = link->material == BT_NO_LINK
                             ? &owned->default_material
                             : &g_array_index(snapshot->materials->read, BtMaterial, link->material);
        item->hidden = document->objects[index]->hidden || (group && group->hidden);
        item->locked = document->objects[index]->locked || (group && group->locked);
        if (!item->hidden)
            hull = bt_box_union(hull, item->result->hull);
    }
    mark_surface_inputs(&evaluation);
    g_free(reused);

    /* It shares its paths with the document's own. */
    g_autoptr(BtRecord) render = bt_document_render(document);
    owned->scene = (BtScene){
        .document = bt_document_ref(document),
        .n_items = count,
        .n_lights = document->n_lights,
        .items = items,
        .lights = read_lights(document),
        .render = bt_render_settings_read(render),
        .hull = hull,
    };
    return &owned->scene;
}

BtScene *bt_scene_ref(const BtScene *scene)
{
    return g_atomic_rc_box_acquire((BtScene *)scene);
}

static void scene_clear(BtScene *scene)
{
    items_free((BtItem *)scene->items, scene->n_items);
    g_free((BtLight *)scene->lights);
    bt_document_unref((BtDocument *)scene->document);
}

void bt_scene_unref(BtScene *scene)
{
    g_atomic_rc_box_release_full(scene, (GDestroyNotify)scene_clear);
}

const BtItem *bt_scene_find(const BtScene *scene, const char *id)
{
    int index = bt_document_find(scene->document, id);
    return index < 0 ? NULL : &scene->items[index];
}

static bool box_holds(BtBox box, BtBox inner)
{
    return box.min.x <= inner.min.x && box.min.y <= inner.min.y && box.min.z <= inner.min.z &&
           box.max.x >= inner.max.x && box.max.y >= inner.max.y && box.max.z >= inner.max.z;
}

BtBox bt_scene_bounds(const BtScene *scene)
{
    BtBox bounds = bt_box_empty();
    for (int i = 0; i < scene->n_items; i++) {
        const BtItem *item = &scene->items[i];
        if (!item->hidden && bt_result_points(item->result))
            bounds = bt_box_union(bounds, item->result->hull);
        for (int k = 0; k < item->result->n_shapes && !item->hidden; k++) {
            /* A shape lies within its hull, so most of a large model needs no closer look. */
            const BtShape *shape = &item->result->shapes[k];
            if (shape->kind != BT_SHAPE_PLANE && !box_holds(bounds, bt_shape_hull(shape)))
                bounds = bt_box_union(bounds, shape->kind == BT_SHAPE_CURVE
                                                  ? bt_curve_bounds(shape->curve)
                                                  : bt_face_bounds((BtFace[]){bt_shape_face(shape)}));
        }
    }
    return bounds;
}
