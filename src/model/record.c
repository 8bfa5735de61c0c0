#include "model/record.h"

#include "geom/error.h"

#include <glib/gi18n-lib.h>
#include <string.h>

struct BtRecord {
    const BtSchema *schema;
    int count;
    BtValue *values[]; /* by index in the schema; NULL where left out */
};

BtRecord *bt_record_new(const BtSchema *schema)
{
    int count = bt_schema_count(schema);
    BtRecord *record = g_atomic_rc_box_alloc0(sizeof(BtRecord) + count * sizeof(BtValue *));
    record->schema = schema;
    record->count = count;
    return record;
}

BtRecord *bt_record_copy(const BtRecord *record)
{
    BtRecord *copy = bt_record_new(record->schema);
    for (int i = 0; i < record->count; i++)
        if (record->values[i])
            copy->values[i] = bt_value_ref(record->values[i]);
    return copy;
}

BtRecord *bt_record_ref(const BtRecord *record)
{
    return g_atomic_rc_box_acquire((BtRecord *)record);
}

static void record_clear(BtRecord *record)
{
    for (int i = 0; i < record->count; i++)
        if (record->values[i])
            bt_value_unref(record->values[i]);
}

void bt_record_unref(BtRecord *record)
{
    g_atomic_rc_box_release_full(record, (GDestroyNotify)record_clear);
}

const BtSchema *bt_record_schema(const BtRecord *record)
{
    return record->schema;
}

bool bt_record_equal(const BtRecord *a, const BtRecord *b)
{
    if (a == b)
        return true;
    if (a->schema != b->schema)
        return false;
    for (int i = 0; i < a->count; i++)
        if (!bt_value_equal(a->values[i], b->values[i]))
            return false;
    return true;
}

bool bt_record_check(const BtRecord *record, GError **error)
{
    for (int i = 0; i < record->count; i++) {
        const BtParam *param = bt_schema_param(record->schema, i);
        if (!record->values[i] && param->presence == BT_PRESENCE_REQUIRED)
            return bt_fail(error, _("“%s” is missing"), param->name);
        if (record->values[i] && !bt_param_check(param, record->values[i], error))
            return false;
    }
    return true;
}

static int index_of(const BtRecord *record, const char *name)
{
    for (const BtSchema *schema = record->schema; schema; schema = schema->base)
        for (int i = 0; i < schema->n_params; i++)
            if (*schema->params[i].name == *name && g_str_equal(schema->params[i].name, name))
                return bt_schema_count(schema->base) + i;
    g_error("The record has no parameter “%s”", name);
}

static const BtParam *param_of(const BtRecord *record, const char *name)
{
    return bt_schema_param(record->schema, index_of(record, name));
}

void bt_record_take(BtRecord *record, const char *name, BtValue *value)
{
    BtValue **slot = &record->values[index_of(record, name)];
    if (*slot)
        bt_value_unref(*slot);
    *slot = value;
}

const BtValue *bt_record_value(const BtRecord *record, const char *name)
{
    return record->values[index_of(record, name)];
}

double bt_record_number_at(const BtRecord *record, const char *name, int index)
{
    const BtValue *value = bt_record_value(record, name);
    if (!value) {
        const BtParam *param = param_of(record, name);
        g_assert(index < (int)G_N_ELEMENTS(param->fallback));
        return param->fallback[index];
    }

    int n_numbers = value->count * value->width;
    if (n_numbers == 1)
        return value->numbers[0];
    g_assert(index < n_numbers);
    return value->numbers[index];
}

double bt_record_number(const BtRecord *record, const char *name)
{
    return bt_record_number_at(record, name, 0);
}

int bt_record_integer(const BtRecord *record, const char *name)
{
    return (int)bt_record_number(record, name);
}

bool bt_record_flag(const BtRecord *record, const char *name)
{
    return bt_record_number(record, name) != 0;
}

BtVec3 bt_record_vector(const BtRecord *record, const char *name)
{
    return bt_vec3(bt_record_number_at(record, name, 0), bt_record_number_at(record, name, 1),
                   bt_record_number_at(record, name, 2));
}

BtAffine bt_record_affine(const BtRecord *record, const char *name)
{
    const BtValue *value = bt_record_value(record, name);
    BtAffine map = bt_affine_identity();
    if (value) {
        g_assert(value->count == 12 && value->width == 1);
        memcpy(map.m, value->numbers, sizeof map.m);
    }
    return map;
}

const char *bt_record_word(const BtRecord *record, const char *name)
{
    const BtValue *value = bt_record_value(record, name);
    if (value) {
        g_assert(value->width == 0);
        return value->words[0];
    }
    const BtParam *param = param_of(record, name);
    return param->choices && param->presence == BT_PRESENCE_DEFAULTED ? param->choices[0].word : NULL;
}

int bt_record_choice(const BtRecord *record, const char *name)
{
    const char *word = bt_record_word(record, name);
    return word ? bt_param_find_choice(param_of(record, name), word) : 0;
}

GPtrArray *bt_records_splice(const BtRecord *const *records, int count, int index, const BtRecord *record)
{
    GPtrArray *spliced = g_ptr_array_new();
    for (int i = 0; i < MAX(count, index + 1); i++)
        if (i != index || record)
            g_ptr_array_add(spliced, (BtRecord *)(i == index ? record : records[i]));
    return spliced;
}
