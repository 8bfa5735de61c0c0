#include "trace/shape-tree.h"

#include "trace/round.h"
#include "trace/triangles.h"

bool bt_shape_tree_fits(const BtShapeTree *tree, const BtBody *body, double tube_radius)
{
    const BtShape *shape = body->shape;
    if (body->relief)
        return tree->relief == body->relief;
    if (shape->kind == BT_SHAPE_SURFACE)
        return tree->surface == shape->surface;
    return tree->curve == shape->curve && tree->reach == bt_tube_reach(shape->curve, tube_radius);
}

BtShapeTree *bt_shape_tree_begin(const BtBody *body, double tube_radius, const BtShapeTree *previous,
                                 GArray *jobs)
{
    BtShapeTree *tree = g_atomic_rc_box_new0(BtShapeTree);
    const BtShape *shape = body->shape;
    if (body->relief) {
        tree->relief = bt_mesh_ref(body->relief);
        return tree;
    }
    if (shape->kind == BT_SHAPE_CURVE) {
        tree->curve = bt_curve_ref(shape->curve);
        tree->reach = bt_tube_reach(shape->curve, tube_radius);
        return tree;
    }

    const BtSurface *surface = tree->surface = bt_surface_ref(shape->surface);
    int n_u, n_v;
    g_autofree int *u_spans = bt_basis_spans(&surface->basis[BT_U], &n_u);
    g_autofree int *v_spans = bt_basis_spans(&surface->basis[BT_V], &n_v);
    g_autofree bool *changed =
        previous && previous->surface ? bt_surface_changed_spans(previous->surface, surface) : NULL;
    tree->n_patches = n_u * n_v;
    tree->patches = g_new0(BtPatchTree *, tree->n_patches);
    for (int i = 0; i < tree->n_patches; i++) {
        if (changed && !changed[i]) {
            tree->patches[i] = bt_patch_tree_ref(previous->patches[i]);
        } else {
            BtSpanJob job = {surface, u_spans[i / n_v], v_spans[i % n_v], &tree->patches[i]};
            g_array_append_val(jobs, job);
        }
    }
    return tree;
}

void bt_shape_tree_finish(BtShapeTree *tree)
{
    if (tree->relief) {
        tree->tree = bt_triangles_build(tree->relief);
        return;
    }
    if (tree->curve) {
        tree->tree = bt_tube_build(tree->curve, tree->reach, &tree->segments);
        return;
    }
    g_autofree BtBranch *branches = g_new(BtBranch, tree->n_patches);
    int count = 0;
    for (int i = 0; i < tree->n_patches; i++)
        if (tree->patches[i]->tree.root.link.kind != BT_LINK_NOTHING)
            branches[count++] =
                (BtBranch){tree->patches[i]->tree.root.box, {BT_LINK_PATCH, .patch = tree->patches[i]}};
    tree->tree = bt_tree_build(branches, count);
}

BtShapeTree *bt_shape_tree_ref(BtShapeTree *tree)
{
    return g_atomic_rc_box_acquire(tree);
}

static void shape_tree_clear(BtShapeTree *tree)
{
    for (int i = 0; i < tree->n_patches; i++)
        g_clear_pointer(&tree->patches[i], bt_patch_tree_unref);
    g_free(tree->patches);
    g_free(tree->segments);
    g_free(tree->tree.nodes);
    g_clear_pointer(&tree->surface, bt_surface_unref);
    g_clear_pointer(&tree->relief, bt_mesh_unref);
    g_clear_pointer(&tree->curve, bt_curve_unref);
}

void bt_shape_tree_unref(BtShapeTree *tree)
{
    g_atomic_rc_box_release_full(tree, (GDestroyNotify)shape_tree_clear);
}
