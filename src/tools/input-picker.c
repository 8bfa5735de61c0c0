#include "tools/input-picker.h"

#include <glib/gi18n-lib.h>

#include "model/face-types.h"
#include "tools/input-hit.h"
#include "tools/input-list.h"
#include "tools/input-order.h"

static void aim_at(BtInputPicker *picker, const BtParam *param, BtReference reference)
{
    g_free((char *)picker->aimed.id);
    picker->param = param;
    picker->aimed = (BtReference){g_strdup(reference.id), reference.part, reference.edge};
}

void bt_input_picker_clear(BtInputPicker *picker)
{
    aim_at(picker, NULL, (BtReference){0});
    g_clear_pointer(&picker->except, g_free);
}

const BtParam *bt_input_picker_next(const BtInputPicker *picker, const BtScene *scene, const BtRecord *fields)
{
    const BtSchema *schema = bt_record_schema(fields);
    if (picker->asked)
        return picker->asked;
    for (int i = 0; i < schema->n_params; i++)
        if (bt_input_is_short(scene, fields, &schema->params[i]))
            return &schema->params[i];
    /* The last goes first, or a trim's surfaces would take the clicks on the curves before them. */
    for (int i = schema->n_params - 1; i >= 0; i--)
        if (bt_input_has_room(scene, fields, &schema->params[i]))
            return &schema->params[i];
    return NULL;
}

/* The next one, then those with room, then the full ones from the last. */
static GPtrArray *params_by_turn(const BtInputPicker *picker, const BtScene *scene, const BtRecord *fields)
{
    const BtSchema *schema = bt_record_schema(fields);
    const BtParam *next = bt_input_picker_next(picker, scene, fields);
    GPtrArray *params = g_ptr_array_new();
    for (int i = schema->n_params - 1; i >= 0; i--) {
        const BtParam *param = &schema->params[i];
        if (param->input != BT_INPUT_NONE && param != next)
            g_ptr_array_insert(params, bt_input_has_room(scene, fields, param) ? 0 : -1, (gpointer)param);
    }
    if (next)
        g_ptr_array_insert(params, 0, (gpointer)next);
    return params;
}

static const BtParam *holder_of(const BtRecord *fields, BtReference reference)
{
    const BtSchema *schema = bt_record_schema(fields);
    for (const BtParam *param = schema->params; param < schema->params + schema->n_params; param++)
        if (param->input != BT_INPUT_NONE &&
            bt_input_list_find(bt_record_value(fields, param->name), reference) >= 0)
            return param;
    return NULL;
}

static BtSelection *picked_objects(const BtRecord *fields, const GPtrArray *params)
{
    BtSelection *picked = bt_selection_new();
    for (guint i = 0; i < params->len; i++) {
        const BtValue *value = bt_record_value(fields, ((const BtParam *)params->pdata[i])->name);
        for (int k = 0; value && k < value->count; k++)
            bt_selection_add(picked, value->words[k]);
    }
    return picked;
}

/* A list takes the whole object, unless Shift asks for the part. */
static BtReference widened(const BtScene *scene, const BtRecord *fields, const BtParam *param,
                           BtReference reference, bool shift)
{
    if (!shift && param->layout == BT_LAYOUT_LIST && reference.edge == BT_EDGE_NONE &&
        !holder_of(fields, reference) && bt_input_takes(param, bt_scene_find(scene, reference.id)->result))
        reference.part = 0;
    return reference;
}

/* A surface cannot be cut by its own edge, and a click near one is meant for the side to keep. */
static bool is_edge_of_trimmed(const BtRecord *fields, BtReference reference)
{
    if (reference.edge == BT_EDGE_NONE || bt_record_schema(fields)->params != bt_trim_type.schema.params)
        return false;
    const BtValue *surfaces = bt_record_value(fields, "of");
    return surfaces && g_strv_contains(surfaces->words, reference.id) && !holder_of(fields, reference);
}

bool bt_input_picker_aim(BtInputPicker *picker, const BtEditor *editor, const BtRecord *fields,
                         const BtPointer *pointer)
{
    g_autoptr(GPtrArray) params = params_by_turn(picker, editor->committed, fields);
    g_autoptr(BtSelection) picked = picked_objects(fields, params);
    const BtParam *param = NULL;
    BtReference found = {0};
    for (guint i = 0; pointer && i < params->len && !found.id; i++) {
        param = params->pdata[i];
        found = bt_input_hit(
            editor, pointer,
            (BtInputWish){param->input, picked, picker->except, param == bt_edge_type.schema.params});
        if (is_edge_of_trimmed(fields, found))
            found = (BtReference){0};
    }
    if (found.id)
        found = widened(editor->committed, fields, param, found, pointer->shift);
    param = found.id ? holder_of(fields, found) ?: param : NULL;
    bool changed = param != picker->param || g_strcmp0(found.id, picker->aimed.id) != 0 ||
                   found.part != picker->aimed.part || found.edge != picker->aimed.edge;
    aim_at(picker, param, found);
    return changed;
}

bool bt_input_picker_aim_at_object(BtInputPicker *picker, const BtScene *scene, const BtRecord *fields,
                                   const char *id)
{
    g_autoptr(GPtrArray) params = params_by_turn(picker, scene, fields);
    const BtItem *item = g_strcmp0(id, picker->except) != 0 ? bt_scene_find(scene, id) : NULL;
    const BtParam *param = holder_of(fields, (BtReference){id});
    for (guint i = 0; item && !param && i < params->len; i++)
        if (bt_input_takes(params->pdata[i], item->result))
            param = params->pdata[i];
    aim_at(picker, param,
           param && item ? bt_input_reference(param, item->result) : (BtReference){param ? id : NULL});
    return param;
}

bool bt_input_picker_would_drop(const BtInputPicker *picker, const BtRecord *fields)
{
    return picker->param && holder_of(fields, picker->aimed);
}

void bt_input_picker_click(BtInputPicker *picker, const BtScene *scene, BtRecord *fields)
{
    bool adds = !bt_input_picker_would_drop(picker, fields);
    bt_input_toggle(scene, fields, picker->param, picker->aimed);
    if (adds)
        bt_inputs_seat_last(scene, fields);
    if (picker->asked && !bt_input_has_room(scene, fields, picker->asked))
        picker->asked = NULL;
    aim_at(picker, NULL, (BtReference){0});
}

void bt_input_picker_draw(const BtInputPicker *picker, const BtScene *scene, const BtRecord *fields,
                          BtDisplayList *list)
{
    g_autoptr(GPtrArray) params = params_by_turn(picker, scene, fields);
    for (guint i = 0; i < params->len; i++) {
        const BtParam *param = params->pdata[i];
        const BtValue *value = bt_record_value(fields, param->name);
        for (int k = 0; value && k < value->count; k++) {
            g_autofree char *label = value->count > 1 && params->len > 1
                                         ? g_strdup_printf("%s %d", _(param->label), k + 1)
                                     : value->count > 1 ? g_strdup_printf("%d", k + 1)
                                     : params->len > 1  ? g_strdup(_(param->label))
                                                        : NULL;
            bt_input_draw(scene, bt_value_reference(value, k), BT_STYLE_SELECTED, label, list);
        }
    }
    if (picker->param)
        bt_input_draw(scene, picker->aimed, BT_STYLE_HOVERED, NULL, list);
}

static char *hint_for_aim(const BtInputPicker *picker, const BtScene *scene, const BtRecord *fields)
{
    g_autofree char *name = bt_reference_text(picker->aimed);
    const BtItem *item = bt_scene_find(scene, picker->aimed.id);
    if (bt_input_picker_would_drop(picker, fields))
        return g_strdup_printf(_("Click to take “%s” out of %s"), name, _(picker->param->label));
    bool has_parts = item && item->result->n_shapes > 1 && picker->aimed.part == 0;
    return g_strdup_printf(has_parts ? _("Click to use “%s” for %s · Shift-click takes only this part")
                                     : _("Click to use “%s” for %s"),
                           name, _(picker->param->label));
}

char *bt_input_picker_hint(const BtInputPicker *picker, const BtScene *scene, const BtRecord *fields)
{
    static const char *const needed[] = {
        [BT_INPUT_CURVES] = N_("click a curve or a surface’s edge, here or in the list · Esc cancels"),
        [BT_INPUT_SURFACES] = N_("click a surface, here or in the list · Esc cancels"),
        [BT_INPUT_SPLINES] = N_("click a curve or a surface, here or in the list · Esc cancels"),
    };
    if (picker->param)
        return hint_for_aim(picker, scene, fields);
    const BtParam *next = bt_input_picker_next(picker, scene, fields);
    if (!next)
        return NULL;
    if (picker->asked || bt_input_is_short(scene, fields, next))
        return g_strdup_printf(_("%s: %s"), _(next->label), _(needed[next->input]));
    return g_strdup_printf(_("%s: click to add or take out · Enter applies · Esc cancels"), _(next->label));
}
