#include "geom/corners.h"
#include "ops/driver.h"
#include "ops/line.h"
#include "support/scratch.h"
#include "support/support.h"

#include <glib/gstdio.h>

#define DXF(header) header "0\nSECTION\n2\nENTITIES\n0\nLINE\n21\n2\n0\nENDSEC\n0\nEOF\n"

static void write_file(const char *name, const char *text)
{
    g_assert_true(g_file_set_contents(name, text, -1, NULL));
}

static void test_units_and_planes(void)
{
    g_assert_cmpint(g_chdir(bt_test_scratch_folder()), ==, 0);
    write_file("inch.dxf", DXF("0\nSECTION\n2\nHEADER\n9\n$INSUNITS\n70\n1\n0\nENDSEC\n"));
    write_file("bare.dxf", DXF(""));
    g_autofree char *iges =
        g_strdup_printf("%-72sG      1\n%-72sD      1\n%-72sD      2\n%-64s       1P      1\n%72sT      1\n",
                        ",,,,,,,,,,,,,1,2HIN;", "     110       1", "     110", "110,0,0,0,0,2,0;", "");
    write_file("inch.igs", iges);
    static const struct {
        const char *lines;
        BtVec3 end;
    } cases[] = {
        {"import file=inch.dxf", {0, 50.8, 0}},
        {"import file=inch.igs plane=front", {0, 50.8, 0}},
        {"import file=inch.dxf plane=front", {0, 0, 50.8}},
        {"set-units units=m\nimport file=bare.dxf plane=right", {0, 0, 2}},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(BtScene) scene = bt_test_build(cases[i].lines);
        bt_assert_near(bt_curve_end(bt_test_shape(scene, "curve1")->curve), cases[i].end, 1e-12);
    }
}

static void test_a_scan(void)
{
    g_assert_cmpint(g_chdir(bt_test_scratch_folder()), ==, 0);
    write_file("scan.pts", "3\n0.5 0 0 -7 0 0 0\n4 1 2 0 9 9 9\n5 2 3 0 9 9 9\n");
    write_file("bare.dxf", DXF(""));
    g_autoptr(BtScene) scene =
        bt_test_build("import file=scan.pts as=points\ndelete-points objects=scan points=1");
    bt_test_expect_field(scene, "scan", "points", "[[0.5,0,0],[5,2,3]]");
    bt_test_refuse(scene, "import file=bare.dxf as=points", "only a table");
}

static void test_points_and_groups(void)
{
    g_assert_cmpint(g_chdir(bt_test_scratch_folder()), ==, 0);
    write_file("hull.csv", "name,x,y\na,0,0\na,4,1\nb,0,2\nb,4,7\n");
    g_autoptr(BtScene) scene =
        bt_test_build("import file=hull.csv as=points\ntranslate objects=hull.csv by=1,0,0\nscale objects=a "
                      "by=2\nimport file=hull.csv group=false");
    g_assert_true(bt_test_object(scene, "b")->type == &bt_points_type);
    g_assert_null(bt_test_object(scene, "b-copy")->parent);
    bt_assert_near(bt_scene_bounds(scene).max, bt_vec3(10, 7, 0), 1e-9);
    bt_test_refuse(scene, "import file=none.svg", "none.svg: cannot read");

    const BtOperation *operation;
    g_autoptr(BtRecord) args = bt_line_parse("import file=hull.csv", &operation, NULL);
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_autoptr(GError) error = NULL;
    g_cancellable_cancel(cancellable);
    g_assert_null(bt_operation_apply_watched(operation, scene, args, &(BtWatch){cancellable}, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/ops/import/units-and-planes", test_units_and_planes);
    g_test_add_func("/ops/import/points-and-groups", test_points_and_groups);
    g_test_add_func("/import/a-scan", test_a_scan);
    return g_test_run();
}
