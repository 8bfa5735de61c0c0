/* Things gathered into sets pair by pair, each with or against the first of its set. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    int first;
    bool turned;
} BtMember;

/* Each in a set of its own. Free it with g_free(). */
BtMember *bt_sets_new(int count);
BtMember bt_sets_find(BtMember *sets, int index);
/* Nothing changes if they are in one set already. */
void bt_sets_join(BtMember *sets, int a, int b, bool turned);
