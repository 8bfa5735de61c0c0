#include "tools/wording.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static bool holds_word(const BtRecord *record, const char *word)
{
    const BtSchema *schema = bt_record_schema(record);
    for (int i = 0; i < bt_schema_count(schema); i++) {
        const BtValue *value = bt_record_value(record, bt_schema_param(schema, i)->name);
        for (int k = 0; value && value->words && k < value->count; k++)
            if (g_str_equal(value->words[k], word))
                return true;
    }
    return false;
}

/* `record` and `document` may be NULL. */
static void label_keys(GString *text, const BtSchema *schema, const BtRecord *record,
                       const BtDocument *document)
{
    for (int i = 0; schema && i < bt_schema_count(schema); i++) {
        const BtParam *param = bt_schema_param(schema, i);
        g_autofree char *key = g_strconcat("“", param->name, "”", NULL),
                        *label = g_strconcat("“", _(param->label), "”", NULL);
        if (strstr(text->str, key) && !(record && holds_word(record, param->name)) &&
            !(document && bt_document_find(document, param->name) >= 0))
            g_string_replace(text, key, label, 0);
    }
}

char *bt_label_keys(const char *message, const BtRecord *record, const BtDocument *document)
{
    GString *text = g_string_new(message);
    label_keys(text, bt_record_schema(record), record, document);
    return g_string_free(text, FALSE);
}

/* Takes over `text`. */
static void set_sentence(GError *error, GString *text)
{
    text->str[0] = g_ascii_toupper(text->str[0]);
    g_free(error->message);
    error->message = g_string_free(text, FALSE);
}

void bt_error_reword(GError *error, const BtSchema *schema)
{
    GString *text = g_string_new(error->message);
    label_keys(text, schema, NULL, NULL);
    set_sentence(error, text);
}

/* Those of an open-ended operation are the keys of the object that it names, or else of the look. */
static void label_further_keys(GString *text, const BtRecord *args, const BtDocument *document)
{
    if (bt_schema_find(bt_record_schema(args), "objects")) {
        const BtValue *ids = bt_record_value(args, "objects");
        int index = ids && ids->count > 0 ? bt_document_find(document, ids->words[0]) : -1;
        label_keys(text, index >= 0 ? &document->objects[index]->type->schema : NULL, args, document);
        return;
    }
    label_keys(text, &bt_material_schema, args, document);
    label_keys(text, &bt_render_schema, args, document);
    for (int kind = 0; kind < BT_N_LIGHT_TYPES; kind++)
        label_keys(text, &bt_light_schemas[kind], args, document);
}

void bt_error_reword_for_call(GError *error, const BtOpCall *call, const BtDocument *document)
{
    GString *text = g_string_new(error->message);
    label_keys(text, &call->operation->schema, call->args, document);
    if (call->operation->open_ended)
        label_further_keys(text, call->args, document);
    set_sentence(error, text);
}

void bt_editor_say_error(BtEditor *editor, GError *error, const BtSchema *schema)
{
    bt_error_reword(error, schema);
    bt_editor_say(editor, error->message);
}
