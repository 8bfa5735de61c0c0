#include "geom/volume.h"

#include "geom/bounds.h"
#include "geom/measure.h"
#include "geom/sets.h"

/* A rough volume is trusted while it is this many times its likely error. */
#define CERTAIN 4
#define PROBES 64

typedef struct {
    GArray *faces; /* of int */
    BtBox hull;
    bool open;
    bool touching; /* other shells */
    double volume; /* roughly; negative if it faces inward, and 0 if it is open or encloses nothing */
    bool cavity;
} Shell;

typedef struct {
    const BtJoins *joins;
    const bool *flipped;
} Faces;

/* Whether the side's border, anticlockwise seen from outside, runs the way that its joint does. */
static bool runs_forward(Faces faces, const BtSide *side)
{
    return side->forward != faces.flipped[side->face];
}

/* Joins the faces that meet in pairs, and turns those that disagree with most of their set. */
static void agree(const BtJoins *joins, BtMember *sets, bool *flipped)
{
    Faces faces = {joins, flipped};
    for (const BtJoint *joint = joins->joints; joint != joins->joints + joins->n_joints; joint++) {
        if (joint->n_sides != 2)
            continue;
        const BtSide *a = &joins->sides[joint->sides[0]], *b = &joins->sides[joint->sides[1]];
        bt_sets_join(sets, a->face, b->face, runs_forward(faces, a) == runs_forward(faces, b));
    }
    g_autofree int *votes = g_new0(int, joins->n_faces);
    for (int face = 0; face < joins->n_faces; face++) {
        BtMember member = bt_sets_find(sets, face);
        votes[member.first] += member.turned ? -1 : 1;
    }
    for (int face = 0; face < joins->n_faces; face++) {
        BtMember member = bt_sets_find(sets, face);
        flipped[face] ^= member.turned != (votes[member.first] < 0);
    }
}

/* Faces enclose a space only if as many run each way along every joint. */
static bool is_sealed(Faces faces, const BtJoint *joint)
{
    int balance = 0;
    for (int k = 0; k < joint->n_sides; k++)
        balance += runs_forward(faces, &faces.joins->sides[joint->sides[k]]) ? 1 : -1;
    return balance == 0 || joint->collapsed;
}

static void shell_clear(Shell *shell)
{
    g_array_unref(shell->faces);
}

/* An array of Shell: the faces that are connected through joints. */
static GArray *list_shells(Faces faces, BtMember *sets)
{
    const BtJoins *joins = faces.joins;
    for (int i = 0; i < joins->n_sides; i++) {
        const BtSide *side = &joins->sides[i];
        bt_sets_join(sets, side->face, joins->sides[joins->joints[side->joint].sides[0]].face, false);
    }
    GArray *shells = g_array_new(FALSE, FALSE, sizeof(Shell));
    g_array_set_clear_func(shells, (GDestroyNotify)shell_clear);
    g_autofree guint *shell_of = g_new0(guint, joins->n_faces);
    for (int face = 0; face < joins->n_faces; face++) {
        int first = bt_sets_find(sets, face).first;
        if (first == face) {
            Shell shell = {g_array_new(FALSE, FALSE, sizeof(int)), bt_box_empty()};
            shell_of[first] = g_array_append_val(shells, shell)->len - 1;
        }
        Shell *shell = &g_array_index(shells, Shell, shell_of[first]);
        g_array_append_val(shell->faces, face);
        shell->hull = bt_box_union(shell->hull, joins->faces[face].surface->hull);
        for (int i = joins->first_sides[face]; i < joins->first_sides[face + 1]; i++) {
            const BtJoint *joint = &joins->joints[joins->sides[i].joint];
            shell->open |= joint->sides[0] == i && !is_sealed(faces, joint);
            shell->touching |= joint->touching;
        }
    }
    return shells;
}

static BtFace face_of(Faces faces, const Shell *shell, guint index)
{
    int face = g_array_index(shell->faces, int, index);
    return (BtFace){faces.joins->faces[face].surface, faces.flipped[face], faces.joins->faces[face].trim};
}

static BtIntegral integrate(Faces faces, const Shell *shell, BtIntegrand integrand, BtVec3 apex)
{
    BtIntegral sum = {0};
    for (guint i = 0; i < shell->faces->len; i++) {
        BtFace face = face_of(faces, shell, i);
        bt_integral_add(&sum, bt_face_integral(&face, integrand, apex), 1);
    }
    return sum;
}

/* A sheet that lies doubled on itself is closed in name only, and counts as open unless it is the wall
 * between two solids. */
static void weigh_shell(Faces faces, Shell *shell)
{
    BtVec3 center = bt_box_center(shell->hull);
    double size = bt_box_size(shell->hull), tolerance = faces.joins->tolerance;
    double thin = 10 * tolerance * size * size;
    BtIntegral rough = integrate(faces, shell, BT_INTEGRAND_ROUGH_VOLUME, center);
    shell->volume = fabs(rough.value) > CERTAIN * rough.error + thin
                        ? rough.value
                        : integrate(faces, shell, BT_INTEGRAND_VOLUME, center).value;
    if (fabs(shell->volume) > thin)
        return;
    double area = integrate(faces, shell, BT_INTEGRAND_AREA, center).value;
    if (fabs(shell->volume) <= tolerance * area / 2) {
        shell->volume = 0;
        shell->open = !shell->touching && area > tolerance * size;
    }
}

/* Some point of no special place, where the shell is unlikely to touch another. */
static BtVec3 choose_probe(Faces faces, const Shell *shell)
{
    BtFace face = face_of(faces, shell, 0);
    for (int i = 0; i < PROBES; i++) {
        double u = bt_interval_at(bt_basis_domain(&face.surface->basis[BT_U]), fmod(0.37 + i * 0.7549, 1));
        double v = bt_interval_at(bt_basis_domain(&face.surface->basis[BT_V]), fmod(0.41 + i * 0.5698, 1));
        if (bt_trim_keeps(face.trim, u, v))
            return bt_surface_point(face.surface, u, v);
    }
    const BtSide *side = &faces.joins->sides[faces.joins->first_sides[g_array_index(shell->faces, int, 0)]];
    BtVec3 at = bt_curve_point(side->path, bt_interval_at(side->part, 0.37));
    return bt_surface_point(face.surface, at.x, at.y);
}

static BtBox shell_bounds(Faces faces, const Shell *shell)
{
    BtBox bounds = bt_box_empty();
    for (guint i = 0; i < shell->faces->len; i++)
        bounds = bt_box_union(bounds, bt_surface_bounds(face_of(faces, shell, i).surface));
    return bounds;
}

static int compare_largest_first(const Shell *a, const Shell *b)
{
    return (fabs(a->volume) < fabs(b->volume)) - (fabs(a->volume) > fabs(b->volume));
}

/* An inward shell straight inside a solid is a cavity. So is any shell there if the solid is inside out. */
static void find_cavities(Faces faces, GArray *list)
{
    g_array_sort(list, (GCompareFunc)compare_largest_first);
    Shell *shells = (Shell *)list->data;
    g_autofree BtBox *bounds = g_new0(BtBox, list->len);
    int count = 0;
    for (; count < (int)list->len && shells[count].volume != 0; count++)
        bounds[count] = shell_bounds(faces, &shells[count]);
    for (int i = 1; i < count; i++) {
        BtVec3 probe = choose_probe(faces, &shells[i]);
        for (int k = i - 1; k >= 0; k--) {
            if (bt_box_distance(bounds[k], bounds[i].min) > faces.joins->tolerance ||
                bt_box_distance(bounds[k], bounds[i].max) > faces.joins->tolerance ||
                fabs(integrate(faces, &shells[k], BT_INTEGRAND_SOLID_ANGLE, probe).value) < 3 * G_PI)
                continue;
            shells[i].cavity = !shells[k].cavity && (shells[i].volume < 0 || shells[k].volume < 0);
            break;
        }
    }
}

bool bt_joins_orient(const BtJoins *joins, bool *flipped)
{
    if (joins->n_faces == 0)
        return false;
    for (int face = 0; face < joins->n_faces; face++)
        flipped[face] = joins->faces[face].flipped;
    g_autofree BtMember *sets = bt_sets_new(joins->n_faces);
    agree(joins, sets, flipped);

    Faces faces = {joins, flipped};
    g_autoptr(GArray) list = list_shells(faces, sets);
    Shell *shells = (Shell *)list->data;
    bool any_open = false, any_inward = false;
    int n_solid = 0;
    for (guint i = 0; i < list->len; i++) {
        if (!shells[i].open)
            weigh_shell(faces, &shells[i]);
        any_open |= shells[i].open;
        any_inward |= shells[i].volume < 0;
        n_solid += shells[i].volume != 0;
    }
    if (any_inward && n_solid > 1)
        find_cavities(faces, list);
    for (guint i = 0; i < list->len; i++)
        for (guint k = 0; k < shells[i].faces->len; k++)
            flipped[g_array_index(shells[i].faces, int, k)] ^= (shells[i].volume < 0) != shells[i].cavity;
    return n_solid > 0 && !any_open;
}

/* A cone whose apex lies in a flat lid gets nothing from that lid, so it need not be there. `level` may be
 * NULL. */
static BtSolid sum_shells(const BtJoins *joins, const bool *flipped, const double *level, bool each_shell)
{
    Faces faces = {joins, flipped};
    g_autofree BtMember *sets = bt_sets_new(joins->n_faces);
    g_autoptr(GArray) shells = list_shells(faces, sets);
    /* Each shell is measured from its own middle, where gaps within the tolerance matter least. */
    BtVec3 origin = bt_box_center(g_array_index(shells, Shell, 0).hull);
    BtIntegral sum = {0};
    for (guint i = 0; i < shells->len; i++) {
        const Shell *shell = &g_array_index(shells, Shell, i);
        BtVec3 center = bt_box_center(shell->hull);
        center.z = level ? *level : center.z;
        BtIntegral own = integrate(faces, shell, BT_INTEGRAND_VOLUME, center);
        own.moment = bt_vec3_add_scaled(own.moment, bt_vec3_sub(center, origin), own.value);
        bt_integral_add(&sum, own, each_shell && own.value < 0 ? -1 : 1);
    }
    return (BtSolid){sum.value, bt_vec3_add_scaled(origin, sum.moment, 1 / sum.value)};
}

BtSolid bt_joins_solid(const BtJoins *joins, const bool *flipped)
{
    return sum_shells(joins, flipped, NULL, false);
}

BtSolid bt_joins_solid_below(const BtJoins *joins, const bool *flipped, double level, bool each_shell)
{
    return sum_shells(joins, flipped, &level, each_shell);
}
