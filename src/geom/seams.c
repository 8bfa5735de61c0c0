#include "geom/seams.h"

#include "geom/chain-sorting.h"
#include "geom/corners.h"
#include "geom/net.h"

#define POLISHES 3

/* Joins pair places only to a share of their tolerance, which would show as a gap. */
static double polished(const BtJoins *joins, int side, double t, BtVec3 point)
{
    BtInterval part = joins->sides[side].part;
    for (int i = 0; i < POLISHES; i++) {
        double step = 1e-6 * bt_interval_width(part) * (t < bt_interval_at(part, 0.5) ? 1 : -1);
        BtVec3 here = bt_joins_point(joins, side, t),
               way = bt_vec3_sub(bt_joins_point(joins, side, t + step), here);
        double next = t + step * bt_vec3_dot(bt_vec3_sub(point, here), way) / bt_vec3_dot(way, way);
        if (!(next >= part.min && next <= part.max) ||
            bt_vec3_distance(bt_joins_point(joins, side, next), point) > bt_vec3_distance(here, point))
            break;
        t = next;
    }
    return t;
}

static BtJet jet_of(const BtJoins *joins, const BtSide *side, double t)
{
    const BtSurface *surface = joins->faces[side->face].surface;
    BtVec3 at = bt_curve_point(side->path, t);
    BtInterval us = bt_basis_domain(&surface->basis[BT_U]), vs = bt_basis_domain(&surface->basis[BT_V]);
    return bt_jet(surface, CLAMP(at.x, us.min, us.max), CLAMP(at.y, vs.min, vs.max));
}

/* Of the side `other`, where it passes `point`, which is that of `side` at `t`. */
static BtJet jet_across(const BtJoins *joins, int side, double t, BtVec3 point, int other)
{
    double across = bt_joins_match(joins, side, t, point, other);
    return jet_of(joins, &joins->sides[other], polished(joins, other, across, point));
}

static void add_seam(const BtJoins *joins, int side, int other_side, GArray *seams)
{
    const BtSide *a = &joins->sides[side], *b = &joins->sides[other_side];
    const BtSurface *first = joins->faces[a->face].surface, *second = joins->faces[b->face].surface;
    if (a->face == b->face && a->edge != BT_EDGE_NONE && first->basis[bt_edge_fixed(a->edge)].periodic)
        return;
    double size = fmin(bt_box_size(first->hull), bt_box_size(second->hull));
    BtSeam seam = {{a->face, b->face}, {a->edge, b->edge}, .n_samples = BT_SEAM_SAMPLES};
    for (int i = 0; i < BT_SEAM_SAMPLES; i++) {
        double t = bt_interval_at(a->part, (i + 0.5) / BT_SEAM_SAMPLES);
        BtJet own = jet_of(joins, a, t), other = jet_across(joins, side, t, own.point, other_side);
        seam.samples[i] =
            (BtSeamSample){own.point, bt_vec3_scale(own.normal, joins->faces[a->face].flipped ? -1 : 1),
                           bt_jets_compare(&own, &other, a->forward == b->forward, size)};
        seam.worst = bt_mismatch_worst(seam.worst, seam.samples[i].mismatch);
    }
    g_array_append_val(seams, seam);
}

/* By side of the joint, the other one whose face goes on from it most nearly straight at the middle. */
static int *find_partners(const BtJoins *joins, const BtJoint *joint)
{
    const BtSide *first = &joins->sides[joint->sides[0]];
    double t = bt_interval_at(first->part, 0.5);
    BtVec3 point = bt_joins_point(joins, joint->sides[0], t);
    /* As if every side ran forward, so that faces which go on straight have opposite ones. */
    g_autofree BtVec3 *normals = g_new(BtVec3, joint->n_sides);
    for (int i = 0; i < joint->n_sides; i++)
        normals[i] = bt_vec3_scale(jet_across(joins, joint->sides[0], t, point, joint->sides[i]).normal,
                                   joins->sides[joint->sides[i]].forward ? 1 : -1);
    int *partners = g_new(int, joint->n_sides);
    for (int i = 0; i < joint->n_sides; i++) {
        partners[i] = i == 0;
        for (int k = 0; k < joint->n_sides; k++)
            if (k != i && bt_vec3_dot(normals[i], normals[k]) < bt_vec3_dot(normals[i], normals[partners[i]]))
                partners[i] = k;
    }
    return partners;
}

void bt_joins_add_seams(const BtJoins *joins, GArray *seams)
{
    for (const BtJoint *joint = joins->joints; joint != joins->joints + joins->n_joints; joint++) {
        g_autofree int *partners = joint->n_sides > 1 ? find_partners(joins, joint) : NULL;
        for (int i = 0; partners && i < joint->n_sides; i++)
            if (i < partners[i] || partners[partners[i]] != i)
                add_seam(joins, joint->sides[MIN(i, partners[i])], joint->sides[MAX(i, partners[i])], seams);
    }
}

static void add_meeting(const GPtrArray *curves, BtChainLink before, BtChainLink after, GArray *seams)
{
    BtSeam seam = {{before.index, after.index},
                   {bt_edge_of(BT_U, !before.reversed), bt_edge_of(BT_U, after.reversed)},
                   .n_samples = 1};
    BtJet jets[2];
    BtVec3 ways[2];
    double size = INFINITY;
    for (int i = 0; i < 2; i++) {
        const BtCurve *curve = curves->pdata[seam.owners[i]];
        BtSurface strip = bt_curve_as_strip(curve);
        double at = bt_interval_at(bt_basis_domain(&curve->basis), bt_edge_is_last(seam.edges[i]));
        jets[i] = bt_jet(&strip, at, 0);
        ways[i] = bt_vec3_scale(bt_curve_tangent(curve, at), (i ? after : before).reversed ? -1 : 1);
        size = fmin(size, bt_box_size(curve->hull));
    }
    seam.worst = bt_jets_compare(&jets[0], &jets[1], before.reversed != after.reversed, size);
    /* An end with a retracted handle still has a direction. */
    seam.worst.angle = bt_degrees(bt_angle_between(ways[0], ways[1]));
    seam.samples[0] = (BtSeamSample){jets[0].point, .mismatch = seam.worst};
    g_array_append_val(seams, seam);
}

void bt_curves_add_seams(const GPtrArray *curves, double reach, GArray *seams)
{
    g_autoptr(GPtrArray) open = g_ptr_array_new();
    g_autoptr(GArray) indices = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < (int)curves->len; i++) {
        const BtCurve *curve = curves->pdata[i];
        if (!bt_curve_is_closed(curve)) {
            g_ptr_array_add(open, curves->pdata[i]);
            g_array_append_val(indices, i);
        } else if (!curve->basis.periodic && bt_box_size(curve->hull) > reach) {
            add_meeting(curves, (BtChainLink){i}, (BtChainLink){i}, seams);
        }
    }
    g_autoptr(GArray) chains = bt_curves_sort_into_chains(open, reach, &(double){0});
    for (guint c = 0; c < chains->len; c++) {
        const BtChain *chain = &g_array_index(chains, BtChain, c);
        BtChainLink *links = (BtChainLink *)chain->links->data;
        guint count = chain->links->len;
        for (guint k = 0; k < count; k++)
            links[k].index = g_array_index(indices, int, links[k].index);
        for (guint k = 1; k < count + chain->closed; k++)
            add_meeting(curves, links[k - 1], links[k % count], seams);
    }
}
