#include "trace/patch-tree.h"

#include "trace/jitter.h"

/* A piece is halved while a leg of its control net turns further than this from its row's chord, */
#define LEAST_COSINE 0.8
/* or while its weights differ so much that even samples would miss parts of it. */
#define MOST_WEIGHT_RATIO 3.0

/* A cusp or a fold never becomes a good leaf, so each reason to halve has a limit. Rays that meet a poor
 * leaf are slower, but as exact. */
#define MOST_HALVINGS 22
#define MOST_HALVINGS_FOR_TURNS 13
#define MOST_HALVINGS_FOR_FIT 4

/* In patch units: covers the rounding of rays and leaves to floats. */
#define FLOAT_MARGIN 2e-6

typedef struct {
    BtLeaf leaf;
    BtLeafFit fit;
    BtBox hull;
} Fitted;

typedef struct {
    BtPatchTree *tree;
    double roughness;
    GCancellable *cancellable;
    GArray *waiting; /* Fitted leaves that are in no group yet */
    GArray *groups;
    GArray *branches; /* a BtBranch for each group */
    BtVec3 *places;   /* the control points of the piece in hand */
} Builder;

/* Halvings so far: in all, and for each reason. */
typedef struct {
    int all, for_turns, for_fit;
} Halvings;

/* What the control net's rows along one direction are like. */
typedef struct {
    double longest_leg_squared;
    double least_cosine_squared; /* with the cosine's sign */
    double weight_ratio;
    double sag_squared; /* of the leg that strays furthest from its share of the chord */
} Rows;

static Rows survey_rows(const BtPatch *piece, const BtVec3 *places, BtDirection direction, double tolerance)
{
    int degree = piece->degree[direction], n_rows = piece->degree[!direction] + 1;
    int along = bt_patch_stride(piece, direction), across = bt_patch_stride(piece, !direction);
    /* The direction of a shorter leg is mostly rounding. */
    double shortest_squared = 1e4 * tolerance * tolerance;

    double share = 1.0 / degree;
    Rows rows = {0, 1, 1};
    for (int row = 0; row < n_rows; row++) {
        const BtVec4 *points = piece->points + row * across;
        BtVec3 from = places[row * across], chord = bt_vec3_sub(places[row * across + degree * along], from);
        double chord_squared = bt_vec3_dot(chord, chord) + shortest_squared;
        double lightest = points[0].w, heaviest = points[0].w;
        for (int i = 1; i <= degree; i++) {
            BtVec3 to = places[row * across + i * along], leg = bt_vec3_sub(to, from);
            double leg_squared = bt_vec3_dot(leg, leg), dot = bt_vec3_dot(leg, chord);
            rows.longest_leg_squared = MAX(rows.longest_leg_squared, leg_squared);
            if (leg_squared > 1e4 * shortest_squared)
                rows.least_cosine_squared =
                    MIN(rows.least_cosine_squared, dot * fabs(dot) / (leg_squared * chord_squared));
            BtVec3 stray = bt_vec3_add_scaled(leg, chord, -share);
            rows.sag_squared = MAX(rows.sag_squared, bt_vec3_dot(stray, stray));
            lightest = MIN(lightest, points[i * along].w);
            heaviest = MAX(heaviest, points[i * along].w);
            from = to;
        }
        rows.weight_ratio = MAX(rows.weight_ratio, heaviest / lightest);
    }
    return rows;
}

static void group_set(BtLeafGroup *group, int lane, const Fitted *fitted)
{
    const BtLeafFit *fit = &fitted->fit;
    group->leaves[lane] = fitted->leaf;
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 4; column++)
            group->to_box[row][column][lane] = (float)fit->to_box.m[row][column];
        group->fineness[row][lane] = (float)fit->fineness[row];
        group->bounds[row][0][lane] = (float)(bt_vec3_get(fitted->hull.min, row) - FLOAT_MARGIN);
        group->bounds[row][1][lane] = (float)(bt_vec3_get(fitted->hull.max, row) + FLOAT_MARGIN);
    }
    for (int field = 0; field < BT_N_FIELDS; field++) {
        for (int term = 0; term < BT_QUADRATIC_TERMS; term++)
            group->fields[field][term][lane] = (float)fit->fields[field][term];
        group->errors[field][lane] = (float)fit->errors[field];
    }
    for (int axis = 0; axis < 2; axis++) {
        group->slope_errors[axis][lane] = (float)fit->slope_errors[axis];
        group->steepest[axis][lane] =
            isinf(fit->errors[BT_FIELD_HEIGHT]) ? INFINITY : (float)fit->steepest[axis];
        for (BtField field = BT_FIELD_U; field <= BT_FIELD_V; field++)
            group->gradients[field][axis][lane] = (float)fit->gradients[field][axis];
    }
}

/* Groups the last `count` waiting leaves. A count past BT_LANES is of leaves that have their groups. */
static void close_group(Builder *builder, int count)
{
    if (count == 0 || count > BT_LANES)
        return;
    const BtPatchTree *tree = builder->tree;
    BtLeafGroup group = {.owner = tree, .n_leaves = count};
    group.to_box[0][3] = bt_lanes_all(2); /* puts every point outside the boxes of unused lanes */
    BtBox hull = bt_box_empty();
    guint first = builder->waiting->len - count;
    for (int lane = 0; lane < count; lane++) {
        const Fitted *fitted = &g_array_index(builder->waiting, Fitted, first + lane);
        group_set(&group, lane, fitted);
        hull = bt_box_union(hull, fitted->hull);
    }
    g_array_set_size(builder->waiting, first);

    hull = bt_box_padded(hull, 4 * tree->tolerance);
    BtBranch branch = {.box = {bt_vec3_add_scaled(tree->center, hull.min, tree->size),
                               bt_vec3_add_scaled(tree->center, hull.max, tree->size)}};
    g_array_append_val(builder->groups, group);
    g_array_append_val(builder->branches, branch);
}

static int add_leaves(Builder *builder, BtPatch *piece, BtLeaf leaf, Halvings halvings);

static int add_halves(Builder *builder, BtPatch *piece, BtLeaf leaf, Halvings halvings, BtDirection direction)
{
    g_autofree BtPatch *second_piece = bt_patch_copy(piece);
    bt_patch_split(piece, direction, 0.5, piece, second_piece);
    BtLeaf first = leaf, second = leaf;
    first.max[direction] = second.min[direction] = (leaf.min[direction] + leaf.max[direction]) / 2;
    halvings.all++;

    int n_first = add_leaves(builder, piece, first, halvings);
    int n_second = add_leaves(builder, second_piece, second, halvings);
    if (n_first + n_second > BT_LANES) {
        close_group(builder, n_second);
        close_group(builder, n_first);
    }
    return n_first + n_second;
}

/* Overwrites `piece`, and counts its leaves. They are left waiting if they fit in one group. */
static int add_leaves(Builder *builder, BtPatch *piece, BtLeaf leaf, Halvings halvings)
{
    double tolerance = builder->tree->tolerance;
    BtVec3 *places = builder->places;
    for (int i = 0; i < bt_patch_n_points(piece); i++)
        places[i] = bt_vec3_scale(bt_vec4_xyz(piece->points[i]), 1 / piece->points[i].w);
    Rows u = survey_rows(piece, places, BT_U, tolerance), v = survey_rows(piece, places, BT_V, tolerance);
    bool has_area = MIN(u.longest_leg_squared, v.longest_leg_squared) > tolerance * tolerance;
    if (!has_area || g_cancellable_is_cancelled(builder->cancellable))
        return 0;

    bool may_halve = halvings.all < MOST_HALVINGS;
    bool uneven = MAX(u.weight_ratio, v.weight_ratio) > MOST_WEIGHT_RATIO;
    if (uneven && may_halve)
        return add_halves(builder, piece, leaf, halvings, v.weight_ratio > u.weight_ratio ? BT_V : BT_U);

    bool turns = MIN(u.least_cosine_squared, v.least_cosine_squared) < LEAST_COSINE * LEAST_COSINE;
    if (turns && may_halve && halvings.for_turns++ < MOST_HALVINGS_FOR_TURNS)
        return add_halves(builder, piece, leaf, halvings,
                          v.least_cosine_squared < u.least_cosine_squared ? BT_V : BT_U);

    Fitted fitted = {leaf, bt_leaf_fit(piece, places, FLOAT_MARGIN + tolerance),
                     bt_box_of_points(places, bt_patch_n_points(piece))};
    if (uneven || turns)
        fitted.fit.errors[BT_FIELD_HEIGHT] = INFINITY;
    else if (fitted.fit.roughness > builder->roughness && may_halve &&
             halvings.for_fit++ < MOST_HALVINGS_FOR_FIT)
        return add_halves(builder, piece, leaf, halvings,
                          v.sag_squared * piece->degree[BT_V] > u.sag_squared * piece->degree[BT_U] ? BT_V
                                                                                                    : BT_U);
    g_array_append_val(builder->waiting, fitted);
    return 1;
}

/* From the patch's place, so that the picture's rounding does not depend on where the tree is in memory. */
static void tag_leaves(BtPatchTree *tree)
{
    const double place[] = {tree->center.x, tree->center.y, tree->center.z, tree->size};
    guint64 hash = 0, bits[G_N_ELEMENTS(place)];
    memcpy(bits, place, sizeof bits);
    for (gsize i = 0; i < G_N_ELEMENTS(bits); i++)
        hash = bt_jitter_hash(hash ^ bits[i]);
    for (int group = 0; group < tree->n_groups; group++)
        for (int lane = 0; lane < BT_LANES; lane++)
            tree->groups[group].leaves[lane].tag = 1 + (int)((hash + group) * BT_LANES % (1 << 24)) + lane;
}

static void build_tree(BtPatchTree *tree, double roughness, GCancellable *cancellable)
{
    g_autoptr(GArray) waiting = g_array_new(false, false, sizeof(Fitted));
    g_autoptr(GArray) groups = g_array_new(false, false, sizeof(BtLeafGroup));
    g_autoptr(GArray) branches = g_array_new(false, false, sizeof(BtBranch));
    g_autofree BtVec3 *places = g_new(BtVec3, bt_patch_n_points(tree->patch));
    Builder builder = {tree, roughness, cancellable, waiting, groups, branches, places};
    g_autofree BtPatch *whole = bt_patch_copy(tree->patch);
    close_group(&builder, add_leaves(&builder, whole, (BtLeaf){{0, 0}, {1, 1}}, (Halvings){0}));

    tree->n_groups = (int)groups->len;
    tree->groups = g_memdup2(groups->data, groups->len * sizeof(BtLeafGroup));
    tag_leaves(tree);
    for (guint i = 0; i < branches->len; i++)
        g_array_index(branches, BtBranch, i).link = (BtLink){BT_LINK_LEAVES, .leaves = &tree->groups[i]};
    tree->tree = bt_tree_build((BtBranch *)branches->data, (int)branches->len);
}

BtPatchTree *bt_patch_tree_new(const BtSurface *surface, int u_span, int v_span, double roughness,
                               GCancellable *cancellable)
{
    BtPatchTree *tree = g_atomic_rc_box_new0(BtPatchTree);
    BtPatch *patch = tree->patch = bt_surface_span_patch(surface, u_span, v_span);
    BtBox hull = bt_patch_hull(patch);
    tree->center = bt_box_center(hull);
    tree->size = bt_box_size(hull);
    if (!isnormal(tree->size))
        return tree;

    tree->inverse_size = 1 / tree->size;
    tree->tolerance = 1e-12 + bt_rounding_at(tree->center) / tree->size;
    for (int i = 0; i < bt_patch_n_points(patch); i++) {
        BtVec3 offset = bt_vec3_sub(bt_vec4_project(patch->points[i]), tree->center);
        patch->points[i] = bt_vec4_weigh(bt_vec3_scale(offset, tree->inverse_size), patch->points[i].w);
    }
    tree->net = bt_float_net_new(patch);
    build_tree(tree, roughness, cancellable);
    return tree;
}

BtPatchTree *bt_patch_tree_ref(BtPatchTree *tree)
{
    return g_atomic_rc_box_acquire(tree);
}

static void patch_tree_clear(BtPatchTree *tree)
{
    g_free(tree->patch);
    g_free(tree->net);
    g_free(tree->groups);
    g_free(tree->tree.nodes);
}

void bt_patch_tree_unref(BtPatchTree *tree)
{
    g_atomic_rc_box_release_full(tree, (GDestroyNotify)patch_tree_clear);
}
