#include "geom/sets.h"

BtMember *bt_sets_new(int count)
{
    BtMember *sets = g_new0(BtMember, count);
    for (int i = 0; i < count; i++)
        sets[i].first = i;
    return sets;
}

BtMember bt_sets_find(BtMember *sets, int index)
{
    BtMember found = {index, false};
    while (sets[found.first].first != found.first) {
        BtMember *link = &sets[found.first], above = sets[link->first];
        *link = (BtMember){above.first, link->turned != above.turned};
        found = (BtMember){link->first, found.turned != link->turned};
    }
    return found;
}

void bt_sets_join(BtMember *sets, int a, int b, bool turned)
{
    BtMember one = bt_sets_find(sets, a), other = bt_sets_find(sets, b);
    if (one.first != other.first)
        sets[MAX(one.first, other.first)] =
            (BtMember){MIN(one.first, other.first), (one.turned != other.turned) != turned};
}
