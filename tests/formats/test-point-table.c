#include "formats/point-table.h"
#include "geom/number.h"
#include "support/support.h"

#define CLEAN "x=5,1.5,-20 y=0.25,7,1000 z=3,0,-0.5"
#define FLAT "x=5,1.5,-20 y=0.25,7,1000"

/* The columns that were read, or the message. */
static char *read_with(const char *text, BtTableOptions options)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BtPointTable) table = bt_point_table_read(text, &options, &error);
    if (!table)
        return g_strdup(error->message);
    GString *read = g_string_new(NULL);
    for (BtColumn c = 0; c < BT_N_POINT_COLUMNS; c++) {
        if (table->columns[c])
            g_string_append_printf(read, "%s%s", read->len ? " " : "", bt_column_choices[c].word);
        for (int i = 0; table->columns[c] && i < table->count; i++)
            g_string_append_printf(read, "%c%s", i ? ',' : '=',
                                   bt_number_rounded(table->columns[c][i], 12).text);
    }
    return g_string_free(read, FALSE);
}

static void expect_with(const char *text, BtTableOptions options, const char *expected)
{
    g_autofree char *read = read_with(text, options);
    if (!g_str_has_prefix(read, expected) || (strchr(expected, '=') && !g_str_equal(read, expected)))
        g_error("“%s” gave “%s”, not “%s”", text, read, expected);
}

static void expect(const char *text, const char *expected)
{
    expect_with(text, (BtTableOptions){0}, expected);
}

static void test_spellings_of_one_table(void)
{
    static const char *const spellings[] = {
        "5\t0.25\t3\n1.5\t7\t0\n-20\t1000\t-0.5\n",
        "5,0.25,3\n1.5,7,0\n-20,1000,-0.5",
        "5, 0.25, 3,\n1.5, 7, 0,\n-20, 1e3, -.5,",
        "5,\t0.25,\t3\n1.5,\t7,\t0\n-20,\t1000,\t-0.5",
        "5;0,25;3\n1,5;7;0\n-20;1000;-0,5",
        "5\t0,25\t3\r\n1,5\t7\t0\r\n-20\t1000\t-0,5\r\n",
        "5 0,25 3\r1,5 7 0\r-20 1000 -0,5",
        "    5  0.25     3\n  1.5     7     0\n  -20  1000  -0.5  \n",
        "\uFEFF5,0.25,3\n1.5,7,0\n-20,1000,-0.5",
        "\"5\",\"0,25\",\"3\"\n\"1,5\",\"7\",\"0\"\n\"-20\",\"1000\",\"-0,5\"",
        "\n\t\t\n5\t0.25\t3\t\n\n1.5\t7\t0\t\n\t\t\n-20\t1000\t-0.5\t\n\n",
        "\t5\t0.25\t3\n\t1.5\t7\t0\n\t-20\t1000\t-0.5",
        "X\tY\tZ\n5\t0.25\t3\n1.5\t7\t0\n-20\t1000\t-0.5",
        "Hull 7, drawn 2024-01-02\n\nx;y;z\n5;0,25;3\n1,5;7;0\n-20;1000;-0,5",
        "NACA 2412\n5 0.25 3\n1.5 7 0\n-20 1000 -0.5",
        "sep=;\n5;0.25;3\n1.5;7;0\n-20;1000;-0.5",
        "# x y z\n5 0.25 3\n# the bow\n1.5 7 0\n-20 1000 -0.5",
        "Along,Across,Up\n5,0.25,3\n1.5,7,0\n-20,1000,-0.5",
        "z,x,y\n3,5,0.25\n0,1.5,7\n-0.5,-20,1000",
        "#\tx\ty\tz\n1\t5\t0.25\t3\n2\t1.5\t7\t0\n3\t-20\t1000\t-0.5",
        ",x,y,z\n0,5,0.25,3\n1,1.5,7,0\n2,-20,1000,-0.5",
        "1 5 0.25 3\n2 1.5 7 0\n3 -20 1000 -0.5",
        "P1,5,0.25,3\nP2,1.5,7,0\nP3,-20,1000,-0.5",
        "name,x,y,z,remark,by\nbow,5,0.25,3,\"fair, we hope\",me\nmid,1.5,7,0\nend,-20,1000,-0.5,,you",
        "x (cm) y [m] z (mm)\n0.5 0.00025 3\n0.15 0.007 0\n-2 1 -0.5",
        "x\ty\tz\ncm\tmm\tmm\n0.5\t0.25\t3\n0.15\t7\t0\n-2\t1000\t-0.5",
        "5 mm,0.25 mm,3 mm\n1.5 mm,7 mm,0\n-2 cm,1 m,-0.5 mm",
        "5mm;0,25mm;3mm\n1,5MM;7mm;0mm\n-2cm;1m;-0,5mm",
        "5 mm  0.25 mm  3 mm\n1.5 mm  7 mm  0 mm\n-2 cm  1 m  -0.5 mm",
        "x (cm)\ty (mm)\tz (mm)\n5 mm\t0.25\t3\n0.15\t7\t0\n-2\t1 m\t-0.5",
        "12 in hull\n5 0.25 3\n1.5 7 0\n-20 1000 -0.5",
        "序号，x坐标，y坐标，z坐标\n1，５，0.25，3\n2，1.5，7，0\n3，−20，1000，－0.5",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        expect(spellings[i], CLEAN);
}

static void test_columns(void)
{
    expect("5 0.25\n1.5 7\n-20 1000", FLAT);
    expect("No.,Station,Height\n1,5,0.25\n2,1.5,7\n3,-20,1000", FLAT);
    expect("5,1,3,2\n1,7,0,1", "x=5,1 y=1,7 z=3,0 weight=2,1");
    expect("1,5,1,3,2\n2,1,7,0,1", "x=5,1 y=1,7 z=3,0 weight=2,1");
    expect("0 0 0\n1 2 0\n2 0 0", "x=0,1,2 y=0,2,0 z=0,0,0");
    expect("1,5\n2,5", "x=1,2 y=5,5");
    expect("weight\n2\n3", "weight=2,3");
    expect("1,500;2\n3;4", "x=1.5,3 y=2,4");
    expect_with("1 2\n3 4", (BtTableOptions){.plane = BT_PLANE_FRONT}, "x=1,3 z=2,4");
    expect_with("x y\n1 2\n3 4", (BtTableOptions){.plane = BT_PLANE_RIGHT}, "x=1,3 y=2,4");
    expect_with("1.5\n3", (BtTableOptions){.single = BT_COLUMN_Z}, "z=1.5,3");
    expect_with("x (mm),y (mm)\n25.4,127", (BtTableOptions){.units = BT_UNITS_IN}, "x=1 y=5");
    g_autoptr(BtValue) columns = bt_value_new_words((const char *[]){"index", "z", "x"}, 3);
    expect_with("1 5 6\n2 7 8", (BtTableOptions){.columns = columns}, "x=6,8 z=5,7");
    expect_with("1 5\n2 7", (BtTableOptions){.columns = columns},
                "“columns” names 3 columns, but row 1 has 2");
}

static void test_refusals_name_the_row(void)
{
    static const char *const cases[][2] = {
        {"", "there are no rows of numbers"},
        {"Dear Ann, see you at 5.", "there are no rows of numbers"},
        {"5 6\n\xff 7", "row 2 is not UTF-8"},
        {"5 mm;6 mm\n7;8 mm", "row 2 has “7” with no unit, but row 1 gives one"},
        {"1,5 mm,6 mm\n2,7 mm,8 mm", "row 1 has “1” with no unit"},
        {"5 mm\t6 mm\n1,200 mm\t9 mm", "row 2: the comma in “1,200 mm” could mean"},
        {"5 mm,6 mm\n7 km,8 mm", "row 2: x is “7 km”"},
        {"5m,6m,7m,1m", "row 1: weight is “1m”"},
        {"1 5 6\n2 7 8\n3 9 9", "row 1: the first column counts upward"},
        {"Points\n0 5 6 1\n1 7 8 2", "row 2: the first column counts upward"},
        {"5\t6\t7\n8\t\t9", "row 2 has nothing for y"},
        {"5,6,7\n\n8,9", "row 3 has nothing for z"},
        {"5,6\n8,9,1", "row 2 has 3 columns, but row 1 has 2"},
        {"5,6,7\nTotal,9,1", "row 2: x is “Total”"},
        {"5,6x,7\n8,9,1", "row 1: y is “6x”"},
        {"5O,6,7\n8,9,1", "row 1: x is “5O”"},
        {"5 6x 7y 8z\n8 9 1 2", "row 1: y is “6x”"},
        {"x,y\nabc,5\n8,9", "row 2: x is “abc”"},
        {"NaN,5\n8,9", "row 1: x is “NaN”"},
        {"#N/A\t6\n8\t9", "row 1: x is “#N/A”"},
        {"5\t6\n#DIV/0!\t9", "row 2: x is “#DIV/0!”"},
        {"5,6\n0x10,9", "row 2: x is “0x10”"},
        {"5,6\n10³,9", "row 2: x is “10³”"},
        {"5\t6\n1 200\t9", "row 2: x is “1 200”"},
        {"5\t6\n1,200.5\t9", "row 2: x is “1,200.5”"},
        {"5\t6\n1,200\t9", "row 2: the comma in “1,200” could mean decimals or thousands"},
        {"5.5\t6\n1,2\t9", "row 2 has a comma in “1,2”, but row 1 has a decimal point"},
        {"5,6\n1e99,9", "row 2: x is larger than the limit"},
        {"5,6,7,1\n8,9,1,0", "row 2: the weight is 0"},
        {"5,6,7,1,2,3", "row 1 has 6 columns"},
        {"x,y,x\n5,6,7", "row 1: two columns are named x"},
        {"x (km),y (km)\n5,6", "row 1: “km” is none of the units"},
        {"x_km,y_km\n5,6", "row 1: “km” is none of the units"},
        {"x,y\nkm,km\n5,6", "row 2: “km” is none of the units"},
        {"x,y\n5,6\nx,y\n7,8", "row 3: x is “x”"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        expect(cases[i][0], cases[i][1]);
    expect_with("1,5\n2,5", (BtTableOptions){.single = BT_COLUMN_Z}, "row 1: the comma could mark decimals");
}

static void test_summary_owns_up(void)
{
    g_autoptr(BtPointTable) table =
        bt_point_table_read("Keel\nt,x,z\n9,1,2\n8,3,4", &(BtTableOptions){0}, NULL);
    g_assert_cmpstr(table->summary, ==, "Read 2 rows as x, z; skipped column 1; skipped 1 row of text");
    g_autoptr(BtPointTable) wide =
        bt_point_table_read("y,t,x,load\n9,1,2,0\n8,3,4,0", &(BtTableOptions){0}, NULL);
    g_assert_cmpstr(wide->summary, ==, "Read 2 rows as y, x; skipped 2 columns");
}

static void test_written_table_reads_back_exactly(void)
{
    enum {
        COUNT = 1000
    };
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    BtVec3 points[COUNT];
    double weights[COUNT];
    for (int i = 0; i < COUNT; i++) {
        points[i] = bt_vec3(i, g_rand_double_range(random, -1e9, 1e9), g_rand_double(random) * 1e-9);
        weights[i] = 0.1 + g_rand_double(random);
    }
    g_autofree char *text = bt_point_table_write(points, weights, COUNT, BT_UNITS_FT);
    g_autoptr(BtPointTable) table = bt_point_table_read(text, &(BtTableOptions){BT_UNITS_FT}, NULL);
    g_assert_cmpint(table->count, ==, COUNT);
    for (int i = 0; i < COUNT; i++) {
        bt_assert_near(bt_vec3(table->columns[0][i], table->columns[1][i], table->columns[2][i]), points[i],
                       0);
        g_assert_cmpfloat(table->columns[BT_COLUMN_WEIGHT][i], ==, weights[i]);
    }
}

static void test_any_text_is_read_or_refused(void)
{
    static const char *const parts[] = {"1",  "2.5", "0", ",", ";", "\t", " ", "\n",
                                        "\n", "\"",  "#", "x", "y", "(",  "-"};
    g_autoptr(GRand) random = g_rand_new_with_seed(2);
    for (int round = 0; round < 20000; round++) {
        g_autoptr(GString) text = g_string_new(NULL);
        for (int n = g_rand_int_range(random, 0, 20); n > 0; n--)
            g_string_append(text, parts[g_rand_int_range(random, 0, G_N_ELEMENTS(parts))]);
        g_autoptr(GError) error = NULL;
        g_autoptr(BtPointTable) table = bt_point_table_read(text->str, &(BtTableOptions){0}, &error);
        g_assert_true(table ? table->count > 0 && !error : error != NULL);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/formats/point-table/spellings-of-one-table", test_spellings_of_one_table);
    g_test_add_func("/formats/point-table/columns", test_columns);
    g_test_add_func("/formats/point-table/refusals-name-the-row", test_refusals_name_the_row);
    g_test_add_func("/formats/point-table/summary-owns-up", test_summary_owns_up);
    g_test_add_func("/formats/point-table/written-table-reads-back-exactly",
                    test_written_table_reads_back_exactly);
    g_test_add_func("/formats/point-table/any-text-is-read-or-refused", test_any_text_is_read_or_refused);
    return g_test_run();
}
