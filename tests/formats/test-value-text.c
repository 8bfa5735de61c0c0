#include "formats/value-text.h"
#include "support/support.h"

static const BtParam number = {"p", .element = BT_ELEMENT_NUMBER};
static const BtParam flag = {"p", .element = BT_ELEMENT_FLAG};
static const BtParam vector = {"p", .element = BT_ELEMENT_VECTOR};
static const BtParam factors = {"p", .element = BT_ELEMENT_VECTOR, .spreads = true};
static const BtParam color = {"p", .element = BT_ELEMENT_COLOR};
static const BtParam choice = {"p", .element = BT_ELEMENT_CHOICE, .choices = bt_units_choices};
static const BtParam word = {"p", .element = BT_ELEMENT_OBJECT};
static const BtParam words = {"p", .element = BT_ELEMENT_OBJECT, .layout = BT_LAYOUT_LIST};
static const BtParam numbers = {"p", .element = BT_ELEMENT_NUMBER, .layout = BT_LAYOUT_LIST};
static const BtParam pair = {"p", .element = BT_ELEMENT_INTEGER, .layout = BT_LAYOUT_LIST, .length = 2,
                             .spreads = true};
static const BtParam points = {"p", .element = BT_ELEMENT_VECTOR, .layout = BT_LAYOUT_LIST};
static const BtParam rows = {"p", .element = BT_ELEMENT_INTEGER, .layout = BT_LAYOUT_ROWS};
static const BtParam net = {"p", .element = BT_ELEMENT_VECTOR, .layout = BT_LAYOUT_GRID};

typedef struct {
    const BtParam *param;
    const char *typed, *expected;
} Case;

static void test_parse_and_print(void)
{
    static const Case cases[] = {
        {&number, ".5", "0.5"},
        {&number, " +1 ", "1"},
        {&number, "-1e3", "-1000"},
        {&flag, "True", "true"},
        {&flag, "0", "false"},
        {&vector, "1, 2", "1,2,0"},
        {&vector, "[.5, +2, 3]", "0.5,2,3"},
        {&factors, "2", "2,2,2"},
        {&factors, "2,3", "2,3,1"},
        {&color, "0.25", "0.25"},
        {&color, "1,0,0.5", "1,0,0.5"},
        {&choice, "MM", "mm"},
        {&word, "12", "12"},
        {&word, "[a, \"b\"] ", "[a, \"b\"] "},
        {&words, "true, 12,left wing", "true,12,left wing"},
        {&words, "[a,b]", "a,b"},
        {&words, "[\"a\", \"b\"]", "a,b"},
        {&words, "[\"a,b\", \" c\"]", "[\"a,b\", \" c\"]"},
        {&words, "[]", "[]"},
        {&numbers, "4", "4"},
        {&numbers, "[ ]", "[]"},
        {&pair, "3", "3,3"},
        {&pair, "[3,2]", "3,2"},
        {&points, "[[0, 0], [1, 2, 3]]", "[[0,0,0],[1,2,3]]"},
        {&rows, "7", "[[7]]"},
        {&rows, "0,3", "[[0,3]]"},
        {&rows, "[[],[0,3],[5]]", "[[],[0,3],[5]]"},
        {&net, "[[[0,0]],[[1,1]]]", "[[[0,0,0]],[[1,1,0]]]"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(BtValue) value = bt_value_parse(cases[i].param, cases[i].typed, &error);
        g_assert_no_error(error);
        g_autofree char *printed = bt_value_print(cases[i].param, value);
        g_assert_cmpstr(printed, ==, cases[i].expected);
        g_autoptr(BtValue) again = bt_value_parse(cases[i].param, printed, NULL);
        g_assert_true(bt_value_equal(again, value));
    }
}

static void test_messages(void)
{
    static const Case cases[] = {
        {&number, "", "“p” needs a value"},
        {&number, "1,5", "write decimals with a point"},
        {&number, "5mm", "but has “5mm”"},
        {&number, "nan", "takes finite numbers"},
        {&number, "1e999", "takes finite numbers"},
        {&flag, "maybe", "must be true or false"},
        {&vector, "1", "must be two or three numbers"},
        {&vector, "1 2 3", "separated by commas"},
        {&vector, "1,,3", "a value of “p” is missing"},
        {&word, "\xFF", "must be UTF-8 text"},
        {&words, "a,,b", "“p[1]” must not be empty"},
        {&words, "[\"a\"", "not valid JSON"},
        {&numbers, "[1,2", "bracket"},
        {&numbers, "1,2]", "bracket"},
        {&numbers, "[[[[[[1]]]]]]", "too many brackets"},
        {&pair, "1,2,3", "needs 2 values, but has 3"},
        {&pair, "[1]", "needs 2 values, but has 1"},
        {&pair, "1,3e9", "“p[1]” must be from -2147483647 to 2147483647"},
        {&points, "0,0,0,1,1,1", "must be JSON arrays nested as in [[0,0,0],[1,2,3]]"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(bt_value_parse(cases[i].param, cases[i].typed, &error));
        bt_assert_message(error, cases[i].expected);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/value-text/parse-and-print", test_parse_and_print);
    g_test_add_func("/value-text/messages", test_messages);
    return g_test_run();
}
