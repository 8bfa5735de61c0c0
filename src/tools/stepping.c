#include "tools/stepping.h"

#include "model/nodes.h"
#include "tools/commands.h"
#include "tools/governed.h"
#include "tools/grouping.h"
#include "tools/lineage.h"
#include "tools/net-selection.h"

#define CURVE_ROW 10

/* An object whose points are stepped through. */
typedef struct {
    const BtResult *result;
    BtHeldRows governed;
    BtNodes nodes;
    int first; /* the number of its first point among those of all the owners */
} Owner;

static int wrapped(int index, int count)
{
    return (index % count + count) % count;
}

void bt_editor_step_object(BtEditor *editor, int way)
{
    const BtScene *scene = editor->committed;
    int chosen = bt_selection_count(editor->selection), at = way > 0 ? -1 : 0;
    if (chosen > 0)
        at = bt_document_find(scene->document, bt_selection_get(editor->selection, chosen - 1)->id);
    for (int steps = 1; steps <= scene->n_items; steps++) {
        const BtItem *item = &scene->items[wrapped(at + way * steps, scene->n_items)];
        if (!item->hidden && !item->locked) {
            BtSelection *selection = bt_selection_new();
            bt_selection_add(selection, item->result->object->id);
            bt_editor_choose(editor, selection);
            return;
        }
    }
}

/* Adds to `kept` the objects that must stay selected for their points to stay in view. */
static GArray *find_owners(const BtEditor *editor, BtSelection *kept, int *total)
{
    const BtScene *scene = editor->committed;
    g_autoptr(BtSelection) chosen = bt_selection_ungrouped(editor->selection, scene);
    g_autoptr(BtSelection) sources = bt_selection_sources(editor->selection, scene);
    GArray *owners = g_array_new(FALSE, FALSE, sizeof(Owner));
    *total = 0;
    for (const BtItem *item = scene->items; item < scene->items + scene->n_items; item++) {
        const BtObject *object = item->result->object;
        bool is_source = bt_selection_find(sources, object->id);
        if (!item->result->handles || item->locked ||
            !(is_source || (!item->hidden && bt_selection_find(chosen, object->id))))
            continue;
        Owner owner = {item->result, bt_governed_rows(scene, item), bt_nodes_of(object), *total};
        g_array_append_val(owners, owner);
        *total += item->result->handles->count;
        if (!is_source)
            bt_selection_add(kept, object->id);
    }
    return owners;
}

static const Owner *owner_of(const GArray *owners, int number)
{
    const Owner *owner = &g_array_index(owners, Owner, owners->len - 1);
    while (owner->first > number)
        owner--;
    return owner;
}

/* The number of the selected point that is farthest on in `way`, or −1. */
static int foremost(const BtSelection *selection, const GArray *owners, int way)
{
    for (guint i = 0; i < owners->len; i++) {
        const Owner *owner = &g_array_index(owners, Owner, way > 0 ? owners->len - 1 - i : i);
        const BtSelected *selected = bt_selection_find(selection, owner->result->object->id);
        if (selected && selected->points->len > 0)
            return owner->first + bt_selected_point(selected, way > 0 ? selected->points->len - 1 : 0);
    }
    return -1;
}

static bool can_move(const Owner *owner, int point)
{
    return !bt_rows_hold_point(owner->governed, owner->result, point) &&
           !bt_nodes_is_retracted(&owner->nodes, bt_value_vectors(owner->result->handles), point);
}

static int row_length(const Owner *owner)
{
    const BtValue *handles = owner->result->handles;
    return handles->n_rows > 1 ? bt_value_row_length(handles, 0) : CURVE_ROW;
}

bool bt_editor_step_point(BtEditor *editor, BtPointStep step, int way, BtVec3 *place)
{
    int total;
    g_autoptr(BtSelection) kept = bt_selection_new();
    g_autoptr(GArray) owners = find_owners(editor, kept, &total);
    int from = foremost(editor->selection, owners, way), start = way > 0 ? 0 : -1;
    if (from >= 0)
        start = from + way * (step == BT_STEP_ROW ? row_length(owner_of(owners, from)) : 1);
    for (int skipped = 0; skipped < total; skipped++) {
        int number = wrapped(start + way * skipped, total);
        const Owner *owner = owner_of(owners, number);
        int point = number - owner->first;
        if (!can_move(owner, point))
            continue;
        BtSelection *selection =
            bt_selection_copy(step == BT_STEP_EXTEND && from >= 0 ? editor->selection : kept);
        bt_selection_add_point(selection, owner->result->object->id, point);
        *place = bt_value_vectors(owner->result->handles)[point];
        bt_editor_choose(editor, selection);
        return true;
    }
    bt_editor_require_points(editor);
    return false;
}
