#include "geom/square-edges.h"

#include "geom/net.h"
#include "geom/rebase.h"

/* As a part of the net's greatest distance from the plane. */
#define NEARLY 0.05
/* Times that, for the middle of an edge that a match has bent. */
#define BOWING 6

static double greatest_height(const BtSurface *net, int count, BtVec3 origin, BtVec3 normal)
{
    double greatest = 0;
    for (int i = 0; i < count; i++)
        greatest = fmax(greatest, fabs(bt_vec3_dot(bt_vec3_sub(net->points[i], origin), normal)));
    return greatest;
}

/* With the weights of the two rows in proportion, the derivative across is a blend of the legs between them.
 */
static BtSurface *squared(const BtSurface *turned, BtVec3 origin, BtVec3 normal)
{
    g_autoptr(BtSurface) net =
        turned->basis[BT_U].count < 3 ? bt_surface_raise_degree(turned, BT_U, 3) : bt_surface_ref(turned);
    int count = bt_surface_n_points(net), columns = net->basis[BT_V].count;
    g_autofree BtVec3 *points = g_memdup2(net->points, count * sizeof *points);
    g_autofree double *weights = net->weights ? g_memdup2(net->weights, count * sizeof *weights) : NULL;
    for (int j = 0; j < columns; j++) {
        points[j] =
            bt_vec3_add_scaled(points[j], normal, -bt_vec3_dot(bt_vec3_sub(points[j], origin), normal));
        points[columns + j] = bt_vec3_add_scaled(
            points[j], normal, bt_vec3_dot(bt_vec3_sub(points[columns + j], origin), normal));
        if (weights)
            weights[columns + j] = net->weights[j] * net->weights[columns] / net->weights[0];
    }
    return bt_surface_new(net->basis, points, weights);
}

/* The edge in the plane, drawn out to the side where the net is not. */
static BtSurface *skirt_of(BtBrink brink, BtVec3 origin, BtVec3 normal)
{
    g_autoptr(BtSurface) turned = bt_brink_turned(brink), level = squared(turned, origin, normal);
    int columns = level->basis[BT_V].count;
    double side = bt_vec3_dot(bt_vec3_sub(bt_box_center(level->hull), origin), normal);
    g_autofree BtVec3 *points = g_new0(BtVec3, 2 * (size_t)columns);
    g_autofree double *weights = g_new0(double, 2 * (size_t)columns);
    for (int i = 0; i < 2 * columns; i++) {
        points[i] = bt_vec3_add_scaled(level->points[i % columns], normal,
                                       i < columns ? 0 : -copysign(bt_box_size(level->hull), side));
        weights[i] = bt_net_weight(level, i % columns);
    }
    return bt_surface_new((BtBasis[]){{1, 2}, level->basis[BT_V]}, points, weights);
}

/* The seams first have their say on where in the plane the edge lies. */
static BtSurface *matched_to_plane(BtBrink brink, BtVec3 origin, BtVec3 normal, BtHeldRows held,
                                   GError **error)
{
    BtSurface *net = bt_surface_ref(brink.net);
    for (int pass = 0; net && pass < 2; pass++) {
        g_autoptr(BtSurface) before = net, skirt = skirt_of((BtBrink){before, brink.edge}, origin, normal);
        net = bt_net_match((BtBrink){before, brink.edge}, (BtBrink){skirt, BT_EDGE_U0},
                           (BtMatchGoal){1, .held = held, .yields = pass == 0}, &(double){0}, error);
    }
    return net;
}

BtSurface *bt_net_square_to_plane(const BtSurface *net, BtVec3 origin, BtVec3 normal, BtHeldRows held,
                                  GError **error)
{
    double near = NEARLY * greatest_height(net, bt_surface_n_points(net), origin, normal);
    BtSurface *result = bt_surface_ref(net);
    for (BtEdge edge = BT_EDGE_U0; result && edge <= (bt_net_is_strip(net) ? BT_EDGE_U1 : BT_EDGE_V1);
         edge++) {
        g_autoptr(BtSurface) turned = bt_brink_turned((BtBrink){result, edge});
        int columns = turned->basis[BT_V].count;
        /* A pointed end stays pointed. */
        bool is_pole =
            columns > 1 && bt_box_size(bt_box_of_points(turned->points, columns)) <= 64 * bt_net_noise(net);
        BtEdge beside = bt_edge_of(bt_direction_other(bt_edge_fixed(edge)), false);
        bool meets_seam = held.rows[beside] + held.rows[beside + 1] > 0;
        BtSurface ends = {.points = (const BtVec3[]){turned->points[0], turned->points[columns - 1]}};
        if (net->basis[bt_edge_fixed(edge)].periodic || is_pole || held.rows[edge] > 0 ||
            greatest_height(&ends, 2, origin, normal) > near ||
            greatest_height(turned, columns, origin, normal) > (meets_seam ? BOWING : 1) * near)
            continue;
        g_autoptr(BtSurface) before = result, level = squared(turned, origin, normal);
        /* Moving whole rows is exact, but would break a seam that runs into the plane. */
        result = meets_seam ? matched_to_plane((BtBrink){before, edge}, origin, normal, held, error)
                            : bt_brink_turned_back(level, edge);
    }
    return result;
}
