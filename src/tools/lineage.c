#include "tools/lineage.h"

#include "model/face-types.h"

#define MOST_NAMES 6

/* Flags the inputs of the items in `waiting`, which it empties, and theirs in turn. */
static void flag_inputs(const BtScene *scene, GArray *waiting, bool *flags)
{
    while (waiting->len > 0) {
        const BtObject *object = scene->document->objects[g_array_index(waiting, int, waiting->len - 1)];
        g_array_set_size(waiting, waiting->len - 1);
        for (int k = 0; k < object->n_inputs; k++) {
            int input = bt_document_find(scene->document, object->inputs[k]);
            if (!flags[input])
                g_array_append_val(waiting, input);
            flags[input] = true;
        }
    }
}

bool *bt_scene_live_inputs(const BtScene *scene)
{
    bool *flags = g_new0(bool, scene->n_items + 1);
    g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(int));
    for (int i = 0; i < scene->n_items; i++)
        if (!scene->items[i].hidden)
            g_array_append_val(waiting, i);
    flag_inputs(scene, waiting, flags);
    return flags;
}

bool bt_scene_feeds(const BtScene *scene, int item, GArray *constructions)
{
    g_autofree bool *flags = g_new0(bool, scene->n_items + 1);
    flag_inputs(scene, constructions, flags);
    return flags[item];
}

bool *bt_scene_with_caps(const BtScene *scene, const bool *chosen)
{
    bool *flags = g_memdup2(chosen, scene->n_items * sizeof(bool));
    for (int i = 0; i < scene->n_items; i++) {
        const BtObject *cap = scene->document->objects[i];
        if (cap->type != &bt_cap_type || scene->items[i].hidden)
            continue;
        for (int k = 0; k < cap->n_inputs; k++)
            flags[i] |= chosen[bt_document_find(scene->document, cap->inputs[k])];
        for (int k = 0; k < cap->n_inputs && flags[i]; k++) {
            int input = bt_document_find(scene->document, cap->inputs[k]);
            flags[input] |= !scene->items[input].hidden;
        }
    }
    return flags;
}

BtAffine bt_result_input_map(const BtResult *result)
{
    BtAffine undo;
    if (!bt_affine_invert(&result->object->transform, &undo))
        return bt_affine_identity();
    BtAffine groups = bt_affine_then(&undo, &result->world);
    return bt_affine_then(&result->object->frame, &groups);
}

static void flag_fellows(const BtSelection *selection, const BtScene *scene, bool *flags)
{
    g_autofree bool *live = bt_scene_live_inputs(scene);
    for (int i = 0; i < scene->n_items; i++) {
        const BtObject *object = scene->document->objects[i];
        bool by_points = false, by_hidden = false;
        for (int k = 0; k < object->n_inputs && (live[i] || !scene->items[i].hidden); k++) {
            const BtSelected *selected = bt_selection_find(selection, object->inputs[k]);
            by_points |= selected && selected->points->len > 0;
            by_hidden |= selected && bt_scene_find(scene, object->inputs[k])->hidden;
        }
        for (int k = 0; k < object->n_inputs && (by_points || by_hidden); k++) {
            int input = bt_document_find(scene->document, object->inputs[k]);
            flags[input] |= by_points || scene->items[input].hidden;
        }
    }
}

BtSelection *bt_selection_sources(const BtSelection *selection, const BtScene *scene)
{
    BtSelection *sources = bt_selection_new();
    g_autoptr(GArray) waiting = g_array_new(FALSE, FALSE, sizeof(int));
    bool has_fellows = selection->n_points > 0;
    for (int i = 0; i < bt_selection_count(selection); i++) {
        int index = bt_document_find(scene->document, bt_selection_get(selection, i)->id);
        has_fellows |= index >= 0 && scene->items[index].hidden;
        if (index >= 0 && scene->document->objects[index]->n_inputs > 0)
            g_array_append_val(waiting, index);
    }
    if (waiting->len == 0 && !has_fellows)
        return sources;

    g_autofree bool *flags = g_new0(bool, scene->n_items + 1);
    flag_inputs(scene, waiting, flags);
    if (has_fellows)
        flag_fellows(selection, scene, flags);
    for (int i = 0; i < scene->n_items; i++) {
        const BtItem *item = &scene->items[i];
        const char *id = item->result->object->id;
        const BtSelected *selected = flags[i] ? bt_selection_find(selection, id) : NULL;
        bool is_reshaped = selected && selected->points->len > 0 && item->result->n_shapes == 1 &&
                           item->result->shapes[0].curve;
        if (flags[i] && item->result->handles && !item->locked && (item->hidden || !selected || is_reshaped))
            bt_selection_add(sources, id);
    }
    return sources;
}

static bool is_made_from(const BtObject *object, const char *id)
{
    for (int k = 0; k < object->n_inputs; k++)
        if (g_str_equal(object->inputs[k], id))
            return true;
    return false;
}

static char *names_text(const BtSelection *names)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < MIN(bt_selection_count(names), MOST_NAMES + 1); i++)
        g_string_append_printf(text, "%s%s", i > 0 ? ", " : "",
                               i < MOST_NAMES ? bt_selection_get(names, i)->id : "…");
    return text->len > 0 ? g_strdup(text->str) : NULL;
}

char *bt_object_inputs_text(const BtObject *object)
{
    g_autoptr(BtSelection) names = bt_selection_new();
    for (int k = 0; k < object->n_inputs; k++)
        bt_selection_add(names, object->inputs[k]);
    return names_text(names);
}

char *bt_scene_dependants_text(const BtScene *scene, const char *id)
{
    g_autoptr(BtSelection) names = bt_selection_new();
    for (int i = 0; i < scene->n_items && bt_selection_count(names) <= MOST_NAMES; i++)
        if (is_made_from(scene->document->objects[i], id))
            bt_selection_add(names, scene->document->objects[i]->id);
    return names_text(names);
}
