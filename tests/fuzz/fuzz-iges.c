/* The IGES reader. Few mutations keep a file's columns, so input that starts with a digit is taken as bare
 * entities and laid out in them. */
#include "formats/iges-text.h"
#include "fuzz/target.h"

void bt_fuzz_one(const char *data, size_t size)
{
    g_autofree char *laid_out = g_ascii_isdigit(*data) ? bt_test_iges_text(BT_TEST_IGES_GLOBAL, data) : NULL;
    bt_fuzz_open("a.igs", laid_out ?: data, laid_out ? strlen(laid_out) : size);
}
