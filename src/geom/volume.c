#include "geom/volume.h"

#include "geom/bounds.h"
#include "geom/closest.h"
#include "geom/measure.h"
#include "geom/mesh.h"
#include "geom/net.h"
#include "geom/seams.h"

#include <stdlib.h>

/* Faces are joined into sets; `turned` tells whether one faces the other way than its parent. */
typedef struct {
    int parent;
    bool turned;
} Link;

typedef struct {
    GArray *faces; /* of BtFace, all facing the same side */
    BtBox hull, bounds;
    double volume; /* negative if they face inward */
    bool cavity;
} Shell;

/* The first face of the set, and whether `face` is turned against it. */
static Link find_root(Link *links, int face)
{
    while (links[links[face].parent].parent != links[face].parent) {
        Link parent = links[links[face].parent];
        links[face] = (Link){parent.parent, links[face].turned != parent.turned};
    }
    return links[face];
}

static void join(Link *links, int a, int b, bool turned)
{
    Link first = find_root(links, a), second = find_root(links, b);
    Link link = {MIN(first.parent, second.parent), (first.turned != second.turned) != turned};
    if (first.parent != second.parent)
        links[MAX(first.parent, second.parent)] = link;
}

static int contacts_of_sample(const GArray *contacts, guint first)
{
    const BtContact *all = (const BtContact *)contacts->data;
    guint end = first;
    while (end < contacts->len && all[end].sample == all[first].sample)
        end++;
    return (int)(end - first);
}

/* Joins the faces that meet in pairs, and turns those that disagree with most of their set. */
static void orient(const GArray *contacts, int n_faces, Link *links, bool *turned)
{
    for (guint i = 0, n; i < contacts->len; i += n) {
        const BtContact *group = &g_array_index(contacts, BtContact, i);
        n = contacts_of_sample(contacts, i);
        if (n == 2)
            join(links, group[0].face, group[1].face, group[1].forward);
    }
    g_autofree int *votes = g_new0(int, n_faces);
    for (int face = 0; face < n_faces; face++) {
        Link root = find_root(links, face);
        votes[root.parent] += root.turned ? -1 : 1;
    }
    for (int face = 0; face < n_faces; face++) {
        Link root = find_root(links, face);
        turned[face] = root.turned != (votes[root.parent] < 0);
    }
}

/* Joins all faces that meet. They enclose a space only if as many run each way along every seam. */
static bool join_shells(const GArray *contacts, Link *links, const bool *turned)
{
    for (guint i = 0, n; i < contacts->len; i += n) {
        const BtContact *group = &g_array_index(contacts, BtContact, i);
        n = contacts_of_sample(contacts, i);
        int balance = 0;
        for (guint k = 0; k < n; k++) {
            balance += group[k].forward != turned[group[k].face] ? 1 : -1;
            join(links, group[0].face, group[k].face, false);
        }
        if (balance != 0)
            return false;
    }
    return true;
}

static void shell_clear(void *shell)
{
    g_array_unref(((Shell *)shell)->faces);
}

/* An array of Shell, or NULL if the faces do not close. */
static GArray *find_shells(const BtFace *faces, int n_faces, double tolerance)
{
    g_autoptr(GArray) contacts = bt_faces_contacts(faces, n_faces, tolerance);
    if (!contacts)
        return NULL;
    g_autofree Link *links = g_new0(Link, n_faces);
    g_autofree bool *turned = g_new0(bool, n_faces);
    for (int face = 0; face < n_faces; face++)
        links[face].parent = face;
    orient(contacts, n_faces, links, turned);
    if (!join_shells(contacts, links, turned))
        return NULL;

    GArray *shells = g_array_new(false, false, sizeof(Shell));
    g_array_set_clear_func(shells, shell_clear);
    g_autofree guint *shell_of = g_new0(guint, n_faces);
    for (int i = 0; i < n_faces; i++) {
        int root = find_root(links, i).parent;
        if (root == i) {
            Shell shell = {g_array_new(false, false, sizeof(BtFace)), bt_box_empty(), bt_box_empty()};
            shell_of[root] = g_array_append_val(shells, shell)->len - 1;
        }
        Shell *shell = &g_array_index(shells, Shell, shell_of[root]);
        BtFace face = {faces[i].surface, faces[i].flipped != turned[i], faces[i].trim};
        g_array_append_val(shell->faces, face);
        shell->hull = bt_box_union(shell->hull, face.surface->hull);
    }
    return shells;
}

static double shell_area(const Shell *shell)
{
    double area = 0;
    for (guint i = 0; i < shell->faces->len; i++)
        area += bt_surface_area(g_array_index(shell->faces, BtFace, i).surface);
    return area;
}

/* False if the shell is a sheet that lies doubled on itself: closed in name only. */
static bool measure_shell(Shell *shell, double tolerance)
{
    for (guint i = 0; i < shell->faces->len; i++) {
        BtFace face = g_array_index(shell->faces, BtFace, i);
        shell->volume +=
            (face.flipped ? -1 : 1) * bt_surface_cone_volume(face.surface, bt_box_center(shell->hull));
    }
    double size = bt_box_size(shell->hull);
    if (fabs(shell->volume) > 10 * tolerance * size * size)
        return true;
    double area = shell_area(shell);
    return area <= tolerance * size || fabs(shell->volume) > tolerance * area / 2;
}

static double mesh_solid_angle(const BtMesh *mesh, BtVec3 from)
{
    double angle = 0;
    for (int i = 0; i < mesh->n_triangles; i++) {
        BtVec3 to[3];
        for (int k = 0; k < 3; k++)
            to[k] = bt_vec3_unit(bt_vec3_sub(mesh->vertices[mesh->indices[3 * i + k]].point, from));
        angle +=
            2 * atan2(bt_vec3_dot(to[0], bt_vec3_cross(to[1], to[2])),
                      1 + bt_vec3_dot(to[0], to[1]) + bt_vec3_dot(to[1], to[2]) + bt_vec3_dot(to[2], to[0]));
    }
    return angle;
}

/* A closed shell fills a solid angle of 4π seen from inside, and none from outside. */
static bool shell_holds(const Shell *shell, BtVec3 point)
{
    double angle = 0;
    for (guint i = 0; i < shell->faces->len; i++) {
        BtFace face = g_array_index(shell->faces, BtFace, i);
        double clearance = bt_surface_closest(face.surface, point).distance;
        int n_spans;
        g_autofree BtSpan *spans = bt_net_spans(face.surface, &n_spans);
        for (int k = 0; k < n_spans; k++) {
            double tolerance = fmax(clearance, bt_box_distance(spans[k].hull, point)) / 20;
            g_autoptr(BtMesh) mesh =
                bt_surface_mesh_span(face.surface, spans[k].index[BT_U], spans[k].index[BT_V], tolerance);
            angle += (face.flipped ? -1 : 1) * mesh_solid_angle(mesh, point);
        }
    }
    return fabs(angle) > 2 * G_PI;
}

static bool shell_encloses(const Shell *outer, const Shell *inner, double tolerance)
{
    if (bt_box_distance(outer->bounds, inner->bounds.min) > tolerance ||
        bt_box_distance(outer->bounds, inner->bounds.max) > tolerance)
        return false;
    /* Some point of no special place, where the two are unlikely to touch. */
    const BtSurface *surface = g_array_index(inner->faces, BtFace, 0).surface;
    return shell_holds(outer,
                       bt_surface_point(surface, bt_interval_at(bt_basis_domain(&surface->basis[BT_U]), 0.37),
                                        bt_interval_at(bt_basis_domain(&surface->basis[BT_V]), 0.41)));
}

static int compare_largest_first(const void *a, const void *b)
{
    double first = fabs(((const Shell *)a)->volume), second = fabs(((const Shell *)b)->volume);
    return (first < second) - (first > second);
}

/* An inward shell straight inside a solid is a cavity. So is any shell there if the solid is inside out. */
static void find_cavities(Shell *shells, int n_shells, double tolerance)
{
    qsort(shells, n_shells, sizeof *shells, compare_largest_first);
    for (int i = 0; i < n_shells; i++) {
        Shell *shell = &shells[i];
        for (guint k = 0; k < shell->faces->len; k++)
            shell->bounds = bt_box_union(shell->bounds,
                                         bt_surface_bounds(g_array_index(shell->faces, BtFace, k).surface));
        int around = i - 1;
        while (around >= 0 && !shell_encloses(&shells[around], shell, tolerance))
            around--;
        shell->cavity =
            around >= 0 && !shells[around].cavity && (shell->volume < 0 || shells[around].volume < 0);
    }
}

bool bt_faces_volume(const BtFace *faces, int n_faces, double tolerance, double *volume)
{
    g_autoptr(GArray) list = n_faces > 0 ? find_shells(faces, n_faces, tolerance) : NULL;
    if (!list)
        return false;
    Shell *shells = (Shell *)list->data;
    bool any_inward = false;
    for (guint i = 0; i < list->len; i++) {
        if (!measure_shell(&shells[i], tolerance))
            return false;
        any_inward |= shells[i].volume < 0;
    }
    if (any_inward && list->len > 1)
        find_cavities(shells, (int)list->len, tolerance);

    *volume = 0;
    for (guint i = 0; i < list->len; i++)
        *volume += shells[i].cavity ? -fabs(shells[i].volume) : fabs(shells[i].volume);
    return *volume > 0;
}
