#include "geom/jet.h"

#include "geom/corners.h"
#include "geom/net.h"

/* As parts of the net's size: the least speed, and the least width of a cell, over the whole domain. */
#define REGULAR 1e-6

BtJet bt_jet(const BtSurface *net, double u, double v)
{
    BtVec3 d[9];
    bt_surface_derivatives(net, u, v, 2, d);
    double least = REGULAR * bt_box_size(net->hull),
           wide = bt_interval_width(bt_basis_domain(&net->basis[BT_U]));
    if (bt_net_is_strip(net))
        return (BtJet){d[0], d[1], .duu = d[2], .is_strip = true, bt_vec3_length(d[1]) * wide > least};
    double high = bt_interval_width(bt_basis_domain(&net->basis[BT_V]));
    BtVec3 area = bt_vec3_cross(d[3], d[1]);
    bool is_regular = bt_vec3_length(area) * wide * high >
                      least * fmax(fmax(bt_vec3_length(d[3]) * wide, bt_vec3_length(d[1]) * high), least);
    return (BtJet){d[0], d[3], d[1], d[6], d[4], d[2], bt_vec3_unit(area), false, is_regular};
}

double bt_jet_bend(const BtJet *jet, BtVec3 way)
{
    double area = bt_vec3_dot(bt_vec3_cross(jet->du, jet->dv), jet->normal);
    double a = bt_vec3_dot(bt_vec3_cross(way, jet->dv), jet->normal) / area,
           b = bt_vec3_dot(bt_vec3_cross(jet->du, way), jet->normal) / area;
    return a * a * bt_vec3_dot(jet->duu, jet->normal) + 2 * a * b * bt_vec3_dot(jet->duv, jet->normal) +
           b * b * bt_vec3_dot(jet->dvv, jet->normal);
}

BtVec3 bt_jet_curvature(const BtJet *jet)
{
    BtVec3 tangent = bt_vec3_unit(jet->du);
    return bt_vec3_scale(bt_vec3_across(jet->duu, tangent), 1 / bt_vec3_dot(jet->du, jet->du));
}

/* The normal curvatures along a tangent, across it, and half way between. */
static BtVec3 bends_from(const BtJet *jet, BtVec3 along, BtVec3 normal)
{
    BtVec3 across = bt_vec3_cross(normal, along);
    return bt_vec3(bt_jet_bend(jet, along), bt_jet_bend(jet, across),
                   bt_jet_bend(jet, bt_vec3_add(along, across)) / 2);
}

static double greatest_bend(BtVec3 bends)
{
    double mean = (bends.x + bends.y) / 2;
    return fabs(mean) + hypot(bends.x - mean, bends.z - mean);
}

BtMismatch bt_jets_compare(const BtJet *a, const BtJet *b, bool opposed, double size)
{
    BtMismatch mismatch = {bt_vec3_distance(a->point, b->point)};
    double sign = opposed ? -1 : 1;
    if (!a->is_regular || !b->is_regular)
        return mismatch;
    if (a->is_strip) {
        BtVec3 first = bt_jet_curvature(a), second = bt_jet_curvature(b);
        mismatch.angle = bt_degrees(bt_angle_between(a->du, bt_vec3_scale(b->du, sign)));
        mismatch.curvature = bt_vec3_distance(first, second) /
                             fmax(fmax(bt_vec3_length(first), bt_vec3_length(second)), 1 / size);
        return mismatch;
    }
    BtVec3 normal = bt_vec3_scale(b->normal, sign), hinge = bt_vec3_cross(a->normal, normal);
    /* Across a crease, the two are compared as if it were unfolded. */
    BtVec3 along = bt_vec3_unit(bt_vec3_length(hinge) > 1e-6 ? hinge : a->du);
    BtVec3 first = bends_from(a, along, a->normal),
           second = bt_vec3_scale(bends_from(b, along, normal), sign);
    mismatch.angle = bt_degrees(bt_angle_between(a->normal, normal));
    mismatch.curvature = greatest_bend(bt_vec3_sub(first, second)) /
                         fmax(fmax(greatest_bend(first), greatest_bend(second)), 1 / size);
    return mismatch;
}
