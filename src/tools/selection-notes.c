#include "tools/selection-notes.h"

#include "tools/grouping.h"
#include "tools/lineage.h"
#include "tools/reshaping.h"

static void note_selected(BtItemNotes *items, const BtSelection *selection, const BtScene *scene)
{
    bool has_groups = false;
    for (int i = 0; i < bt_selection_count(selection); i++) {
        int item = bt_document_find(scene->document, bt_selection_get(selection, i)->id);
        if (item < 0)
            continue;
        items[item].is_selected = items[item].is_covered = true;
        has_groups |= scene->document->objects[item]->type == &bt_group_type;
    }
    for (int item = 0; has_groups && item < scene->n_items; item++)
        items[item].is_covered = bt_selection_covers(selection, scene, scene->document->objects[item]);
}

const BtSelectionNotes *bt_editor_notes(const BtEditor *editor)
{
    BtSelectionNotes *notes = editor->notes;
    if (notes->items)
        return notes;
    const BtScene *scene = editor->scene;
    notes->items = g_new0(BtItemNotes, scene->n_items + 1);
    note_selected(notes->items, editor->selection, scene);

    notes->covered = g_array_new(FALSE, FALSE, sizeof(int));
    notes->clouds = g_array_new(FALSE, FALSE, sizeof(int));
    bool has_constructions = false;
    for (int i = 0; i < scene->n_items; i++) {
        const BtObject *object = scene->document->objects[i];
        has_constructions |= object->n_inputs > 0;
        if (notes->items[i].is_covered && !scene->items[i].hidden)
            g_array_append_val(notes->covered, i);
        if (object->type == &bt_points_type && !scene->items[i].hidden && scene->items[i].result->handles)
            g_array_append_val(notes->clouds, i);
    }

    notes->sources = has_constructions ? bt_selection_sources(editor->selection, scene) : bt_selection_new();
    for (int i = 0; i < bt_selection_count(notes->sources); i++)
        notes->items[bt_document_find(scene->document, bt_selection_get(notes->sources, i)->id)].is_source =
            true;
    notes->node_kinds = bt_selection_node_kinds(editor->selection, editor->committed);
    return notes;
}

void bt_selection_notes_clear(BtSelectionNotes *notes)
{
    g_clear_pointer(&notes->sources, bt_selection_free);
    g_clear_pointer(&notes->items, g_free);
    g_clear_pointer(&notes->covered, g_array_unref);
    g_clear_pointer(&notes->clouds, g_array_unref);
    for (BtPane pane = 0; pane < BT_N_PANES; pane++)
        g_clear_pointer(&notes->sieved[pane].markers, bt_display_list_free);
}
