#include "model/groups.h"

#include "model/snapshot.h"

int bt_document_input_group(const BtDocument *document, int index)
{
    return bt_snapshot_of(document)->links->of[index].group_of_all_inputs;
}
