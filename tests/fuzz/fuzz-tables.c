/* Tables of points, offsets and airfoils: as files, and as pasted text. */
#include "formats/point-table.h"
#include "fuzz/target.h"

void bt_fuzz_one(const char *data, size_t size)
{
    static const char *const names[] = {"a.csv", "a.xyz", "a.dat", "a.txt"};
    for (guint i = 0; i < G_N_ELEMENTS(names); i++)
        bt_fuzz_open(names[i], data, size);

    g_autoptr(GError) error = NULL;
    g_autoptr(BtPointTable) table = bt_point_table_read(data, &(BtTableOptions){BT_UNITS_IN}, &error);
    bt_fuzz_check_answer(table, &error);
}
