/* A table from unordered pairs of indices, such as a mesh's edges, to an index. */
#pragma once

#include <glib.h>

#define BT_NO_PAIR G_MAXUINT32

typedef struct BtPairTable BtPairTable;

BtPairTable *bt_pair_table_new(void);
void bt_pair_table_free(BtPairTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtPairTable, bt_pair_table_free)

/* BT_NO_PAIR if it is not there. */
guint32 bt_pair_table_get(const BtPairTable *table, guint32 a, guint32 b);
/* The pair must not be there yet. */
void bt_pair_table_add(BtPairTable *table, guint32 a, guint32 b, guint32 value);
