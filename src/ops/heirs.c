#include "ops/heirs.h"

#include "geom/error.h"
#include "model/face-types.h"
#include "model/match-types.h"

#include <glib/gi18n-lib.h>

typedef struct {
    char *id;
    BtEdge edges[BT_EDGE_V1 + 1]; /* the new name of each; none if another slice has it */
    bool is_slice;
} Heir;

struct BtHeirs {
    GHashTable *of; /* id → an array of Heir */
};

BtHeirs *bt_heirs_new(void)
{
    BtHeirs *heirs = g_new(BtHeirs, 1);
    heirs->of = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_array_unref);
    return heirs;
}

void bt_heirs_free(BtHeirs *heirs)
{
    g_hash_table_unref(heirs->of);
    g_free(heirs);
}

static void heir_clear(Heir *heir)
{
    g_free(heir->id);
}

static void turn_edges(Heir *heir, BtTurn turn)
{
    for (BtEdge old = BT_EDGE_U0; old <= BT_EDGE_V1; old++) {
        BtDirection fixed = bt_edge_fixed(heir->edges[old]);
        bool reversed = turn == (fixed == BT_U ? BT_TURN_REVERSE_U : BT_TURN_REVERSE_V);
        heir->edges[old] = bt_edge_of((fixed == BT_U) != (turn == BT_TURN_SWAP) ? BT_U : BT_V,
                                      bt_edge_is_last(heir->edges[old]) != reversed);
    }
}

void bt_heirs_add(BtHeirs *heirs, const char *id, const char *heir, BtTurn turn)
{
    GArray *parts = g_hash_table_lookup(heirs->of, id);
    if (!parts) {
        parts = g_array_new(FALSE, FALSE, sizeof(Heir));
        g_array_set_clear_func(parts, (GDestroyNotify)heir_clear);
        g_hash_table_insert(heirs->of, g_strdup(id), parts);
    }
    Heir part = {g_strdup(heir), {BT_EDGE_NONE, BT_EDGE_U0, BT_EDGE_U1, BT_EDGE_V0, BT_EDGE_V1}};
    turn_edges(&part, turn);
    g_array_append_val(parts, part);
}

void bt_heirs_add_slice(BtHeirs *heirs, const char *id, const char *heir, BtDirection direction,
                        bool is_first, bool is_last)
{
    bt_heirs_add(heirs, id, heir, BT_TURN_NONE);
    GArray *parts = g_hash_table_lookup(heirs->of, id);
    Heir *slice = &g_array_index(parts, Heir, parts->len - 1);
    slice->is_slice = true;
    if (!is_first)
        slice->edges[bt_edge_of(direction, false)] = BT_EDGE_NONE;
    if (!is_last)
        slice->edges[bt_edge_of(direction, true)] = BT_EDGE_NONE;
}

void bt_heirs_turn(BtHeirs *heirs, const char *id, BtTurn turn)
{
    GArray *parts = g_hash_table_lookup(heirs->of, id);
    if (parts)
        turn_edges(&g_array_index(parts, Heir, 0), turn);
    else
        bt_heirs_add(heirs, id, id, turn);
}

static bool follow_one(const BtHeirs *heirs, BtReference old, GArray *references, GError **error)
{
    const GArray *parts = g_hash_table_lookup(heirs->of, old.id);
    if (!parts) {
        g_array_append_val(references, old);
        return true;
    }
    if (old.part > (int)parts->len)
        return bt_fail(error, _("“%s” has no part %d"), old.id, old.part);
    bool sliced = g_array_index(parts, Heir, 0).is_slice;
    guint before = references->len;
    for (guint i = 0; i < parts->len; i++) {
        const Heir *heir = &g_array_index(parts, Heir, i);
        BtReference reference = {heir->id, .edge = heir->edges[old.edge]};
        if (sliced ? !old.edge || reference.edge : old.part == 0 || old.part == (int)i + 1)
            g_array_append_val(references, reference);
    }
    return !sliced || !old.edge || references->len == before + 1 ||
           bt_fail(error,
                   _("it is made from an edge of “%s” that the cut would divide; make it editable first"),
                   old.id);
}

static bool follow_value(const BtHeirs *heirs, const BtParam *param, BtRecord *fields, GError **error)
{
    const BtValue *old = bt_record_value(fields, param->name);
    g_autoptr(GArray) references = g_array_new(FALSE, FALSE, sizeof(BtReference));
    for (int i = 0; i < old->count; i++)
        if (!follow_one(heirs, bt_value_reference(old, i), references, error))
            return false;
    if (param->layout == BT_LAYOUT_ONE && references->len > 1)
        return bt_fail(error, _("it is made from the whole of “%s”; make it editable first"), old->words[0]);
    bt_record_take(fields, param->name,
                   bt_value_new_references((const BtReference *)references->data, (int)references->len));
    return true;
}

/* An isocurve is measured from its surface's first edge, wherever that has gone. */
static void follow_isocurve(const BtHeirs *heirs, const BtObject *object, BtRecord *fields)
{
    BtReference old = bt_value_reference(bt_record_value(object->fields, "of"), 0);
    const GArray *parts = g_hash_table_lookup(heirs->of, old.id);
    BtDirection direction = bt_record_choice(fields, "direction");
    BtEdge edge = g_array_index(parts, Heir, MAX(old.part, 1) - 1).edges[bt_edge_of(direction, false)];
    if (bt_edge_fixed(edge) != direction)
        bt_record_take(fields, "direction",
                       bt_value_new_word(bt_direction_choices[bt_edge_fixed(edge)].word));
    if (bt_edge_is_last(edge))
        bt_record_take(fields, "fraction", bt_value_new_number(1 - bt_record_number(fields, "fraction")));
}

/* A match or a blend names its edges apart from their shapes. */
static void follow_joint(const BtHeirs *heirs, const BtObject *object, BtRecord *fields)
{
    for (int side = 0; side < 2; side++) {
        const BtParam *input = bt_joint_input(&object->type->schema, side);
        BtReference old = bt_value_reference(bt_record_value(object->fields, input->name), 0);
        const GArray *parts = g_hash_table_lookup(heirs->of, old.id);
        BtEdge was = bt_joint_edge(object->fields, side);
        BtEdge edge = parts && old.edge == BT_EDGE_NONE
                          ? g_array_index(parts, Heir, MAX(old.part, 1) - 1).edges[was]
                          : was;
        /* A joint of curves may wrongly name a surface, whose other two edges are none of its choices. */
        bool is_choice = edge != BT_EDGE_NONE && (edge <= BT_EDGE_U1 || input[1].choices[2].word);
        if (edge != was && is_choice)
            bt_record_take(fields, input[1].name,
                           bt_value_new_word(input[1].choices[edge - BT_EDGE_U0].word));
    }
}

bool bt_heirs_pass_on(BtHeirs *heirs, const BtObject *object)
{
    if (!bt_type_is_match(object->type) || g_hash_table_contains(heirs->of, object->id))
        return false;
    BtReference own =
        bt_value_reference(bt_record_value(object->fields, object->type->schema.params[0].name), 0);
    const GArray *parts = g_hash_table_lookup(heirs->of, own.id);
    if (!parts || own.edge != BT_EDGE_NONE || own.part > (int)parts->len ||
        g_array_index(parts, Heir, 0).is_slice)
        return false;
    Heir turned = g_array_index(parts, Heir, MAX(own.part, 1) - 1);
    bt_heirs_add(heirs, object->id, object->id, BT_TURN_NONE);
    memcpy(g_array_index((GArray *)g_hash_table_lookup(heirs->of, object->id), Heir, 0).edges, turned.edges,
           sizeof turned.edges);
    return true;
}

BtObject *bt_heirs_follow(const BtHeirs *heirs, const BtObject *object, GError **error)
{
    bool concerned = false;
    for (int k = 0; k < object->n_inputs; k++)
        concerned = concerned || g_hash_table_contains(heirs->of, object->inputs[k]);
    if (!concerned)
        return bt_object_ref(object);

    g_autoptr(BtRecord) fields = bt_record_copy(object->fields);
    for (int p = 0; p < object->type->schema.n_params; p++) {
        const BtParam *param = &object->type->schema.params[p];
        if (param->element == BT_ELEMENT_OBJECT && bt_record_value(fields, param->name) &&
            !follow_value(heirs, param, fields, error)) {
            g_prefix_error(error, _("object “%s”: "), object->id);
            return NULL;
        }
    }
    if (object->type == &bt_isocurve_type)
        follow_isocurve(heirs, object, fields);
    if (bt_schema_joins_edges(&object->type->schema))
        follow_joint(heirs, object, fields);
    return bt_record_equal(fields, object->fields) ? bt_object_ref(object)
                                                   : bt_object_new(object->type, fields, error);
}

bool bt_heirs_follow_all(BtHeirs *heirs, BtEdit *edit, int count, GError **error)
{
    for (bool goes_on = g_hash_table_size(heirs->of) > 0; goes_on;) {
        goes_on = false;
        for (int i = 0; i < count; i++)
            goes_on |= bt_edit_object(edit, i) && bt_heirs_pass_on(heirs, bt_edit_object(edit, i));
    }
    for (int i = 0; i < count && g_hash_table_size(heirs->of) > 0; i++) {
        const BtObject *object = bt_edit_object(edit, i);
        g_autoptr(BtObject) follower = object ? bt_heirs_follow(heirs, object, error) : NULL;
        if (object && !follower)
            return false;
        if (follower != object)
            bt_edit_replace(edit, i, follower);
    }
    return true;
}
