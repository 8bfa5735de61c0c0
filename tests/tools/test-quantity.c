#include "support/support.h"
#include "tools/quantity.h"

static void expect(const char *text, BtQuantity quantity, BtUnits units, double expected)
{
    g_autoptr(GError) error = NULL;
    double number;
    bt_quantity_parse(text, quantity, units, &number, &error);
    g_assert_no_error(error);
    g_assert_cmpfloat_with_epsilon(number, expected, 1e-12);
}

static void test_arithmetic(void)
{
    static const struct {
        const char *text;
        double number;
    } cases[] = {{" 12.5 ", 12.5}, {"12,5", 12.5},  {"0,125", 0.125},   {"1e-3", 0.001},  {"(1 + 2)*3", 9},
                 {"1+2*3", 7},     {"8/4/2", 1},    {"5-2-1", 2},       {"-2^2", -4},     {"2^-1", 0.5},
                 {"2^3^2", 512},   {"sqrt(16)", 4}, {"2*PI", 2 * G_PI}, {"−6 ÷ 4", -1.5}, {"１２．５", 12.5}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        expect(cases[i].text, BT_QUANTITY_PLAIN, BT_UNITS_MM, cases[i].number);
}

static void test_units(void)
{
    expect("3in", BT_QUANTITY_LENGTH, BT_UNITS_MM, 76.2);
    expect("3/4 IN", BT_QUANTITY_LENGTH, BT_UNITS_MM, 19.05);
    expect("1ft + 2in", BT_QUANTITY_POSITION, BT_UNITS_IN, 14);
    expect("1m/4 + 5mm + 1", BT_QUANTITY_LENGTH, BT_UNITS_CM, 26.5);
    expect("90°", BT_QUANTITY_ANGLE, BT_UNITS_MM, 90);
    expect("pi/2 rad", BT_QUANTITY_ANGLE, BT_UNITS_MM, 90);
}

static void test_refusals(void)
{
    g_autofree char *deep = g_strnfill(1000, '(');
    const char *const cases[][2] = {
        {"", "missing"}, {"1+", "missing"},   {"(1", "not closed"},   {"1,500", "thousands"}, {"1 2", "“2”"},
        {"90°", "“°”"},  {"1/0", "finite"},   {"sqrt(-1)", "finite"}, {"nan", "“nan”"},       {"10³", "“³”"},
        {"1½", "“½”"},   {"2in/1in", "“in”"}, {deep, "brackets"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        double number;
        g_assert_false(bt_quantity_parse(cases[i][0], BT_QUANTITY_LENGTH, BT_UNITS_MM, &number, &error));
        bt_assert_message(error, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/quantity/arithmetic", test_arithmetic);
    g_test_add_func("/quantity/units", test_units);
    g_test_add_func("/quantity/refusals", test_refusals);
    return g_test_run();
}
