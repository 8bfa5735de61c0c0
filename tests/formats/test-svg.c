#include "formats/foreign.h"
#include "geom/corners.h"

/* A unit is a millimetre, and y = 0 stays where it is. */
#define PAGE(body) \
    "<svg xmlns='http://www.w3.org/2000/svg' xmlns:l='http://www.w3.org/1999/xlink' width='200mm' " \
    "height='200mm' viewBox='-100 -100 200 200'>" body "</svg>"

static void test_arcs(void)
{
    g_auto(BtOpened) opened = bt_test_open(
        "a.svg",
        PAGE("<path id='a' d='M0 0A4 4 0 018 0'/><path id='b' transform='skewX(45)' d='M0 0A4 4 0 018 0'/>"
             "<path id='small' d='M0 0a1 1 0 0 0 8 0'/><path id='large' d='M5 0A5 5 0 1 0 0 5'/><path "
             "id='tilted' d='M0 0A4 2 90 0 1 0 8'/>"));
    bt_assert_near(bt_curve_middle(bt_opened_shape(&opened, "a")->curve), bt_vec3(4, 4, 0), 1e-12);
    bt_assert_near(bt_curve_middle(bt_opened_shape(&opened, "b")->curve), bt_vec3(0, 4, 0), 1e-12);
    bt_assert_near(bt_curve_middle(bt_opened_shape(&opened, "small")->curve), bt_vec3(4, -4, 0), 1e-12);
    bt_assert_near(bt_curve_middle(bt_opened_shape(&opened, "large")->curve),
                   bt_vec3(-5 / G_SQRT2, 5 / G_SQRT2, 0), 1e-12);
    bt_assert_near(bt_curve_middle(bt_opened_shape(&opened, "tilted")->curve), bt_vec3(2, -4, 0), 1e-12);
}

static void test_commands_and_shapes(void)
{
    const struct {
        const char *text;
        double length;
    } cases[] = {
        {PAGE("<path d='m1 1 3 0v4H1z'/>"), 14},
        {PAGE("<path d='M.5.5l3-4e0zl0 2'/>"), 12},
        {PAGE("<path d='M0 0C1 0 2 0 3 0s2 0 3 0Q7 0 8 0t2 0T12 0'/>"), 12},
        {PAGE("<rect width='10' height='6' rx='2'/>"), 16 + 4 * G_PI},
        {PAGE("<rect width='4' height='4' ry='9'/>"), 4 * G_PI},
        {PAGE("<circle r='10%'/><ellipse rx='3'/>"), 46 * G_PI},
        {PAGE("<polygon points='0,0 3,0 3,4'/><polyline points='0 0 3 4'/><line x2='1in'/>"), 113},
        {PAGE("<defs><g id='g'><line x2='1'/></g></defs><use id='u' l:href='#g' transform='scale(2)'/><use "
              "href='#u' style='transform: scale(3)'/>"),
         8},
        {PAGE("<symbol id='s' viewBox='0 0 1 1'><line x2='1'/></symbol><use href='#s' width='7' "
              "height='9'/><clipPath><line x2='5'/></clipPath>"),
         7},
        {PAGE("<style>.a,.b{display:none}</style><line x2='1'/><g class='b'><line x2='2'/></g><line x2='4' "
              "display='none'/>"),
         1},
        {"<svg width='2in' height='1in'><line x2='96'/></svg>", 25.4},
        {"\xEF\xBB\xBF<svg viewBox='0 0 10 10' width='100%'><line x2='96'/></svg>", 25.4},
        {"<svg viewBox='0 0 10 10' width='4cm' height='2cm'><line x2='10'/></svg>", 20},
    };
    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(BtOpened) opened = bt_test_open("a.SVG", cases[i].text);
        g_test_message("%s", cases[i].text);
        bt_assert_close(opened.length, cases[i].length);
        g_assert_cmpstr(opened.report, ==, "");
    }
}

static void test_reports_and_refusals(void)
{
    g_auto(BtOpened) opened =
        bt_test_open("a.svg", PAGE("<path d='M0 0L3 4L5'/>\n<text>a</text><text>b</text><g id='g'><use "
                                   "href='#g'/></g><use href='b.svg#c'/>"));
    bt_assert_close(opened.length, 5);
    bt_assert_reported(opened, "repaired 1 × path with a fault");
    bt_assert_reported(opened, "skipped 2 × <text> (the first at line 2)");
    bt_assert_reported(opened, "within itself");
    bt_assert_reported(opened, "not in the file");
    bt_test_refuse_file("a.svg", PAGE("<text>a</text>"), "holds 1 × <text>");
    bt_test_refuse_file("a.svg", "<svg>\n<g></svg>", "line 2");

    g_autoptr(GString) bomb = g_string_new("<svg><line id='a0' x2='1'/>");
    for (int i = 1; i < 40; i++)
        g_string_append_printf(bomb, "<g id='a%d'><use href='#a%d'/><use href='#a%d'/></g>", i, i - 1, i - 1);
    bt_test_refuse_file("a.svg", g_string_append(bomb, "</svg>")->str, "limit");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/svg/arcs", test_arcs);
    g_test_add_func("/svg/commands-and-shapes", test_commands_and_shapes);
    g_test_add_func("/svg/reports-and-refusals", test_reports_and_refusals);
    return g_test_run();
}
