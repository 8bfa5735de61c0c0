#include "geom/number.h"

#include <float.h>
#include <math.h>
#include <string.h>

static void test_known(void)
{
    static const struct {
        double number;
        const char *text;
    } cases[] = {
        {0, "0"},
        {-0.0, "-0"},
        {1, "1"},
        {-1.5, "-1.5"},
        {1200, "1200"},
        {0.1, "0.1"},
        {0.1 + 0.2, "0.30000000000000004"},
        {1.0 / 3, "0.3333333333333333"},
        {1e-6, "0.000001"},
        {1e-7, "1e-7"},
        {999.9999999999999, "999.9999999999999"},
        {999999999999999.9, "999999999999999.9"},
        {1e21, "1e21"},
        {1e23, "1e23"},
        {5e-324, "5e-324"},
        {0x1p-44, "5.684341886080802e-14"},
        {-DBL_MAX, "-1.7976931348623157e308"},
        {-DBL_MIN, "-2.2250738585072014e-308"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        BtNumberText got = bt_number_text(cases[i].number);
        g_assert_cmpstr(got.text, ==, cases[i].text);
    }
}

static int significant_digits(const char *text)
{
    int first = -1, last = -1, place = 0;
    for (; *text && *text != 'e'; text++) {
        if (*text >= '1' && *text <= '9') {
            first = first < 0 ? place : first;
            last = place;
        }
        place += g_ascii_isdigit(*text);
    }
    return last - first + 1;
}

static void check_shortest(double number)
{
    BtNumberText got = bt_number_text(number);
    g_assert_cmpfloat(g_ascii_strtod(got.text, NULL), ==, number);
    int digits = significant_digits(got.text);
    g_assert_cmpint(digits, <=, DBL_DECIMAL_DIG);
    char shorter[40];
    g_snprintf(shorter, sizeof shorter, "%.*g", digits - 1, number);
    g_assert_true(digits == 1 || g_ascii_strtod(shorter, NULL) != number);
}

static void test_shortest_round_trip(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int i = 0; i < 30000; i++) {
        double mantissa = g_rand_double_range(rand, 1, 2);
        check_shortest(ldexp(mantissa, g_rand_int_range(rand, -24, 54)));
        check_shortest(round(mantissa * 1e6) / pow(10, i % 14));
    }
    for (int exponent = -1074; exponent < 1024; exponent++) {
        check_shortest(ldexp(1, exponent));
        check_shortest(ldexp(g_rand_double_range(rand, -2, -1), exponent));
    }
    for (int exponent = -8; exponent < 18; exponent++) {
        check_shortest(nextafter(pow(10, exponent), 0));
        check_shortest(nextafter(pow(10, exponent), INFINITY));
    }
}

static void check_rounded(double number, int digits, const char *expected)
{
    BtNumberText got = bt_number_rounded(number, digits);
    g_assert_cmpstr(got.text, ==, expected);
}

static void test_rounded(void)
{
    check_rounded(G_PI, 4, "3.142");
    check_rounded(1234567, 4, "1235000");
    check_rounded(0.1 + 0.2, 12, "0.3");
    check_rounded(-0.0, 6, "0");
    check_rounded(DBL_MAX, 1, "2e+308");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/number/known", test_known);
    g_test_add_func("/number/shortest-round-trip", test_shortest_round_trip);
    g_test_add_func("/number/rounded", test_rounded);
    return g_test_run();
}
