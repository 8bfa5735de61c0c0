/* Writes IGES files from bare entities. */
#pragma once

#define BT_TEST_IGES_GLOBAL ",,,,,,32,38,6,308,15,,1.,2,2HMM;"

/* `entities` are parameter lists with spaces between them, so the first has the pointer 1, the next 3, and so
 * on. After its semicolon, one may have "f" and its form, "m" and its matrix, or "c" and its colour. */
char *bt_test_iges_text(const char *global, const char *entities);
