/* A drawing's scale as people write it. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Reads "1:2", "5:1", "1/2" or "0.5". */
bool bt_scale_parse(const char *text, double *scale);
/* As "1:2" or "5:1". */
char *bt_scale_print(double scale, int digits);
