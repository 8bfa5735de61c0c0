#include "model/settings.h"

void bt_settings_set_numbers(BtSettings *settings, const BtSchema *schema, int key, const double *numbers)
{
    const BtParam *param = &schema->params[key];
    settings->given = (settings->given & ~(1U << key)) | (guint32)(numbers != NULL) << key;
    for (int i = 0; i < (param->element == BT_ELEMENT_VECTOR ? 3 : MAX(param->length, 1)); i++)
        settings->numbers[key][i] = numbers ? numbers[i] : 0;
}

void bt_settings_set(BtSettings *settings, const BtSchema *schema, int key, double number)
{
    const BtParam *param = &schema->params[key];
    bool is_default = param->presence == BT_PRESENCE_DEFAULTED && number == param->fallback[0];
    bt_settings_set_numbers(settings, schema, key, is_default ? NULL : (const double[4]){number});
}

bool bt_settings_equal(const BtSettings *a, const BtSettings *b)
{
    for (int i = 0; i < 4 * BT_MOST_SETTINGS; i++)
        if (a->numbers[i / 4][i % 4] != b->numbers[i / 4][i % 4])
            return false;
    return a->given == b->given;
}

void bt_settings_read(BtSettings *settings, const BtRecord *record)
{
    const BtSchema *schema = bt_record_schema(record);
    g_assert(schema->n_params <= BT_MOST_SETTINGS);
    for (int key = 0; key < schema->n_params; key++) {
        const char *name = schema->params[key].name;
        const BtValue *value = bt_record_value(record, name);
        if (schema->params[key].choices)
            bt_settings_set(settings, schema, key, bt_record_choice(record, name));
        else
            bt_settings_set_numbers(settings, schema, key, value ? value->numbers : NULL);
    }
}

BtRecord *bt_settings_record(const BtSettings *settings, const BtSchema *schema)
{
    BtRecord *record = bt_record_new(schema);
    for (int key = 0; key < schema->n_params; key++) {
        const BtParam *param = &schema->params[key];
        const double *numbers = bt_settings_given(settings, key);
        if (numbers && param->choices)
            bt_record_take(record, param->name, bt_value_new_word(param->choices[(int)*numbers].word));
        else if (numbers)
            bt_record_take(record, param->name,
                           bt_value_new_grid(numbers, bt_param_width(param), 1, MAX(param->length, 1)));
    }
    return record;
}
