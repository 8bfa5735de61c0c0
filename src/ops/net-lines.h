/* The parameters `rows` and `columns`, which name whole lines of a net in place of `points`. */
#pragma once

#include "ops/family.h"

#define BT_PARAM_NET_LINES \
    {.name = "rows", \
     .label = N_("Rows"), \
     .help = \
         N_("In place of “points”, rows of the net: 3, -1 for the last, 2..5, all, or all/2 and 1../4 for " \
            "every nth."), \
     .element = BT_ELEMENT_WORD, \
     .layout = BT_LAYOUT_LIST, \
     .presence = BT_PRESENCE_OPTIONAL}, \
    { \
        .name = "columns", .label = N_("Columns"), \
        .help = N_("The same for columns, or a curve’s points. With “rows”, the points where they cross."), \
        .element = BT_ELEMENT_WORD, .layout = BT_LAYOUT_LIST, .presence = BT_PRESENCE_OPTIONAL \
    }

bool bt_param_names_lines(const BtParam *param);
bool bt_args_name_lines(const BtRecord *args);
/* Appends the BtPointRefs of those lines of an object that has points. */
bool bt_net_lines_find(const BtScene *scene, int item, const BtRecord *args, GArray *refs, GError **error);

/* How the points of an object that has some are laid out: only the counts and `periodic` are set. Those of a
 * curve make one row. */
void bt_result_net_size(const BtResult *result, BtBasis net[2]);

/* The point's row, on which u is `fixed`, or its column. */
static inline int bt_net_line_of(const BtBasis net[2], BtDirection fixed, int point)
{
    return fixed == BT_U ? point / net[BT_V].count : point % net[BT_V].count;
}
