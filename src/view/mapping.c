#include "view/mapping.h"

#define NORMALISED_DECIMALS 3

BtVec2 bt_mapping_scale(const BtMapping *mapping)
{
    BtVec2 from = bt_rect_size(bt_window_rect(mapping->window)), to = bt_rect_size(mapping->viewport);
    double across = to.x / from.x, up = to.y / from.y;
    return mapping->stretch ? bt_vec2(across, up) : bt_vec2(MIN(across, up), MIN(across, up));
}

BtRect bt_mapping_frame(const BtMapping *mapping)
{
    BtVec2 size = bt_rect_size(bt_window_rect(mapping->window)), scale = bt_mapping_scale(mapping);
    return bt_rect_about(bt_rect_center(mapping->viewport), bt_vec2(size.x * scale.x, size.y * scale.y));
}

BtMatrix3 bt_mapping_matrix(const BtMapping *mapping)
{
    BtVec2 scale = bt_mapping_scale(mapping), origin = bt_mapping_to_device(mapping, bt_vec2(0, 0));
    return (BtMatrix3){{{scale.x, 0, origin.x}, {0, -scale.y, origin.y}, {0, 0, 1}}};
}

void bt_mapping_factors(const BtMapping *mapping, BtMatrix3 factors[BT_N_MAPPING_FACTORS])
{
    BtVec2 from = bt_rect_center(bt_window_rect(mapping->window)), to = bt_rect_center(mapping->viewport);
    BtVec2 scale = bt_mapping_scale(mapping);
    factors[0] = (BtMatrix3){{{1, 0, to.x}, {0, 1, to.y}, {0, 0, 1}}};
    factors[1] = (BtMatrix3){{{scale.x, 0, 0}, {0, -scale.y, 0}, {0, 0, 1}}};
    factors[2] = (BtMatrix3){{{1, 0, -from.x}, {0, 1, -from.y}, {0, 0, 1}}};
}

BtVec2 bt_mapping_to_device(const BtMapping *mapping, BtVec2 world)
{
    BtVec2 offset = bt_vec2_sub(world, bt_rect_center(bt_window_rect(mapping->window)));
    BtVec2 scale = bt_mapping_scale(mapping);
    return bt_vec2_add(bt_rect_center(mapping->viewport), bt_vec2(offset.x * scale.x, -offset.y * scale.y));
}

BtVec2 bt_mapping_to_world(const BtMapping *mapping, BtVec2 device)
{
    BtVec2 offset = bt_vec2_sub(device, bt_rect_center(mapping->viewport)), scale = bt_mapping_scale(mapping);
    return bt_vec2_add(bt_rect_center(bt_window_rect(mapping->window)),
                       bt_vec2(offset.x / scale.x, -offset.y / scale.y));
}

BtVec2 bt_mapping_normalise(const BtMapping *mapping, BtVec2 world)
{
    const BtWindow *window = &mapping->window;
    return bt_vec2((world.x - window->left) / (window->right - window->left),
                   (world.y - window->bottom) / (window->top - window->bottom));
}

BtMapping bt_mapping_widened(const BtMapping *mapping)
{
    BtRect shown = bt_rect_between(bt_mapping_to_world(mapping, mapping->viewport.min),
                                   bt_mapping_to_world(mapping, mapping->viewport.max));
    return (BtMapping){bt_rect_window(shown), mapping->viewport, mapping->stretch};
}

double bt_round_to_power(double x, double exponent)
{
    double power = pow(10, fabs(exponent));
    return (exponent < 0 ? round(x * power) / power : round(x / power) * power) + 0.0;
}

static char *print_pair(BtVec2 pair, int decimals)
{
    char format[16], texts[2][64];
    g_snprintf(format, sizeof format, "%%.%df", decimals);
    for (int i = 0; i < 2; i++) {
        double number = i == 0 ? pair.x : pair.y;
        g_ascii_formatd(texts[i], sizeof texts[i], format,
                        fabs(number) <= pow(10, -decimals) / 2 ? 0 : number);
    }
    return g_strdup_printf("(%s, %s)", texts[0], texts[1]);
}

BtReading bt_mapping_read(const BtMapping *mapping, BtVec2 device)
{
    BtVec2 world = bt_mapping_to_world(mapping, device), scale = bt_mapping_scale(mapping);
    return (BtReading){
        .world = print_pair(world, (int)MAX(0, ceil(log10(MAX(scale.x, scale.y))))),
        .normalised = print_pair(bt_mapping_normalise(mapping, world), NORMALISED_DECIMALS),
        .device = print_pair(device, 0),
    };
}

void bt_reading_clear(BtReading *reading)
{
    g_free(reading->world);
    g_free(reading->normalised);
    g_free(reading->device);
}
