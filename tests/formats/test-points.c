#include "formats/foreign.h"

/* Such as "a: 0 1 0, 2 3 0; b: …". */
static void expect_points(const char *name, const char *text, const char *expected, const char *reported)
{
    g_auto(BtOpened) opened = bt_test_open(name, text);
    g_autoptr(GString) found = g_string_new(NULL);
    for (int i = 0; i < opened.scene->n_items; i++) {
        const BtResult *result = opened.scene->items[i].result;
        g_string_append_printf(found, "%s%s:", i > 0 ? "; " : "", result->object->id);
        for (int k = 0; k < 3 * result->handles->count; k++)
            g_string_append_printf(found, "%s %s", k > 0 && k % 3 == 0 ? "," : "",
                                   bt_number_rounded(result->handles->numbers[k], 9).text);
    }
    g_assert_cmpstr(found->str, ==, expected);
    if (reported)
        bt_assert_reported(opened, reported);
    else
        g_assert_cmpstr(opened.report, ==, "");
}

static void test_airfoils(void)
{
    static const char *const foil = "Foil 12: 1 0 0, 0.5 0.06 0, 0 0 0, 0.5 -0.04 0, 1 0 0";
    expect_points("a.dat", "Foil 12\n1.0 0.\n .5 6E-02\n0 0\n0.5 -.04\n1 0\n", foil, NULL);
    expect_points("a.DAT",
                  "\xEF\xBB\xBF"
                  "Foil 12\r\n 3. 3.\r\n\r\n0 0\r\n.5 .06\r\n1 0\r\n\r\n0 0\r\n.5 -.04\r\n1 0\r\n",
                  foil, NULL);
    expect_points("a.txt", "Foil 12\n1 ....\n1 (0)\n.5 .06\n0 0\n.5 -.04\n1 0\n100 0\n", foil,
                  "1 × point far beyond the chord (line 8)");
}

static void test_tables_as_they_are_saved(void)
{
    static const char *const line = "a: 0 1.5 0, 2 3 0, 5 4.25 0";
    expect_points("a.csv", "0,1.5\n2,3\n5,4.25", line, NULL);
    expect_points("a.CSV", "\xEF\xBB\xBFY;X\r\n;\r\n1,5;0\r\n3;2\r\n\r\n4,25;5\r\n", line, NULL);
    expect_points("a.tsv", "Sheer line\nx\ty\n0\t1.5\n2\t3\n#N/A\t7\n5\t4.25\n", line,
                  "2 × row that is no point (the first at line 1)");
    expect_points("a.txt", "0 1.5 0\n2 3 0\n5 4.25 0\n", line, NULL);
    expect_points("a.csv", "name,x,y\np,0,1.5\nq,2,3\nr,5,4.25", line, NULL);
    expect_points("a.csv", "x (ft),y (in),speed\n0,18,7\n2,36,7\n5,51,7", line, "skipped column 3");
    expect_points("a.csv", "0 ft,18 in\n2 ft,3 ft\n5 ft,51 in", line, NULL);
    bt_test_refuse_file("a.csv", "1,2,3\n2,4,5\n3,7,1\n", "could be an index or x");
    bt_test_refuse_file("a.csv", "just words\n", "no rows of numbers");
}

static void test_stations(void)
{
    static const char *const hull = "station 0: 0 0 0, 0 2 1, 0 3 2; station 50: 50 1 0, 50 4 1, 50 5 2";
    expect_points("a.csv", "Station,Half-breadth,Height\n0,0,0\n0,2,1\n0,3,2\n50,1,0\n,4,1\n,5,2\n", hull,
                  NULL);
    expect_points("a.csv", "x,y,z\n0,0,0\n0,2,1\n0,3,2\n50,1,0\n50,4,1\n50,5,2\n", hull, NULL);
    expect_points("a.csv", "Offsets\nStation;WL 2;WL 1;WL 0;WL -1\n0;3;2;0;-\n50;5;4;1;\n", hull, NULL);
    expect_points("a.csv", "Station,WL 0,WL 10 mm,WL 2 cm\n0,0,20 mm,3 cm\n50,0.01 m,4,5\n", hull, NULL);
    expect_points("a.csv", "Waterline,0,50\n0,0,1\n1,2,4\n2,3,5\n", hull, NULL);
    expect_points(
        "a.csv", "x,y,z\n0,0,0\n0,2,1\n0,3,2\n50,1,0\n50,4,1\n50,5,2\n90,0,1\n90,1,2\n",
        "station 0: 0 0 0, 0 2 1, 0 3 2; station 50: 50 1 0, 50 4 1, 50 5 2; station 90: 90 0 1, 90 1 2",
        NULL);
    bt_test_refuse_file("a.csv", ",0,1,2\n0,1,2,3\n50,1,4,5\n", "“Station” or “Waterline” in its first cell");
    expect_points("a.pts", "2\n0 0 0\n5 0 1\n", "a: 0 0 0, 5 0 1", "1 × row that is no point (line 1)");
    expect_points("a.txt", "keel 0 0 0\nkeel 5 0 1\nsheer 0 1 2\nsheer 5 1 3\n",
                  "keel: 0 0 0, 5 0 1; sheer: 0 1 2, 5 1 3", NULL);
    expect_points("a.xyz", "Curve A\n0 0 0\n5 0 1\nCurve B\n0 1 2\n5 1 3\n",
                  "Curve A: 0 0 0, 5 0 1; Curve B: 0 1 2, 5 1 3", NULL);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/points/airfoils", test_airfoils);
    g_test_add_func("/points/tables-as-they-are-saved", test_tables_as_they_are_saved);
    g_test_add_func("/points/stations", test_stations);
    return g_test_run();
}
