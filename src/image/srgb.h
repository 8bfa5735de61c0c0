/* The sRGB transfer function, on [0, 1]. */
#pragma once

double bt_srgb_encode(double linear);
double bt_srgb_decode(double encoded);
