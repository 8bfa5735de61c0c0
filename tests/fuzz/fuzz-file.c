/* The reader of the format that has the ending BT_FUZZ_ENDING. */
#include "fuzz/target.h"

void bt_fuzz_one(const char *data, size_t size)
{
    bt_fuzz_open("a." BT_FUZZ_ENDING, data, size);
}
