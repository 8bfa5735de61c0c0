#include "view/theme.h"

#define RGBA(hex, alpha) \
    { \
        ((hex) >> 16) / 255.0, (((hex) >> 8) & 255) / 255.0, ((hex)&255) / 255.0, (alpha) \
    }
#define RGB(hex) RGBA(hex, 1)

/* Selection is blue and hover amber, a pair that every common kind of colour blindness tells apart. */
static const BtTheme light_theme =
    {
        .paper = RGB(0xfdfdfc),
        .sky_top = RGB(0xf4f6f9),
        .sky_bottom = RGB(0xd5dae2),
        .text = RGB(0x5e636b),
        .hues = {RGB(0xd5480a), RGB(0x00946c), RGB(0x7048c8), RGB(0xc48a00), RGB(0xcc3f94), RGB(0x1593c4),
                 RGB(0x7d6a2c)},
        .pens =
            {
                [BT_STYLE_GRID] = {RGBA(0x30405a, 0.07), .width = 1},
                [BT_STYLE_GRID_MAJOR] = {RGBA(0x30405a, 0.16), .width = 1},
                [BT_STYLE_AXIS_X] = {RGBA(0xd0403a, 0.7), .width = 1},
                [BT_STYLE_AXIS_Y] = {RGBA(0x23965a, 0.7), .width = 1},
                [BT_STYLE_AXIS_Z] = {RGBA(0x5b5fd6, 0.7), .width = 1},
                [BT_STYLE_ISOCURVE] = {RGBA(0x1d232e, 0.36), .width = 1},
                [BT_STYLE_EDGE] = {RGBA(0x1d232e, 0.7), .width = 1.2},
                [BT_STYLE_CURVE] = {RGB(0x1d232e), .width = 1.8},
                [BT_STYLE_LOCKED] = {RGBA(0x707784, 0.45), .width = 1},
                [BT_STYLE_HOVERED_ISOCURVE] = {RGBA(0xf09000, 0.55), .width = 1},
                [BT_STYLE_HOVERED] = {RGB(0xf09000), .width = 2.2},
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
                [BT_STYLE_HANDLE_HOVERED] = {RGB(0xf09000), RGB(0xffb030), .width = 3, .size = 11},
                [BT_STYLE_HANDLE_X] = {RGB(0xd0403a), RGB(0xd0403a), .width = 2, .size = 9},
                [BT_STYLE_HANDLE_Y] = {RGB(0x23965a), RGB(0x23965a), .width = 2, .size = 9},
                [BT_STYLE_HANDLE_Z] = {RGB(0x5b5fd6), RGB(0x5b5fd6), .width = 2, .size = 9},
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
        .hues = {RGB(0xff8550), RGB(0x3dd6a5), RGB(0xb79bff), RGB(0xf2c744), RGB(0xff85c8), RGB(0x63d0f7),
                 RGB(0xbfb184)},
        .pens =
            {
                [BT_STYLE_GRID] = {RGBA(0xcfdcf5, 0.05), .width = 1},
                [BT_STYLE_GRID_MAJOR] = {RGBA(0xcfdcf5, 0.13), .width = 1},
                [BT_STYLE_AXIS_X] = {RGBA(0xf0706a, 0.7), .width = 1},
                [BT_STYLE_AXIS_Y] = {RGBA(0x57cf8e, 0.7), .width = 1},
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
                [BT_STYLE_HANDLE_X] = {RGB(0xf0706a), RGB(0xf0706a), .width = 2, .size = 9},
                [BT_STYLE_HANDLE_Y] = {RGB(0x57cf8e), RGB(0x57cf8e), .width = 2, .size = 9},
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
