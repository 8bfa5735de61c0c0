/* Whatever refines a curve leaves it where it was, wherever the model lies and however large it is. */
#include "geom/rebase.h"

#include "geom/chain.h"
#include "geom/coarsen.h"
#include "geom/corners.h"
#include "geom/known-splines.h"
#include "geom/net.h"
#include "geom/random-splines.h"
#include "geom/refine.h"
#include "geom/sampling.h"
#include "geom/simplify.h"

#include <float.h>

typedef struct {
    const char *path;
    void (*check)(const BtCurve *curve, GRand *rand);
    int rounds, max_degree;
} Property;

/* Far from the origin, the coordinates themselves have fewer digits than that. */
static double slack(const BtCurve *curve)
{
    return 1e-10 * bt_box_size(curve->hull) + 64 * DBL_EPSILON * bt_vec3_length(curve->hull.min);
}

/* Over its own domain, `part` is `whole`. */
static void check_on(const BtCurve *part, const BtCurve *whole)
{
    g_autoptr(GError) error = NULL;
    bt_basis_check(&part->basis, bt_basis_n_knots(&part->basis), &error);
    g_assert_no_error(error);
    for (int k = 0; k <= 37; k++) {
        double at = bt_interval_at(bt_basis_domain(&part->basis), k / 37.0);
        check_point(bt_curve_point(part, at), bt_curve_point(whole, at), slack(whole));
    }
}

static void check_same(const BtCurve *changed, const BtCurve *curve)
{
    check_near(bt_basis_domain(&changed->basis).min, bt_basis_domain(&curve->basis).min, 1e-13);
    check_near(bt_basis_domain(&changed->basis).max, bt_basis_domain(&curve->basis).max, 1e-13);
    check_on(changed, curve);
}

static void knot_in_and_out(const BtCurve *curve, GRand *rand)
{
    double at = random_parameter(rand, &curve->basis);
    g_autoptr(BtCurve) refined = bt_curve_insert_knot(curve, at, 1, NULL);
    check_same(refined, curve);
    BtSurface strip = bt_curve_as_strip(refined);
    g_autoptr(BtSurface) coarser = bt_surface_remove_knot(&strip, BT_U, at, NULL);
    g_autoptr(BtCurve) back = bt_curve_from_strip(coarser);
    g_assert_cmpint(back->basis.count, ==, curve->basis.count);
    check_same(back, curve);
}

static void raise_degree(const BtCurve *curve, GRand *rand)
{
    int by = g_rand_int_range(rand, 1, 4), degree = MIN(curve->basis.degree + by, BT_MAX_DEGREE);
    g_autoptr(BtCurve) raised = bt_curve_raise_degree(curve, degree);
    g_assert_cmpint(raised->basis.degree, ==, degree);
    g_assert_true(raised->basis.periodic == curve->basis.periodic);
    check_same(raised, curve);
}

static void degree_up_and_down(const BtCurve *curve, GRand *rand)
{
    g_autoptr(BtCurve) raised =
        bt_curve_raise_degree(curve, curve->basis.degree + g_rand_int_range(rand, 1, 3));
    BtSurface strip = bt_curve_as_strip(raised);
    g_autoptr(BtSurface) lowered =
        bt_surface_lower_degree(&strip, BT_U, curve->basis.degree, INFINITY, bt_net_distance, NULL);
    g_autoptr(BtCurve) back = bt_curve_from_strip(lowered);
    g_assert_cmpint(back->basis.count, <=, curve->basis.count);
    check_same(back, curve);
}

static void split_and_chain(const BtCurve *curve, GRand *rand)
{
    g_autoptr(GArray) cuts = g_array_new(FALSE, FALSE, sizeof(double));
    for (int i = 0; i < 3; i++)
        g_array_append_vals(cuts, &(double){random_parameter(rand, &curve->basis)}, 1);
    g_autoptr(GPtrArray) parts = bt_curve_split(curve, cuts);
    g_assert_cmpuint(parts->len, ==, curve->basis.periodic ? 3 : 4);
    for (guint i = 0; i < parts->len; i++)
        check_on(parts->pdata[i], curve);
    g_autoptr(BtCurve) chain = bt_curves_chain(parts, curve->basis.periodic);
    check_near(bt_interval_width(bt_basis_domain(&chain->basis)),
               bt_interval_width(bt_basis_domain(&curve->basis)), 1e-13);
    check_on(chain, curve);
}

static void to_beziers(const BtCurve *curve, G_GNUC_UNUSED GRand *rand)
{
    g_autoptr(BtCurve) pieces = bt_curve_to_beziers(curve);
    g_assert_cmpint((pieces->basis.count - 1) % curve->basis.degree, ==, 0);
    check_same(pieces, curve);
}

/* The way back may change the pace, so only the shapes are compared. A seam may keep a point. */
static void to_beziers_and_back(const BtCurve *curve, G_GNUC_UNUSED GRand *rand)
{
    g_autoptr(BtCurve) pieces = bt_curve_to_beziers(curve);
    g_autoptr(BtCurve) back = bt_curve_simplify(pieces, 0, NULL);
    g_assert_cmpint(back->basis.count, <=, curve->basis.count + curve->basis.periodic);
    g_assert_cmpfloat(sampled_distance(back, curve), <=, slack(curve));
}

static void move_seam(const BtCurve *curve, GRand *rand)
{
    if (!curve->basis.periodic)
        return;
    double at = random_parameter(rand, &curve->basis);
    g_autoptr(BtCurve) moved = bt_curve_move_seam(curve, at);
    check_point(bt_curve_start(moved), bt_curve_point(curve, at), slack(curve));
    check_on(moved, curve);
}

static void test_property(gconstpointer data)
{
    const Property *property = data;
    g_autoptr(GRand) rand = g_rand_new_with_seed(3);
    for (int i = 0; i < property->rounds * (g_test_thorough() ? 20 : 1); i++) {
        g_autoptr(BtCurve) curve = random_curve(rand, i % 9 ? 5 : property->max_degree);
        BtAffine placement = known_placement(i % N_PLACEMENTS);
        g_autoptr(BtCurve) placed = bt_curve_transform(curve, &placement);
        property->check(placed, rand);
    }
}

static void test_raise_arc(void)
{
    g_autoptr(BtCurve) arc = known_arc();
    g_autoptr(BtCurve) raised = bt_curve_raise_degree(arc, 3);
    static const BtVec3 points[] = {{1, 0}, {1, 2.0 / 3}, {0.5, 1}, {0, 1}};
    static const double weights[] = {1, 1, 4.0 / 3, 2};
    g_assert_cmpint(raised->basis.count, ==, 4);
    for (int i = 0; i < 4; i++) {
        check_point(raised->points[i], points[i], 1e-15);
        check_near(raised->weights[i], weights[i], 1e-15);
    }
}

int main(int argc, char **argv)
{
    static const Property properties[] = {
        {"/rebase/knot-in-and-out", knot_in_and_out, 400, BT_MAX_DEGREE},
        {"/rebase/raise-degree", raise_degree, 400, BT_MAX_DEGREE},
        {"/rebase/degree-up-and-down", degree_up_and_down, 400, 9},
        {"/rebase/split-and-chain", split_and_chain, 400, BT_MAX_DEGREE},
        {"/rebase/to-beziers", to_beziers, 400, BT_MAX_DEGREE},
        {"/rebase/to-beziers-and-back", to_beziers_and_back, 48, 7},
        {"/rebase/move-seam", move_seam, 400, BT_MAX_DEGREE},
    };
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/rebase/raise-arc", test_raise_arc);
    for (size_t i = 0; i < G_N_ELEMENTS(properties); i++)
        g_test_add_data_func(properties[i].path, &properties[i], test_property);
    return g_test_run();
}
