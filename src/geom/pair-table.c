#include "geom/pair-table.h"

#include <string.h>

/* GHashTable would need an allocation for each key. */
typedef struct {
    guint32 low, high, value;
} Slot;

struct BtPairTable {
    int bits;
    gsize count;
    Slot *slots;
};

static Slot *slots_new(int bits)
{
    return memset(g_new(Slot, (gsize)1 << bits), 0xff, sizeof(Slot) << bits);
}

BtPairTable *bt_pair_table_new(void)
{
    BtPairTable *table = g_new(BtPairTable, 1);
    *table = (BtPairTable){8, 0, slots_new(8)};
    return table;
}

void bt_pair_table_free(BtPairTable *table)
{
    g_free(table->slots);
    g_free(table);
}

static Slot *find(const BtPairTable *table, guint32 low, guint32 high)
{
    gsize index = ((guint64)low << 32 | high) * G_GUINT64_CONSTANT(0x9e3779b97f4a7c15) >> (64 - table->bits);
    while (table->slots[index].value != BT_NO_PAIR &&
           (table->slots[index].low != low || table->slots[index].high != high))
        index = (index + 1) & (((gsize)1 << table->bits) - 1);
    return &table->slots[index];
}

guint32 bt_pair_table_get(const BtPairTable *table, guint32 a, guint32 b)
{
    return find(table, MIN(a, b), MAX(a, b))->value;
}

void bt_pair_table_add(BtPairTable *table, guint32 a, guint32 b, guint32 value)
{
    gsize size = (gsize)1 << table->bits;
    if (2 * ++table->count > size) {
        g_autofree Slot *old = table->slots;
        table->slots = slots_new(++table->bits);
        for (gsize i = 0; i < size; i++)
            if (old[i].value != BT_NO_PAIR)
                *find(table, old[i].low, old[i].high) = old[i];
    }
    *find(table, MIN(a, b), MAX(a, b)) = (Slot){MIN(a, b), MAX(a, b), value};
}
