/* The map from a window of the world, with y up, to a viewport of a device, with y down. Normalised
 * coordinates run from (0, 0) at the window's lower left corner to (1, 1) at its upper right. */
#pragma once

#include "model/views.h"
#include "raster/clip.h"

typedef struct {
    BtWindow window;
    BtRect viewport;
    bool stretch; /* the window fills the viewport; otherwise it is centred in it at equal scales */
} BtMapping;

/* It multiplies the column (x, y, 1). */
typedef struct {
    double rows[3][3];
} BtMatrix3;

static inline BtRect bt_window_rect(BtWindow window)
{
    return (BtRect){{window.left, window.bottom}, {window.right, window.top}};
}

static inline BtWindow bt_rect_window(BtRect rect)
{
    return (BtWindow){rect.min.x, rect.min.y, rect.max.x, rect.max.y};
}

static inline BtVec2 bt_rect_size(BtRect rect)
{
    return bt_vec2_sub(rect.max, rect.min);
}

static inline BtVec2 bt_rect_center(BtRect rect)
{
    return bt_vec2_scale(bt_vec2_add(rect.min, rect.max), 0.5);
}

static inline BtRect bt_rect_about(BtVec2 center, BtVec2 size)
{
    BtVec2 half = bt_vec2_scale(size, 0.5);
    return (BtRect){bt_vec2_sub(center, half), bt_vec2_add(center, half)};
}

/* Device units to one of the world's, across and up. Both are positive. */
BtVec2 bt_mapping_scale(const BtMapping *mapping);
/* The part of the viewport that the window covers. */
BtRect bt_mapping_frame(const BtMapping *mapping);
BtMatrix3 bt_mapping_matrix(const BtMapping *mapping);

#define BT_N_MAPPING_FACTORS 3

/* From left to right in the matrix's product: the move to the viewport's middle, the scaling, and the move
 * from the window's middle to the origin. */
void bt_mapping_factors(const BtMapping *mapping, BtMatrix3 factors[BT_N_MAPPING_FACTORS]);

/* These work from the window's middle, so they keep digits that a product with the matrix would lose. */
BtVec2 bt_mapping_to_device(const BtMapping *mapping, BtVec2 world);
BtVec2 bt_mapping_to_world(const BtMapping *mapping, BtVec2 device);
BtVec2 bt_mapping_normalise(const BtMapping *mapping, BtVec2 world);

/* The same map, with the window widened until it fills the viewport. */
BtMapping bt_mapping_widened(const BtMapping *mapping);

/* The nearest whole multiple of ten to this power, as the double nearest that decimal. */
double bt_round_to_power(double x, double exponent);

/* A device point in each system, with the digits that one unit of the device can tell apart: "(x, y)". */
typedef struct {
    char *world, *normalised, *device;
} BtReading;

BtReading bt_mapping_read(const BtMapping *mapping, BtVec2 device);
void bt_reading_clear(BtReading *reading);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtReading, bt_reading_clear)
