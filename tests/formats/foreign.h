/* Reading other programs' files from text, and measuring what they give. */
#pragma once

#include "support/support.h"

typedef struct {
    BtScene *scene;
    char *report; /* the warnings, a line each */
    double length, area;
    BtBox box;
} BtOpened;

/* `name` picks the format. Asserts that it opens. */
BtOpened bt_test_open(const char *name, const char *text);
void bt_opened_clear(BtOpened *opened);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtOpened, bt_opened_clear)
BtOpened bt_test_measure(BtScene *scene);
/* It is refused, with a message that holds `part`. */
void bt_test_refuse_file(const char *name, const char *text, const char *part);
/* The first shape of the object with this id. */
const BtShape *bt_opened_shape(const BtOpened *opened, const char *id);

#define bt_assert_close(found, expected) \
    g_assert_cmpfloat_with_epsilon(found, expected, 1e-6 * fabs((double)(expected)) + 1e-12)
#define bt_assert_reported(opened, part) \
    g_assert_nonnull(strstr((opened).report, part) ?: (g_printerr("%s\n", (opened).report), NULL))
