#include "geom/basis.h"

#include "geom/error.h"
#include "geom/known-splines.h"
#include "geom/random-splines.h"

#include <string.h>

#define KNOTS(...) (double[]){__VA_ARGS__}, sizeof((double[]){__VA_ARGS__}) / sizeof(double)

static void check_refused(BtBasis basis, const double *knots, int n_knots, const char *cause)
{
    g_autoptr(GError) error = NULL;
    basis.knots = knots;
    g_assert_false(bt_basis_check(&basis, n_knots, &error));
    g_assert_error(error, BT_ERROR, BT_ERROR_INVALID);
    if (!strstr(error->message, cause))
        g_test_fail_printf("“%s” does not say “%s”", error->message, cause);
}

static bool is_accepted(BtBasis basis, const double *knots, int n_knots)
{
    basis.knots = knots;
    return bt_basis_check(&basis, n_knots, NULL);
}

static void test_refused(void)
{
    check_refused((BtBasis){0, 4}, NULL, 0, "from 1 to 32, not 0");
    check_refused((BtBasis){33, 40}, NULL, 0, "from 1 to 32, not 33");
    check_refused((BtBasis){3, 3}, NULL, 0, "at least 4 points, not 3");
    check_refused((BtBasis){3, 1, true}, NULL, 0, "at least 2 points, not 1");
    check_refused((BtBasis){2, 3}, KNOTS(0, 0, 1, 1), "need 6 knots");
    check_refused((BtBasis){2, 3, true}, KNOTS(0, 0, 0, 1, 1, 1), "need 8 knots");
    check_refused((BtBasis){2, 5}, KNOTS(0, 0, 0, 0.5, 0.2, 1, 1, 1),
                  "knot 4 (0.2) is less than knot 3 (0.5)");
    check_refused((BtBasis){1, 2}, KNOTS(0, 1, 1, 2), "the domain is empty");
    check_refused((BtBasis){1, 2}, KNOTS(-1e308, -1e308, 1e308, 1e308), "too far");
    check_refused((BtBasis){1, 4}, KNOTS(0, 0, 1, 1, 2, 2), "knots 2 to 3 are all 1");
    check_refused((BtBasis){1, 3, true}, KNOTS(0, 1, 2, 3, 3, 4), "knots 3 to 4 are all 3");
    check_refused((BtBasis){2, 3, true}, KNOTS(0, 1, 2, 3, 4, 5, 7, 8),
                  "knot 6 (7) must be one period (3) after knot 3");
}

static void test_accepted(void)
{
    g_assert_true(is_accepted((BtBasis){32, 33}, NULL, 0));
    g_assert_true(is_accepted((BtBasis){3, 2, true}, NULL, 0));
    g_assert_true(is_accepted((BtBasis){2, 5}, KNOTS(0, 0, 0, 1, 1, 2, 2, 2)));
    g_assert_true(is_accepted((BtBasis){1, 4}, KNOTS(0, 0, 0, 1, 1, 1)));
    g_assert_true(
        is_accepted((BtBasis){2, 3, true}, KNOTS(-9, -0.3333333, 0, 0.3333333, 0.6666667, 1, 1.333333, 9)));
}

static void test_default_knots(void)
{
    double knots[9];
    bt_basis_default_knots(&(BtBasis){2, 4}, knots);
    g_assert_cmpmem(knots, 7 * sizeof(double), ((double[]){0, 0, 0, 0.5, 1, 1, 1}), 7 * sizeof(double));
    BtBasis loop = {2, 4, true, knots};
    bt_basis_default_knots(&loop, knots);
    for (int k = 0; k < 9; k++)
        g_assert_cmpfloat(knots[k], ==, (k - 2) / 4.0);
    g_assert_true(bt_basis_has_default_knots(&loop));
    knots[3] = 0.3;
    g_assert_false(bt_basis_has_default_knots(&loop));
}

static void test_empty_spans(void)
{
    BtBasis basis = {2, 7, false, (double[]){0, 0, 0, 0, 1, 1, 2, 2, 2, 2}};
    int n_spans;
    g_autofree int *spans = bt_basis_spans(&basis, &n_spans);
    g_assert_cmpmem(spans, n_spans * sizeof(int), ((int[]){3, 5}), 2 * sizeof(int));
    g_assert_cmpint(bt_basis_find_span(&basis, -1), ==, 3);
    g_assert_cmpint(bt_basis_find_span(&basis, 0), ==, 3);
    g_assert_cmpint(bt_basis_find_span(&basis, 1), ==, 5);
    g_assert_cmpint(bt_basis_find_span(&basis, 2), ==, 5);
}

static void test_uniform_cubic(void)
{
    static const double expected[5][4] = {{1, 4, 1, 0}, {-3, 0, 3, 0}, {6, -12, 6, 0}, {-6, 18, -18, 6}, {0}};
    double values[5 * 4];
    bt_basis_evaluate(&(BtBasis){3, 4, false, (double[]){0, 1, 2, 3, 4, 5, 6, 7}}, 3, 3, 4, values);
    for (int i = 0; i < 5 * 4; i++)
        check_near(6 * values[i], expected[i / 4][i % 4], 1e-14);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/basis/refused", test_refused);
    g_test_add_func("/basis/accepted", test_accepted);
    g_test_add_func("/basis/default-knots", test_default_knots);
    g_test_add_func("/basis/empty-spans", test_empty_spans);
    g_test_add_func("/basis/uniform-cubic", test_uniform_cubic);
    return g_test_run();
}
