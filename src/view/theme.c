#include "view/theme.h"

#include <glib.h>

#define RGBA(hex, alpha) \
    { \
        ((hex) >> 16) / 255.0, (((hex) >> 8) & 255) / 255.0, ((hex)&255) / 255.0, (alpha) \
    }
#define RGB(hex) RGBA(hex, 1)

/* Colours that carry meaning differ in lightness as well as hue, so that they stay apart for the
 * colour-blind. tests/view/test-theme.c measures it. */
static const BtTheme light_theme =
    {
        .paper = RGB(0xfdfdfc),
        .sky_top = RGB(0xf4f6f9),
        .sky_bottom = RGB(0xd5dae2),
        .text = RGB(0x5e636b),
        .hues = {RGB(0xb72f00), RGB(0x007755), RGB(0x7048c8), RGB(0xc28700), RGB(0xca3b93), RGB(0x299ccf),
                 RGB(0x908347)},
        .pens =
            {
                [BT_STYLE_GRID] = {RGBA(0x30405a, 0.07), .width = 1},
                [BT_STYLE_GRID_MAJOR] = {RGBA(0x30405a, 0.16), .width = 1},
                [BT_STYLE_AXIS_X] = {RGBA(0xbe3128, 0.7), .width = 1},
                [BT_STYLE_AXIS_Y] = {RGBA(0x11a481, 0.7), .width = 1},
                [BT_STYLE_AXIS_Z] = {RGBA(0x625cd2, 0.7), .width = 1},
                [BT_STYLE_ISOCURVE] = {RGBA(0x1d232e, 0.36), .width = 1},
                [BT_STYLE_EDGE] = {RGBA(0x1d232e, 0.7), .width = 1.2},
                [BT_STYLE_CURVE] = {RGB(0x1d232e), .width = 1.8},
                [BT_STYLE_LOCKED] = {RGBA(0x707784, 0.45), .width = 1},
                [BT_STYLE_HOVERED_ISOCURVE] = {RGBA(0xd77c00, 0.55), .width = 1},
                [BT_STYLE_HOVERED] = {RGB(0xd77c00), .width = 2.2},
                [BT_STYLE_SELECTED_ISOCURVE] = {RGBA(0x1c71d8, 0.5), .width = 1},
                [BT_STYLE_SELECTED] = {RGB(0x1c71d8), .width = 2.2},
                [BT_STYLE_OPEN_EDGE] = {RGB(0xf0148c), .width = 3},
                [BT_STYLE_NET] = {RGBA(0x3c4350, 0.7), .width = 1, .dashed = true},
                [BT_STYLE_POINT] = {RGB(0x2b313c), RGB(0xffffff), .width = 1, .size = 7},
                [BT_STYLE_POINT_HOVERED] = {RGB(0x2b313c), RGB(0xffb030), .width = 1, .size = 11},
                [BT_STYLE_POINT_SELECTED] = {RGB(0xffffff), RGB(0x1c71d8), .width = 1, .size = 9},
                [BT_STYLE_ARM] = {RGBA(0x3c4350, 0.75), .width = 1},
                [BT_STYLE_POINT_SOFT] = {RGB(0x1a5fb4), RGB(0xdcebfc), .width = 1, .size = 7},
                [BT_STYLE_POINT_SOFT + 1] = {RGB(0x1a5fb4), RGB(0xaccdf5), .width = 1, .size = 7},
                [BT_STYLE_POINT_SOFT + 2] = {RGB(0x1a5fb4), RGB(0x78adec), .width = 1, .size = 7},
                [BT_STYLE_POINT_SOFT + 3] = {RGB(0x1a5fb4), RGB(0x438be0), .width = 1, .size = 7},
                [BT_STYLE_SNAP_GUIDE] = {RGBA(0xb5179e, 0.8), .width = 1, .dashed = true},
                [BT_STYLE_FALLOFF] = {RGBA(0x1c71d8, 0.8), .width = 1.2, .dashed = true},
                [BT_STYLE_WEIGHT] = {RGB(0x0b7f86), RGB(0xffffff), .width = 2, .size = 11,
                                     .shape = BT_MARKER_CIRCLE},
                [BT_STYLE_GUIDE] = {RGB(0x1c71d8), RGB(0xffffff), .width = 1, .size = 7, .dashed = true},
                [BT_STYLE_HANDLE] = {RGB(0x3c4350), RGB(0x3c4350), .width = 1.5, .size = 7},
                [BT_STYLE_HANDLE_HOVERED] = {RGB(0xd77c00), RGB(0xffb030), .width = 3, .size = 11},
                [BT_STYLE_HANDLE_X] = {RGB(0xbe3128), RGB(0xbe3128), .width = 2, .size = 9},
                [BT_STYLE_HANDLE_Y] = {RGB(0x11a481), RGB(0x11a481), .width = 2, .size = 9},
                [BT_STYLE_HANDLE_Z] = {RGB(0x625cd2), RGB(0x625cd2), .width = 2, .size = 9},
                [BT_STYLE_PIVOT] = {RGB(0x3c4350), RGB(0xffffff), .width = 1.5, .size = 11,
                                    .shape = BT_MARKER_CIRCLE},
                [BT_STYLE_SNAP] = {RGB(0xb5179e), RGBA(0xb5179e, 0.15), .width = 1.5, .size = 15,
                                   .shape = BT_MARKER_DIAMOND},
                [BT_STYLE_CLOUD] = {RGB(0x8a2b8f), RGB(0x8a2b8f), .width = 1, .size = 3},
                [BT_STYLE_POINT_LOCKED] = {RGB(0x8a8f99), RGB(0xb4b8c0), .width = 1, .size = 6,
                                           BT_MARKER_CIRCLE},
                [BT_STYLE_LIGHT] = {RGB(0xb06f00), RGB(0xffe070), .width = 1.4, .size = 11},
            },
};

static const BtTheme dark_theme =
    {
        .paper = RGB(0x1d1f23),
        .sky_top = RGB(0x363a42),
        .sky_bottom = RGB(0x1e2025),
        .text = RGB(0xaab0ba),
        .hues = {RGB(0xffa562), RGB(0x63ffb6), RGB(0xb19aff), RGB(0xface43), RGB(0xf26db3), RGB(0x7cc8ea),
                 RGB(0xb1a37a)},
        .pens =
            {
                [BT_STYLE_GRID] = {RGBA(0xcfdcf5, 0.05), .width = 1},
                [BT_STYLE_GRID_MAJOR] = {RGBA(0xcfdcf5, 0.13), .width = 1},
                [BT_STYLE_AXIS_X] = {RGBA(0xde5d4c, 0.7), .width = 1},
                [BT_STYLE_AXIS_Y] = {RGBA(0x55d9a0, 0.7), .width = 1},
                [BT_STYLE_AXIS_Z] = {RGBA(0x9598f7, 0.7), .width = 1},
                [BT_STYLE_ISOCURVE] = {RGBA(0xe6ebf4, 0.32), .width = 1},
                [BT_STYLE_EDGE] = {RGBA(0xe6ebf4, 0.65), .width = 1.2},
                [BT_STYLE_CURVE] = {RGB(0xe6ebf4), .width = 1.8},
                [BT_STYLE_LOCKED] = {RGBA(0x9aa1ad, 0.4), .width = 1},
                [BT_STYLE_HOVERED_ISOCURVE] = {RGBA(0xffb030, 0.55), .width = 1},
                [BT_STYLE_HOVERED] = {RGB(0xffb030), .width = 2.2},
                [BT_STYLE_SELECTED_ISOCURVE] = {RGBA(0x62a8ff, 0.55), .width = 1},
                [BT_STYLE_SELECTED] = {RGB(0x62a8ff), .width = 2.2},
                [BT_STYLE_OPEN_EDGE] = {RGB(0xff4fa8), .width = 3},
                [BT_STYLE_NET] = {RGBA(0xd0d6e0, 0.65), .width = 1, .dashed = true},
                [BT_STYLE_POINT] = {RGB(0x14161a), RGB(0xe6ebf4), .width = 1, .size = 7},
                [BT_STYLE_POINT_HOVERED] = {RGB(0x14161a), RGB(0xffb030), .width = 1, .size = 11},
                [BT_STYLE_POINT_SELECTED] = {RGB(0xffffff), RGB(0x3584e4), .width = 1, .size = 9},
                [BT_STYLE_ARM] = {RGBA(0xd0d6e0, 0.75), .width = 1},
                [BT_STYLE_POINT_SOFT] = {RGB(0x14161a), RGB(0xc9defa), .width = 1, .size = 7},
                [BT_STYLE_POINT_SOFT + 1] = {RGB(0x14161a), RGB(0xa2c7f7), .width = 1, .size = 7},
                [BT_STYLE_POINT_SOFT + 2] = {RGB(0x14161a), RGB(0x79b0f2), .width = 1, .size = 7},
                [BT_STYLE_POINT_SOFT + 3] = {RGB(0x14161a), RGB(0x5097ea), .width = 1, .size = 7},
                [BT_STYLE_SNAP_GUIDE] = {RGBA(0xff7be5, 0.8), .width = 1, .dashed = true},
                [BT_STYLE_FALLOFF] = {RGBA(0x62a8ff, 0.8), .width = 1.2, .dashed = true},
                [BT_STYLE_WEIGHT] = {RGB(0x4fd6dd), RGB(0x1d1f23), .width = 2, .size = 11,
                                     .shape = BT_MARKER_CIRCLE},
                [BT_STYLE_GUIDE] = {RGB(0x62a8ff), RGB(0x1d1f23), .width = 1, .size = 7, .dashed = true},
                [BT_STYLE_HANDLE] = {RGB(0xd0d6e0), RGB(0xd0d6e0), .width = 1.5, .size = 7},
                [BT_STYLE_HANDLE_HOVERED] = {RGB(0xffb030), RGB(0xffb030), .width = 3, .size = 11},
                [BT_STYLE_HANDLE_X] = {RGB(0xde5d4c), RGB(0xde5d4c), .width = 2, .size = 9},
                [BT_STYLE_HANDLE_Y] = {RGB(0x55d9a0), RGB(0x55d9a0), .width = 2, .size = 9},
                [BT_STYLE_HANDLE_Z] = {RGB(0x9598f7), RGB(0x9598f7), .width = 2, .size = 9},
                [BT_STYLE_PIVOT] = {RGB(0xd0d6e0), RGB(0x1d1f23), .width = 1.5, .size = 11,
                                    .shape = BT_MARKER_CIRCLE},
                [BT_STYLE_SNAP] = {RGB(0xff7be5), RGBA(0xff7be5, 0.15), .width = 1.5, .size = 15,
                                   .shape = BT_MARKER_DIAMOND},
                [BT_STYLE_CLOUD] = {RGB(0xe39ae8), RGB(0xe39ae8), .width = 1, .size = 3},
                [BT_STYLE_POINT_LOCKED] = {RGB(0x8a8f99), RGB(0x5c616b), .width = 1, .size = 6,
                                           BT_MARKER_CIRCLE},
                [BT_STYLE_LIGHT] = {RGB(0xffd24a), RGB(0x6b5410), .width = 1.4, .size = 11},
            },
};

const BtTheme *bt_theme_get(bool dark)
{
    return dark ? &dark_theme : &light_theme;
}

static BtTheme with_high_contrast(BtTheme theme, BtColor paper, BtColor ink)
{
    theme.paper = theme.sky_top = theme.sky_bottom = paper;
    theme.text = theme.pens[BT_STYLE_CURVE].color = theme.pens[BT_STYLE_EDGE].color = ink;
    for (BtStyle style = 0; style < BT_N_STYLES; style++) {
        BtPen *pen = &theme.pens[style];
        pen->color.alpha = MIN(2.2 * pen->color.alpha, 1);
        if (pen->width > 1)
            pen->width = MIN(pen->width + 0.8, 3);
        if (pen->size > 0)
            pen->size += 2;
    }
    return theme;
}

const BtTheme *bt_theme_get_high_contrast(bool dark)
{
    static const BtColor white = RGB(0xffffff), black = RGB(0x000000);
    static BtTheme themes[2];
    static gsize made;
    if (g_once_init_enter(&made)) {
        themes[false] = with_high_contrast(light_theme, white, black);
        themes[true] = with_high_contrast(dark_theme, black, white);
        g_once_init_leave(&made, 1);
    }
    return &themes[dark];
}
