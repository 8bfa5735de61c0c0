/* The error domain of every layer. Messages are translated and name the place and the cause. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define BT_ERROR (bt_error_quark())

typedef enum {
    BT_ERROR_INVALID,     /* bad input, or an operation that cannot be done */
    BT_ERROR_UNAVAILABLE, /* the machine lacks something, such as OpenGL */
} BtErrorCode;

GQuark bt_error_quark(void);

/* Sets a BT_ERROR_INVALID and is false, so that a check can end with `return bt_fail(error, …)`. */
#define bt_fail(error, ...) (g_set_error(error, BT_ERROR, BT_ERROR_INVALID, __VA_ARGS__), false)
