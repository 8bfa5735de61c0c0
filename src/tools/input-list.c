#include "tools/input-list.h"

#include <glib/gi18n-lib.h>

#include "model/inputs.h"
#include "tools/grouping.h"

GArray *bt_input_list(const BtValue *value)
{
    GArray *references = g_array_new(FALSE, FALSE, sizeof(BtReference));
    for (int i = 0; value && i < value->count; i++)
        g_array_append_vals(references, (BtReference[]){bt_value_reference(value, i)}, 1);
    return references;
}

BtValue *bt_input_list_value(const GArray *references)
{
    return references->len > 0
               ? bt_value_new_references(&g_array_index(references, BtReference, 0), (int)references->len)
               : NULL;
}

int bt_input_list_find(const BtValue *value, BtReference reference)
{
    for (int i = 0; value && i < value->count; i++) {
        BtReference each = bt_value_reference(value, i);
        if (g_str_equal(each.id, reference.id) && each.part == reference.part && each.edge == reference.edge)
            return i;
    }
    return -1;
}

bool bt_inputs_name(const BtRecord *fields, const char *id)
{
    const BtSchema *schema = bt_record_schema(fields);
    for (const BtParam *param = schema->params; param < schema->params + schema->n_params; param++) {
        const BtValue *value = param->input != BT_INPUT_NONE ? bt_record_value(fields, param->name) : NULL;
        if (value && g_strv_contains(value->words, id))
            return true;
    }
    return false;
}

char *bt_reference_text(BtReference reference)
{
    GString *text = g_string_new(reference.id);
    if (reference.part > 0)
        g_string_append_printf(text, _(", part %d"), reference.part);
    if (reference.edge != BT_EDGE_NONE)
        g_string_append_printf(text, _(", edge %s"), bt_edge_choices[reference.edge - 1].word);
    return g_string_free(text, FALSE);
}

static int count_shapes(const BtScene *scene, const BtValue *value)
{
    int count = 0;
    for (int i = 0; value && i < value->count; i++) {
        BtReference reference = bt_value_reference(value, i);
        const BtItem *item = bt_scene_find(scene, reference.id);
        bool is_whole = item && reference.part == 0 && reference.edge == BT_EDGE_NONE;
        count += is_whole ? MAX(1, item->result->n_shapes) : 1;
    }
    return count;
}

static int least_of(const BtParam *param)
{
    return param->presence == BT_PRESENCE_REQUIRED ? MAX(1, (int)param->min) : 0;
}

bool bt_input_is_short(const BtScene *scene, const BtRecord *fields, const BtParam *param)
{
    return param->input != BT_INPUT_NONE &&
           count_shapes(scene, bt_record_value(fields, param->name)) < least_of(param);
}

bool bt_input_has_room(const BtScene *scene, const BtRecord *fields, const BtParam *param)
{
    int most = param->layout == BT_LAYOUT_ONE ? 1 : (int)param->max;
    return param->input != BT_INPUT_NONE &&
           (most == 0 || count_shapes(scene, bt_record_value(fields, param->name)) < most);
}

bool bt_input_takes(const BtParam *param, const BtResult *result)
{
    bool takes = param->input != BT_INPUT_NONE && result->n_shapes > 0;
    for (int i = 0; takes && i < result->n_shapes; i++)
        takes = (result->shapes[i].curve && param->input != BT_INPUT_SURFACES) ||
                (result->shapes[i].surface && param->input != BT_INPUT_CURVES);
    return takes;
}

BtReference bt_input_reference(const BtParam *param, const BtResult *result)
{
    return (BtReference){result->object->id, param->layout == BT_LAYOUT_ONE && result->n_shapes > 1 ? 1 : 0};
}

/* One is the whole object, and the other a part of it. */
static bool overlap(BtReference a, BtReference b)
{
    return g_str_equal(a.id, b.id) && a.edge == BT_EDGE_NONE && b.edge == BT_EDGE_NONE &&
           (a.part == 0) != (b.part == 0);
}

void bt_input_toggle(const BtScene *scene, BtRecord *fields, const BtParam *param, BtReference reference)
{
    const BtValue *value = bt_record_value(fields, param->name);
    g_autoptr(GArray) references = bt_input_list(value);
    int found = bt_input_list_find(value, reference);
    if (found >= 0) {
        g_array_remove_index(references, found);
    } else {
        guint before = references->len;
        for (guint i = before; i-- > 0;)
            if (overlap(g_array_index(references, BtReference, i), reference))
                g_array_remove_index(references, i);
        if (references->len == before && !bt_input_has_room(scene, fields, param))
            g_array_set_size(references, before - 1);
        g_array_append_val(references, reference);
    }
    bt_record_take(fields, param->name, bt_input_list_value(references));
}

/* How many the parameters after this one need of the same kind. */
static int needed_later(const BtSchema *schema, int index)
{
    int needed = 0;
    for (int i = index + 1; i < schema->n_params; i++)
        if (schema->params[i].input == schema->params[index].input)
            needed += least_of(&schema->params[i]);
    return needed;
}

/* Takes what it uses out of `left`. */
static void fill_param(const BtScene *scene, BtRecord *fields, int index, BtSelection *left)
{
    const BtSchema *schema = bt_record_schema(fields);
    const BtParam *param = &schema->params[index];
    g_autoptr(GArray) references = bt_input_list(NULL);
    for (int i = 0; i < bt_selection_count(left); i++) {
        const BtResult *result = bt_scene_find(scene, bt_selection_get(left, i)->id)->result;
        if (bt_input_takes(param, result))
            g_array_append_vals(references, (BtReference[]){bt_input_reference(param, result)}, 1);
    }
    int count = MAX(least_of(param), (int)references->len - needed_later(schema, index));
    int most = param->layout == BT_LAYOUT_ONE ? 1 : (int)param->max;
    g_array_set_size(references, MIN((int)references->len, most > 0 ? MIN(most, count) : count));
    bt_record_take(fields, param->name, bt_input_list_value(references));
    for (guint i = 0; i < references->len; i++)
        bt_selection_remove(left, g_array_index(references, BtReference, i).id);
}

void bt_inputs_fill(const BtScene *scene, BtRecord *fields, const BtSelection *selection)
{
    g_autoptr(BtSelection) members = bt_selection_ungrouped(selection, scene);
    g_autoptr(BtSelection) left = bt_selection_objects(selection);
    for (int i = 0; i < bt_selection_count(members); i++)
        bt_selection_add(left, bt_selection_get(members, i)->id);
    const BtSchema *schema = bt_record_schema(fields);
    for (int i = 0; i < schema->n_params; i++)
        if (schema->params[i].input != BT_INPUT_NONE)
            fill_param(scene, fields, i, left);
}

GArray *bt_input_shapes(const BtScene *scene, const BtRecord *fields, const BtParam *param)
{
    GArray *shapes = bt_shapes_new();
    const BtValue *value = param->input != BT_INPUT_NONE ? bt_record_value(fields, param->name) : NULL;
    for (int i = 0; value && i < value->count; i++) {
        const BtItem *item = bt_scene_find(scene, value->words[i]);
        if (item)
            bt_result_pick(item->result, bt_value_reference(value, i), shapes, NULL);
    }
    return shapes;
}

GArray *bt_inputs_leading_shapes(const BtScene *scene, const BtRecord *fields)
{
    const BtSchema *schema = bt_record_schema(fields);
    return schema->n_params > 0 ? bt_input_shapes(scene, fields, &schema->params[0]) : bt_shapes_new();
}
