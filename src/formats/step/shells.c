/* A model's faces with the edges and vertices that they share. STEP's face is one region: an outer loop and
 * its holes. */
#include "formats/step/instances.h"
#include "geom/border-curve.h"
#include "geom/measure.h"
#include "geom/net.h"
#include "geom/sets.h"
#include "geom/unseam.h"
#include "geom/volume.h"
#include "model/skin.h"

#include <glib/gi18n-lib.h>

typedef struct {
    int face;
    int first_side, end_side;
    int outer; /* the loop that it is a hole in, or itself; these count through all the faces */
    int next;  /* of its region, or −1 */
} Loop;

typedef struct {
    GArray *regions; /* their outer loops (int) */
    bool is_open;
    double volume;
    int owner; /* the shell that it is a cavity in, or −1 */
} Shell;

typedef struct {
    BtStepFile *file;
    const BtJoins *joins;
    const bool *flipped; /* by face, as is the next */
    const int *items;
    GArray *loops, *shells;
    int *loop_of;                     /* by side */
    int *vertices, *edges, *surfaces; /* by corner, side and face: the instance, or 0 */
} Builder;

static Loop *loop_at(const Builder *builder, int index)
{
    return &g_array_index(builder->loops, Loop, index);
}

static Shell *shell_at(const Builder *builder, int index)
{
    return &g_array_index(builder->shells, Shell, index);
}

static void list_loops(Builder *builder)
{
    const BtJoins *joins = builder->joins;
    for (int f = 0; f < joins->n_faces; f++) {
        const BtTrim *trim = joins->faces[f].trim;
        g_autofree int *outer = trim ? bt_trim_outer_loops(trim) : g_new0(int, 1);
        int first = (int)builder->loops->len, count = trim ? trim->n_loops : 1;
        for (int i = 0; i < count; i++)
            g_array_append_vals(builder->loops, &(Loop){f, G_MAXINT, 0, first + outer[i], -1}, 1);
        for (int i = first; i < first + count; i++) {
            Loop *loop = loop_at(builder, i), *around = loop_at(builder, loop->outer);
            if (loop != around) {
                loop->next = around->next;
                around->next = i;
            }
        }
        for (int s = joins->first_sides[f]; s < joins->first_sides[f + 1]; s++) {
            Loop *loop = loop_at(builder, builder->loop_of[s] = first + joins->sides[s].loop);
            loop->first_side = MIN(loop->first_side, s);
            loop->end_side = s + 1;
        }
    }
}

/* Two faces share an edge only if they run along it in opposite ways, as those of one shell do. */
static bool is_shared(const Builder *builder, const BtJoint *joint)
{
    if (joint->n_sides != 2)
        return false;
    const BtSide *a = &builder->joins->sides[joint->sides[0]], *b = &builder->joins->sides[joint->sides[1]];
    return (a->forward != builder->flipped[a->face]) != (b->forward != builder->flipped[b->face]);
}

static void shell_clear(Shell *shell)
{
    g_array_unref(shell->regions);
}

static void list_shells(Builder *builder)
{
    const BtJoins *joins = builder->joins;
    int n_loops = (int)builder->loops->len;
    g_autofree BtMember *sets = bt_sets_new(n_loops);
    g_autofree int *shell_of = g_new0(int, n_loops); /* by the first of a set, from 1 */
    for (int i = 0; i < n_loops; i++)
        bt_sets_join(sets, i, loop_at(builder, i)->outer, false);
    for (const BtJoint *joint = joins->joints; joint < joins->joints + joins->n_joints; joint++)
        if (is_shared(builder, joint))
            bt_sets_join(sets, builder->loop_of[joint->sides[0]], builder->loop_of[joint->sides[1]], false);
    for (int i = 0; i < n_loops; i++) {
        const Loop *loop = loop_at(builder, i);
        int *number = &shell_of[bt_sets_find(sets, i).first];
        if (*number == 0) {
            g_array_append_vals(builder->shells,
                                &(Shell){g_array_new(FALSE, FALSE, sizeof(int)), .owner = -1}, 1);
            *number = (int)builder->shells->len;
        }
        Shell *shell = shell_at(builder, *number - 1);
        if (loop->outer == i)
            g_array_append_val(shell->regions, i);
        for (int s = loop->first_side; s < loop->end_side; s++)
            shell->is_open |= !joins->joints[joins->sides[s].joint].collapsed &&
                              !is_shared(builder, &joins->joints[joins->sides[s].joint]);
    }
}

static BtVec3 corner_of(const Builder *builder, const Shell *shell)
{
    const Loop *loop = loop_at(builder, g_array_index(shell->regions, int, 0));
    return bt_joins_point(builder->joins, loop->first_side, builder->joins->sides[loop->first_side].part.min);
}

static double integral_over(const Builder *builder, const Shell *shell, BtIntegrand integrand, BtVec3 apex)
{
    double sum = 0;
    for (guint i = 0; i < shell->regions->len; i++) {
        int first = g_array_index(shell->regions, int, i);
        BtFace face = builder->joins->faces[loop_at(builder, first)->face];
        g_autoptr(GArray) own = g_array_new(FALSE, FALSE, sizeof(BtLoop));
        for (int k = first; k >= 0 && face.trim; k = loop_at(builder, k)->next)
            g_array_append_vals(
                own, &face.trim->loops[builder->joins->sides[loop_at(builder, k)->first_side].loop], 1);
        BtTrim region = {(int)own->len, (const BtLoop *)own->data};
        sum += bt_face_integral(&(BtFace){face.surface, builder->flipped[loop_at(builder, first)->face],
                                          face.trim ? &region : NULL},
                                integrand, apex)
                   .value;
    }
    return sum;
}

/* A closed shell that faces inward is a cavity in the smallest solid round it. */
static void find_cavities(const Builder *builder)
{
    int count = (int)builder->shells->len;
    for (int i = 0; i < count && count > 1; i++)
        if (!shell_at(builder, i)->is_open)
            shell_at(builder, i)->volume =
                integral_over(builder, shell_at(builder, i), BT_INTEGRAND_ROUGH_VOLUME,
                              corner_of(builder, shell_at(builder, i)));
    for (int i = 0; i < count; i++) {
        Shell *cavity = shell_at(builder, i);
        for (int k = 0; k < count && cavity->volume < 0; k++) {
            const Shell *solid = shell_at(builder, k);
            if (solid->volume > -cavity->volume &&
                (cavity->owner < 0 || solid->volume < shell_at(builder, cavity->owner)->volume) &&
                integral_over(builder, solid, BT_INTEGRAND_SOLID_ANGLE, corner_of(builder, cavity)) >
                    2 * G_PI)
                cavity->owner = k;
        }
        cavity->is_open |= cavity->volume < 0 && cavity->owner < 0;
    }
}

static int vertex_of(const Builder *builder, int corner)
{
    if (!builder->vertices[corner])
        builder->vertices[corner] =
            bt_step_add(builder->file, "VERTEX_POINT('',#%d)",
                        bt_step_point(builder->file, builder->joins->corners[corner]));
    return builder->vertices[corner];
}

static int write_oriented_edge(const Builder *builder, int index)
{
    const BtJoins *joins = builder->joins;
    const BtJoint *joint = &joins->joints[joins->sides[index].joint];
    int owner = is_shared(builder, joint) ? joint->sides[0] : index;
    const BtSide *side = &joins->sides[owner];
    if (!builder->edges[owner]) {
        g_autoptr(BtCurve) curve = bt_border_curve(joins->faces[side->face].surface, side->path, side->part,
                                                   bt_cargo_edge_tolerance(builder->file->cargo), NULL);
        int from = vertex_of(builder, joint->corners[!side->forward]),
            to = vertex_of(builder, joint->corners[side->forward]);
        builder->edges[owner] = bt_step_add(builder->file, "EDGE_CURVE('',#%d,#%d,#%d,.T.)", from, to,
                                            bt_step_curve(builder->file, "", curve));
    }
    return bt_step_add(builder->file, "ORIENTED_EDGE('',*,*,#%d,.%c.)", builder->edges[owner],
                       side->forward == joins->sides[index].forward ? 'T' : 'F');
}

static const BtItem *item_of(const Builder *builder, int loop)
{
    return &builder->file->cargo->scene->items[builder->items[loop_at(builder, loop)->face]];
}

/* A cavity's shell is written facing outward, and then turned. */
static int write_region(const Builder *builder, int first, bool is_cavity)
{
    const BtJoins *joins = builder->joins;
    int face = loop_at(builder, first)->face;
    char sense = builder->flipped[face] != is_cavity ? 'F' : 'T';
    g_autoptr(GArray) bounds = g_array_new(FALSE, FALSE, sizeof(int));
    for (int k = first; k >= 0; k = loop_at(builder, k)->next) {
        g_autoptr(GArray) edges = g_array_new(FALSE, FALSE, sizeof(int));
        for (int s = loop_at(builder, k)->first_side; s < loop_at(builder, k)->end_side; s++)
            if (!joins->joints[joins->sides[s].joint].collapsed)
                g_array_append_vals(edges, &(int){write_oriented_edge(builder, s)}, 1);
        g_autofree char *list = bt_step_list(edges);
        if (edges->len > 0)
            g_array_append_vals(
                bounds,
                &(int){bt_step_add(builder->file, "%s('',#%d,.%c.)",
                                   k == first ? "FACE_OUTER_BOUND" : "FACE_BOUND",
                                   bt_step_add(builder->file, "EDGE_LOOP('',%s)", list), sense)},
                1);
    }
    if (bounds->len == 0)
        return 0;
    if (!builder->surfaces[face])
        builder->surfaces[face] = bt_step_surface(builder->file, joins->faces[face].surface);
    g_autofree char *list = bt_step_list(bounds),
                    *name = bt_step_string(item_of(builder, first)->result->object->id);
    int instance = bt_step_add(builder->file, "ADVANCED_FACE(%s,%s,#%d,.%c.)", name, list,
                               builder->surfaces[face], sense);
    bt_step_color(builder->file, instance, item_of(builder, first));
    return instance;
}

/* 0 if it has no face with any area. */
static int write_shell(const Builder *builder, const Shell *shell)
{
    g_autoptr(GArray) faces = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; i < shell->regions->len; i++) {
        int face = write_region(builder, g_array_index(shell->regions, int, i), shell->owner >= 0);
        if (face)
            g_array_append_val(faces, face);
    }
    g_autofree char *list = bt_step_list(faces);
    return faces->len > 0
               ? bt_step_add(builder->file, "%s('',%s)", shell->is_open ? "OPEN_SHELL" : "CLOSED_SHELL", list)
               : 0;
}

static int write_body(const Builder *builder, int index)
{
    const Shell *shell = shell_at(builder, index);
    int outer = write_shell(builder, shell);
    g_autoptr(GArray) voids = g_array_new(FALSE, FALSE, sizeof(int));
    for (int k = 0; k < (int)builder->shells->len && shell->volume > 0; k++)
        if (shell_at(builder, k)->owner == index)
            g_array_append_vals(voids,
                                &(int){bt_step_add(builder->file, "ORIENTED_CLOSED_SHELL('',*,#%d,.F.)",
                                                   write_shell(builder, shell_at(builder, k)))},
                                1);
    g_autofree char *name = bt_step_string(
                        item_of(builder, g_array_index(shell->regions, int, 0))->result->object->id),
                    *list = bt_step_list(voids);
    if (!outer)
        return 0;
    if (shell->is_open)
        return bt_step_add(builder->file, "SHELL_BASED_SURFACE_MODEL(%s,(#%d))", name, outer);
    return voids->len > 0 ? bt_step_add(builder->file, "BREP_WITH_VOIDS(%s,#%d,%s)", name, outer, list)
                          : bt_step_add(builder->file, "MANIFOLD_SOLID_BREP(%s,#%d)", name, outer);
}

void bt_step_shells(BtStepFile *file, GArray *solids, GArray *open_shells)
{
    const BtCargo *cargo = file->cargo;
    g_autoptr(GArray) faces = bt_faces_new(), items = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; i < cargo->parcels->len; i++) {
        const BtParcel *parcel = bt_cargo_parcel(cargo, i);
        if (parcel->shape.surface)
            bt_face_unseam((BtFace[]){bt_shape_face(&parcel->shape)}, faces);
        while (items->len < faces->len)
            g_array_append_vals(items, &(int){(int)(parcel->item - cargo->scene->items)}, 1);
    }
    g_autoptr(BtJoins) joins = bt_joins_new_of_bodies((const BtFace *)faces->data, (const int *)items->data,
                                                      (int)faces->len, bt_scene_tolerance(cargo->scene));
    g_autofree bool *flipped = g_new0(bool, faces->len);
    bt_joins_orient(joins, flipped);
    g_autoptr(GArray) loops = g_array_new(FALSE, FALSE, sizeof(Loop)),
                      shells = g_array_new(FALSE, FALSE, sizeof(Shell));
    g_array_set_clear_func(shells, (GDestroyNotify)shell_clear);
    g_autofree int *loop_of = g_new0(int, joins->n_sides), *vertices = g_new0(int, joins->n_corners),
                   *edges = g_new0(int, joins->n_sides), *surfaces = g_new0(int, joins->n_faces);
    Builder builder = {file,     joins, flipped, (const int *)items->data, loops, shells, loop_of,
                       vertices, edges, surfaces};
    list_loops(&builder);
    list_shells(&builder);
    find_cavities(&builder);
    for (int i = 0; i < (int)shells->len; i++) {
        int body = shell_at(&builder, i)->owner < 0 ? write_body(&builder, i) : 0;
        if (body)
            g_array_append_val(shell_at(&builder, i)->is_open ? open_shells : solids, body);
    }
    int n_open = (int)open_shells->len;
    if (n_open > 0)
        g_ptr_array_add(
            file->cargo->warnings,
            g_strdup_printf(ngettext("%d shell is open, so it is written as surfaces and not as a solid.",
                                     "%d shells are open, so they are written as surfaces and not as solids.",
                                     n_open),
                            n_open));
}
