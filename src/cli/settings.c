/* KEY=VALUE words that change the Explain panel's settings, or the analysis's. */
#include "cli/command.h"
#include "formats/value-text.h"
#include "geom/error.h"

#include <glib/gi18n.h>

static bool read_setting(BtRecord *const records[2], const char *setting, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(setting, "=", 2);
    g_autoptr(GString) keys = g_string_new(NULL);
    for (int r = 0; r < 2; r++) {
        const BtSchema *schema = bt_record_schema(records[r]);
        const BtParam *param = parts[0] && parts[1] ? bt_schema_find(schema, parts[0]) : NULL;
        if (param) {
            BtValue *value = bt_value_parse(param, parts[1], error);
            bt_record_take(records[r], param->name, value);
            return value;
        }
        for (int i = 0; i < schema->n_params; i++)
            bt_words_append(keys, schema->params[i].name);
    }
    return bt_fail(error, _("“%s” must be KEY=VALUE, with one of the keys %s"), setting, keys->str);
}

bool bt_model_apply_settings(BtModel *model, GStrv settings, GError **error)
{
    g_autoptr(BtRecord) explain = bt_explain_record(&model->views.explain),
                        analysis = bt_settings_record(&model->views.analysis, &bt_analysis_schema);
    g_autoptr(GError) fault = NULL;
    for (char **setting = settings; setting && *setting && !fault; setting++)
        read_setting((BtRecord *[]){explain, analysis}, *setting, &fault);
    if (fault || !bt_explain_read(&model->views.explain, explain, &fault) ||
        !bt_record_check(analysis, &fault))
        return bt_misuse(error, "%s", fault->message);
    bt_settings_read(&model->views.analysis, analysis);
    return true;
}
