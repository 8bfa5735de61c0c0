/* Our JSON parser and decimal reader, against Jansson and the C library. */
#include "formats/json.h"
#include "formats/scanning.h"

#include <jansson.h>
#include <string.h>

static void check_same(const BtJson *ours, const json_t *theirs)
{
    static const BtJsonKind kinds[] = {
        [JSON_OBJECT] = BT_JSON_OBJECT, [JSON_ARRAY] = BT_JSON_LIST, [JSON_STRING] = BT_JSON_STRING,
        [JSON_REAL] = BT_JSON_NUMBER,   [JSON_TRUE] = BT_JSON_FLAG,  [JSON_FALSE] = BT_JSON_FLAG,
        [JSON_NULL] = BT_JSON_NULL};
    g_assert_nonnull(theirs);
    g_assert_cmpint(ours->kind, ==, kinds[json_typeof(theirs)]);
    g_assert_cmpfloat(bt_json_number(ours), ==, json_number_value(theirs));
    g_assert_cmpstr(bt_json_text(ours), ==, json_string_value(theirs));
    g_assert_cmpint(ours->kind == BT_JSON_FLAG && ours->number != 0, ==, json_is_true(theirs));
    g_assert_cmpint(bt_json_length(ours), ==, json_array_size(theirs));
    g_assert_cmpint(bt_json_n_keys(ours), ==, json_object_size(theirs));
    for (int i = 0; i < bt_json_length(ours); i++)
        check_same(bt_json_item(ours, i), json_array_get(theirs, i));
    for (int i = 0; i < bt_json_n_keys(ours); i++)
        check_same(bt_json_member(ours, i), json_object_get(theirs, bt_json_key(ours, i)));
}

/* True if both take it. The copy has no NUL after it, so that a sanitizer sees any reading past the end. */
static bool check_agree(const GString *text)
{
    g_autofree char *bare = g_memdup2(text->str, text->len);
    g_autoptr(GError) error = NULL;
    g_auto(BtJson) ours = {BT_JSON_NULL};
    bool parsed = bt_json_parse(bare, text->len, &ours, &error);
    json_t *theirs =
        json_loadb(bare, text->len, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL | JSON_DECODE_ANY, NULL);
    if (parsed != (theirs != NULL))
        g_error("Only one parser takes %s", g_strescape(text->str, NULL));
    if (parsed)
        check_same(&ours, theirs);
    else
        g_assert_true(g_utf8_validate(error->message, -1, NULL));
    json_decref(theirs);
    return parsed;
}

static void test_mutations(void)
{
    static const char *const seeds[] = {
        "{\"a\": [1, -0.5, 2e3, 1.25E-2, 1e+30, 0, true, false, null], \"b\": {\"a\": [], \"c\": {}}}",
        "[\"\\\"\\\\\\/\\b\\f\\n\\r\\t\", \"\\u00e9\\ud83d\\ude00\\u0001\", \"é控😀\"]",
        ("{\"a\":1,\"b\":1,\"c\":1,\"d\":1,\"e\":1,\"f\":1,\"g\":1,\"h\":1,\"i\":1,\"j\":1,\"k\":1,\"l\":1,"
         "\"m\":1,\"n\":1,\"o\":1,\"p\":1,\"q\":1,\"r\":1,\"s\":1,\"t\":1,\"u\":1}"),
        "-12.5e30",
    };
    static const char alphabet[] = "{}[],:\"\\ \n\t-+.019eEabdtu\x80\xC3\xED\x7F";
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    int n_valid = 0;
    for (int i = 0; i < 40000; i++) {
        g_autoptr(GString) text = g_string_new(seeds[i % G_N_ELEMENTS(seeds)]);
        for (int k = g_rand_int_range(rand, 0, 4); k > 0; k--) {
            int at = g_rand_int_range(rand, 0, (int)text->len), change = g_rand_int_range(rand, 0, 3);
            if (change != 0)
                g_string_erase(text, at, 1);
            if (change != 1)
                g_string_insert_c(text, at, alphabet[g_rand_int_range(rand, 0, sizeof alphabet - 1)]);
        }
        if (i % 7 == 0)
            g_string_truncate(text, g_rand_int_range(rand, 1, (int)text->len + 1));
        n_valid += check_agree(text);
    }
    g_assert_cmpint(n_valid, >, 10000);
    g_assert_cmpint(n_valid, <, 30000);
}

static void check_fault(const char *text, const char *message)
{
    g_autoptr(GError) error = NULL;
    g_assert_false(bt_json_parse(text, strlen(text), &(BtJson){BT_JSON_NULL}, &error));
    g_assert_cmpstr(error->message, ==, message);
}

static void test_faults(void)
{
    check_fault("[\n\"é\" 1]",
                "line 2, column 5: not valid JSON: expected a comma or a closing square bracket");
    check_fault("{\"a\": [1,", "line 1, column 10: not valid JSON: it ends too soon");
    g_autofree char *deep = g_strnfill(100000, '[');
    check_fault(deep, "line 1, column 65: not valid JSON: brackets are nested too deeply");
}

static void test_strings_read_back(void)
{
    g_autoptr(GString) text = g_string_new("é控😀");
    for (char c = 127; c > 0; c--)
        g_string_append_c(text, c);
    g_autoptr(GString) written = g_string_new(NULL);
    bt_json_write_string(written, text->str);
    json_t *read = json_loads(written->str, JSON_DECODE_ANY, NULL);
    g_assert_cmpstr(json_string_value(read), ==, text->str);
    json_decref(read);
}

static void check_decimal(const char *text)
{
    g_assert_cmpfloat(bt_decimal_value(text, text + strlen(text)), ==, g_ascii_strtod(text, NULL));
}

static void test_decimals(void)
{
    /* Half way between two doubles, or nearly; and beyond the quick way. */
    static const char *const hard[] = {"9007199254740993",
                                       "9007199254740995",
                                       "4503599627370496.5",
                                       "4503599627370497.5",
                                       "900719925474099.3e1",
                                       "1.00000000000000011102",
                                       "9999999999999999999",
                                       "18446744073709551617",
                                       "4.9e-324",
                                       "1e99999999999",
                                       "1e-99999999999",
                                       "1e22",
                                       "1e-23",
                                       "+.5",
                                       "1125899906842624.125",
                                       "5."};
    for (size_t i = 0; i < G_N_ELEMENTS(hard); i++)
        check_decimal(hard[i]);

    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    for (int i = 0; i < 200000; i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int k = g_rand_int_range(rand, 1, 22); k > 0; k--)
            g_string_append_c(text, (char)g_rand_int_range(rand, '0', '9' + 1));
        g_string_insert_c(text, g_rand_int_range(rand, 0, (int)text->len + 1), '.');
        if (i % 3 == 0)
            g_string_append_printf(text, "e%d", g_rand_int_range(rand, -25, 25));
        if (i % 2 == 0)
            g_string_prepend_c(text, '-');
        check_decimal(text->str);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/formats/json/mutations", test_mutations);
    g_test_add_func("/formats/json/faults", test_faults);
    g_test_add_func("/formats/json/strings-read-back", test_strings_read_back);
    g_test_add_func("/formats/json/decimals", test_decimals);
    return g_test_run();
}
