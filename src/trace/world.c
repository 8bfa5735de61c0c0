#include "trace/world.h"

#include "geom/bounds.h"
#include "trace/tasks.h"

/* As a part of the scene's size. */
#define TUBE_RADIUS 0.0022
#define OCCLUSION_REACH 0.5

/* The tree that the same shape of the same object had before, if any. */
static BtShapeTree *find_previous(const BtWorld *previous, const BtItem *item, int shape)
{
    const BtItem *old = previous ? bt_scene_find(previous->scene, item->result->object->id) : NULL;
    if (!old || shape >= old->result->n_shapes)
        return NULL;
    return previous->shape_trees[previous->first_shapes[old - previous->scene->items] + shape];
}

/* What is left to do once every shape has been looked at. */
typedef struct {
    GArray *spans;     /* of BtSpanJob */
    GPtrArray *shapes; /* of BtShapeTree, to be finished */
    double roughness;
} Backlog;

/* Fine leaves take longer to build, and repay that only if many rays meet each. */
static double roughness_for(int n_patches)
{
    return CLAMP(0.06 * pow(n_patches, 0.25), 0.15, BT_ROUGHEST_LEAF);
}

/* A thin tube of the default grey would be lost against a pale background. */
static const BtMaterial *material_of(const BtScene *scene, const BtItem *item, const BtShape *shape)
{
    static const BtMaterial ink = {.diffuse = {0.02, 0.025, 0.045}, .ior = 1, .ambient_follows = true};
    bool is_pale = bt_vec3_dot(scene->render.background, bt_vec3(0.2, 0.7, 0.1)) > 0.25;
    return shape->kind == BT_SHAPE_CURVE && !item->result->object->material && is_pale ? &ink
                                                                                       : item->material;
}

static void add_shape(BtWorld *world, const BtItem *item, int index, const BtWorld *previous,
                      Backlog *backlog)
{
    int place = world->first_shapes[item - world->scene->items] + index;
    const BtShape *shape = &item->result->shapes[index];
    if (item->hidden || (!world->stage && shape->kind != BT_SHAPE_SURFACE) ||
        (shape->kind == BT_SHAPE_CURVE && (item->feeds_surface || world->tube_radius == 0)))
        return;

    BtBody *body = &world->bodies[place];
    *body = (BtBody){shape, material_of(world->scene, item, shape),
                     .kept = bt_trim_tree_new(shape->trim, shape->surface),
                     .coat = world->stage ? bt_stage_coat(world->stage, item->material) : NULL,
                     .relief = world->stage ? bt_reliefs_find(world->reliefs, shape) : NULL};
    if (shape->kind == BT_SHAPE_PLANE) {
        world->planes[world->n_planes++] = body;
    } else if (shape->radius > 0 && !body->relief && !(body->coat && bt_coat_has_maps(body->coat))) {
        /* Maps need (u, v), which only its patches know. */
        body->root.kind = BT_LINK_SPHERE;
    } else {
        BtShapeTree *tree = find_previous(previous, item, index);
        if (tree && bt_shape_tree_fits(tree, body, world->tube_radius)) {
            tree = bt_shape_tree_ref(tree);
        } else {
            tree = bt_shape_tree_begin(body, world->tube_radius, tree, backlog->spans);
            g_ptr_array_add(backlog->shapes, tree);
        }
        world->shape_trees[place] = tree;
        world->n_patches += tree->n_patches;
    }
}

static void build_spans(BtTasks *tasks, gpointer data)
{
    const Backlog *backlog = data;
    for (int task; bt_tasks_take(tasks, &task);) {
        const BtSpanJob *job = &g_array_index(backlog->spans, BtSpanJob, task);
        *job->slot =
            bt_patch_tree_new(job->surface, job->u_span, job->v_span, backlog->roughness, tasks->cancellable);
    }
}

static void finish_shapes(BtTasks *tasks, gpointer data)
{
    const Backlog *backlog = data;
    for (int task; bt_tasks_take(tasks, &task);)
        bt_shape_tree_finish(g_ptr_array_index(backlog->shapes, task));
}

static void join_bodies(BtWorld *world)
{
    g_autofree BtBranch *branches = g_new(BtBranch, world->n_shapes);
    int count = 0;
    for (int i = 0; i < world->n_shapes; i++) {
        BtBody *body = &world->bodies[i];
        const BtShapeTree *tree = world->shape_trees[i];
        if (tree)
            body->root = tree->tree.root.link;
        if (body->root.kind == BT_LINK_NOTHING)
            continue;
        BtVec3 center = body->shape->origin;
        BtBox box =
            tree ? tree->tree.root.box
                 : bt_box_padded((BtBox){center, center}, body->shape->radius + bt_rounding_at(center));
        branches[count++] = (BtBranch){box, {BT_LINK_BODY, .body = body}};
    }
    world->tree = bt_tree_build(branches, count);
    if (count > 0) {
        world->center = bt_box_center(world->tree.root.box);
        world->radius = 0.501 * bt_box_size(world->tree.root.box);
    }
}

static void list_looks(BtWorld *world)
{
    g_autoptr(GHashTable) firsts = g_hash_table_new(NULL, NULL); /* by material, the first body that has it */
    GArray *looks = g_array_new(false, false, sizeof(BtLook));
    for (BtBody *body = world->bodies; body < world->bodies + world->n_shapes; body++) {
        const BtMaterial *material = body->material;
        const BtBody *first = g_hash_table_lookup(firsts, material);
        body->look = first ? first->look : (int)looks->len;
        if (first || !material)
            continue;
        g_hash_table_insert(firsts, (gpointer)material, body);
        BtLook look = {material, bt_lighting_finish(material, material->diffuse, &world->scene->render.terms),
                       body->coat != NULL};
        g_array_append_val(looks, look);
    }
    world->looks = (BtLook *)g_array_free(looks, false);
}

/* Tubes and displaced surfaces can reach below the shapes that they stand for. */
static double lowest_point(const BtWorld *world, double lowest)
{
    for (const BtBody *body = world->bodies; body < world->bodies + world->n_shapes; body++) {
        if (body->shape && body->shape->kind == BT_SHAPE_CURVE &&
            body->shape->curve->hull.min.z - world->tube_radius < lowest)
            lowest = fmin(lowest, bt_curve_bounds(body->shape->curve).min.z - world->tube_radius);
        for (int i = 0; body->relief && i < body->relief->n_vertices; i++)
            lowest = MIN(lowest, body->relief->vertices[i].point.z);
    }
    return lowest;
}

static void place_effects(BtWorld *world)
{
    const BtRenderSettings *settings = &world->scene->render;
    bool ground = settings->ground && settings->terms.shadows,
         occlusion = settings->occlusion && settings->terms.shadows;
    world->ground = ground ? settings->ground_height : NAN;
    world->reach = occlusion ? settings->occlusion_distance : 0;
    world->filters = world->stage->environment || g_hash_table_size(world->stage->coats) > 0;
    if (!(ground && isnan(world->ground)) && !isnan(world->reach))
        return;
    BtBox bounds = bt_scene_bounds(world->scene);
    if (ground && isnan(world->ground) && !bt_box_is_empty(bounds))
        world->ground = lowest_point(world, bounds.min.z);
    if (isnan(world->reach))
        world->reach = OCCLUSION_REACH * bt_box_size(bounds);
}

/* False if cancelled. */
static bool build(BtWorld *world, const BtWorld *previous, int threads, GCancellable *cancellable)
{
    const BtScene *scene = world->scene;
    world->first_shapes = g_new0(int, scene->n_items);
    for (int i = 0; i < scene->n_items; i++) {
        world->first_shapes[i] = world->n_shapes;
        world->n_shapes += scene->items[i].result->n_shapes;
    }
    world->bodies = g_new0(BtBody, world->n_shapes);
    world->shape_trees = g_new0(BtShapeTree *, world->n_shapes);
    world->planes = g_new(const BtBody *, world->n_shapes);

    g_autoptr(GArray) spans = g_array_new(false, false, sizeof(BtSpanJob));
    g_autoptr(GPtrArray) shapes = g_ptr_array_new();
    Backlog backlog = {spans, shapes};
    for (const BtItem *item = scene->items; item < scene->items + scene->n_items; item++)
        for (int i = 0; i < item->result->n_shapes; i++)
            add_shape(world, item, i, previous, &backlog);
    world->n_built_patches = (int)spans->len;
    backlog.roughness = roughness_for(world->n_patches);

    if (g_cancellable_is_cancelled(cancellable) ||
        !bt_tasks_run(&(BtTasks){(int)spans->len, cancellable}, threads, build_spans, &backlog) ||
        !bt_tasks_run(&(BtTasks){(int)shapes->len, cancellable}, threads, finish_shapes, &backlog))
        return false;
    join_bodies(world);
    return true;
}

BtWorld *bt_world_new(const BtScene *scene, const BtWorld *previous, int relief_budget, int threads,
                      GCancellable *cancellable)
{
    g_autoptr(BtWorld) world = g_new0(BtWorld, 1);
    world->scene = bt_scene_ref(scene);
    world->stage = bt_stage_new(scene, previous ? previous->stage : NULL);
    world->reliefs =
        bt_reliefs_new(world->stage, previous ? previous->reliefs : NULL, relief_budget, cancellable);
    world->tube_radius = TUBE_RADIUS * bt_box_size(scene->hull);
    if (!build(world, previous, threads, cancellable))
        return NULL;
    list_looks(world);
    place_effects(world);
    return g_steal_pointer(&world);
}

BtWorld *bt_world_new_bare(const BtScene *scene, int threads, GCancellable *cancellable)
{
    g_autoptr(BtWorld) world = g_new0(BtWorld, 1);
    world->scene = bt_scene_ref(scene);
    return build(world, NULL, threads, cancellable) ? g_steal_pointer(&world) : NULL;
}

void bt_world_free(BtWorld *world)
{
    for (int i = 0; i < world->n_shapes; i++) {
        g_clear_pointer(&world->shape_trees[i], bt_shape_tree_unref);
        g_clear_pointer(&world->bodies[i].kept, bt_trim_tree_free);
    }
    g_free(world->shape_trees);
    g_free(world->first_shapes);
    g_free(world->bodies);
    g_free(world->planes);
    g_free(world->looks);
    g_free(world->tree.nodes);
    g_clear_pointer(&world->reliefs, bt_reliefs_unref);
    g_clear_pointer(&world->stage, bt_stage_unref);
    bt_scene_unref((BtScene *)world->scene);
    g_free(world);
}
