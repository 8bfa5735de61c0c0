/* Files that are cut short, or have numbers at the ends of their range, give the right shape, or say what is
 * wrong. */
#include "formats/foreign.h"
#include "formats/iges-text.h"

#define IGES_SQUARE "128,1,1,1,1,0,0,1,0,0,0,0,1,1,0,0,1,1,1,1,1,1,0,0,0,4,0,0,0,4,0,4,4,0,0,1,0,1; "

static void refuse_iges(const char *entities, const char *part)
{
    g_autofree char *text = bt_test_iges_text(BT_TEST_IGES_GLOBAL, entities);
    bt_test_refuse_file("a.igs", text, part);
}

static void test_rectangle_too_thin_for_its_corners(void)
{
    g_auto(BtOpened) opened = bt_test_open("a.svg", "<svg><rect width='1in' height='5e-324' rx='2'/></svg>");
    bt_assert_close(opened.length, 2 * 25.4);
}

static void test_trim_past_the_largest_number(void)
{
    refuse_iges(IGES_SQUARE "100,0,.5,.5,-1e15,.5,.75,.5; 142,0,1,3,0,1; 144,1,0,1,0,5;", "“trims[1][0]”");
}

/* Rounding keeps the hole's edge from ever meeting its tolerance. */
static void test_edge_on_a_noisy_surface(void)
{
    g_autofree char *text = bt_test_iges_text(
        BT_TEST_IGES_GLOBAL,
        "128,1,1,1,1,0,0,1,0,1e-7,0,0,1,1,0,0,1.00000000001,1,1,1,1e-7,1,0,0,0,4,0,0,0,4,0,4,4,0,0,1,0,1; "
        "100,0,.5,.5,.75,.5,.75,.5; 142,0,1,3,0,1; 144,1,0,1,0,5;");
    g_auto(BtOpened) opened = bt_test_open("a.igs", text);
    bt_assert_near(opened.box.max, bt_vec3(4, 4, 0), 1e-6);
}

static void test_block_cut_short_after_a_code(void)
{
    g_auto(BtOpened) opened = bt_test_open(
        "a.dxf", "0\nSECTION\n2\nENTITIES\n0\nINSERT\n2\nb\n0\nENDSEC\n0\nBLOCK\n2\nb\n0\nLINE\n11\n3\n0");
    bt_assert_close(opened.length, 3);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/extremes/rectangle-too-thin-for-its-corners", test_rectangle_too_thin_for_its_corners);
    g_test_add_func("/extremes/trim-past-the-largest-number", test_trim_past_the_largest_number);
    g_test_add_func("/extremes/edge-on-a-noisy-surface", test_edge_on_a_noisy_surface);
    g_test_add_func("/extremes/block-cut-short-after-a-code", test_block_cut_short_after_a_code);
    return g_test_run();
}
