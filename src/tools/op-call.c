#include "tools/op-call.h"

#include "formats/value-text.h"

BtOpCall bt_op_call(const char *name, const BtSelection *selection)
{
    const BtOperation *operation = bt_operation_find(name);
    g_assert(operation);
    BtOpCall call = {operation, bt_record_new(&operation->schema)};
    if (selection)
        bt_selection_fill(selection, call.args);
    return call;
}

BtOpCall bt_op_call_on(const char *name, const char *id)
{
    BtOpCall call = bt_op_call(name, NULL);
    bt_op_call_set_word(&call, "objects", id);
    return call;
}

void bt_op_call_clear(BtOpCall *call)
{
    g_clear_pointer(&call->args, bt_record_unref);
}

void bt_op_call_set_number(BtOpCall *call, const char *name, double number)
{
    bt_record_take(call->args, name, bt_value_new_number(number));
}

void bt_op_call_set_vector(BtOpCall *call, const char *name, BtVec3 vector)
{
    bt_record_take(call->args, name, bt_value_new_vector(vector));
}

void bt_op_call_set_word(BtOpCall *call, const char *name, const char *word)
{
    bt_record_take(call->args, name, bt_value_new_word(word));
}

void bt_op_call_add_field(BtOpCall *call, const BtParam *param, const BtValue *value)
{
    g_autofree char *text = value ? bt_value_print(param, value) : g_strdup("");
    g_autofree char *field = g_strconcat(param->name, "=", text, NULL);
    const BtValue *earlier = bt_record_value(call->args, "fields");
    int count = earlier ? earlier->count : 0;
    g_autofree const char **fields = g_new(const char *, count + 1);
    for (int i = 0; i < count; i++)
        fields[i] = earlier->words[i];
    fields[count] = field;
    bt_record_take(call->args, "fields", bt_value_new_words(fields, count + 1));
}
