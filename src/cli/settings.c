/* KEY=VALUE words that change the Explain panel's settings, or the analysis's. */
#include "cli/command.h"
#include "explain/inspection.h"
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
            g_string_append_printf(keys, "%s%s", keys->len > 0 ? ", " : "", schema->params[i].name);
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

void bt_print_notes(const GPtrArray *notes)
{
    for (guint n = 0; n < notes->len; n++) {
        const BtNote *note = notes->pdata[n];
        g_autofree char *table = bt_note_table(note, NULL);
        const char *const parts[] = {note->title, note->text, table};
        g_print("%s", n > 0 ? "\n" : "");
        for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
            if (parts[i] && *parts[i])
                g_print("%s\n", parts[i]);
    }
}

bool bt_model_flag_named(const BtModel *model, GStrv ids, bool **flags, GError **error)
{
    for (char **id = ids; id && *id; id++)
        if (!bt_scene_find(model->scene, *id))
            return bt_fail(error, _("there is no object “%s”"), *id);
    *flags = bt_scene_flag_named(model->scene, (const char *const *)ids);
    return true;
}
