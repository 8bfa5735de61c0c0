/* The manual's reference page, made from the declarations that the programs themselves use. */
#include <glib/gi18n-lib.h>

#include "cli/describe.h"
#include "model/views.h"

/* Leaves out the parameters of `inherited`, which may be NULL. */
static void print_table(const BtSchema *schema, const BtSchema *inherited)
{
    if (bt_schema_count(schema) == bt_schema_count(inherited))
        return;
    g_print("\n%s\n|---|---|---|---|\n", _("| Key | Value | Default | Meaning |"));
    for (int i = bt_schema_count(inherited); i < bt_schema_count(schema); i++) {
        const BtParam *param = bt_schema_param(schema, i);
        g_autofree char *value = bt_describe_value(param), *fallback = bt_describe_default(param);
        const char *quote = param->presence == BT_PRESENCE_DEFAULTED ? "`" : "";
        if (bt_describe_is_further_keys(param))
            g_print("| %s | | | %s |\n", _("further keys"), _(param->help));
        else
            g_print("| `%s` | %s | %s%s%s | %s |\n", param->name, value, quote, fallback, quote,
                    _(param->help));
    }
}

static void print_section(const char *title, const char *introduction)
{
    g_print("\n## %s\n\n%s\n", title, introduction);
}

static void print_operations(bool of_types)
{
    for (const BtOperation *const *operations = bt_operations(); *operations; operations++) {
        const BtOperation *operation = *operations;
        if ((bt_object_type_find(operation->name) != NULL) != of_types)
            continue;
        g_autofree char *help = bt_describe_operation(operation);
        g_print("\n### `%s`\n\n%s\n\n    %s\n", operation->name, help, operation->example);
        print_table(&operation->schema, of_types ? &bt_object_schema : NULL);
    }
}

void bt_print_reference(void)
{
    g_print(
        "%s",
        _("# Reference\n\n"
          "Every key of a model file and every operation. `batten-cli ops --markdown` writes this page.\n\n"
          "A point, vector or direction is x, y and z; with two numbers, z is 0. Lengths are in the "
          "model’s units.\nA colour is linear red, green and blue, or one number for a grey. "
          "[The command line](command-line.md#operation-lines) tells\nhow to type values.\n"));

    print_section(_("Objects"),
                  _("`objects` is a list. Each object has a `type`, which is also the operation that "
                    "adds one, and these keys.\nIn a file, `id` is required."));
    print_table(&bt_object_schema, NULL);
    print_operations(true);

    print_section(_("Materials"), _("`materials` holds each material under its `id`."));
    print_table(&bt_material_schema, NULL);

    print_section(
        _("Lights"),
        _("`lights` is a list, and each light has a `type`. A file without it gets the studio look."));
    for (int i = 0; i < BT_N_LIGHT_TYPES; i++) {
        g_print("\n### `%s`\n", bt_light_choices[i].word);
        print_table(&bt_light_schemas[i], NULL);
    }

    print_section(_("Camera"), _("The keys of `camera`. A file without it has its model framed."));
    print_table(&bt_camera_schema, NULL);
    print_section(_("Canvas"), _("The keys of `canvas`."));
    print_table(&bt_canvas_schema, NULL);
    print_section(_("Viewport"), _("The keys of `viewport`: how the editor shows the model."));
    print_table(&bt_viewport_schema, NULL);
    print_section(_("Explain"),
                  _("The keys of `explain`, which `batten-cli explain` and `draw --set` take too."));
    print_table(&bt_explain_schema, NULL);
    print_section(
        _("Analysis"),
        _("The keys of `analysis`, which `batten-cli analyze`, `render --set` and `draw --set` take too."));
    print_table(&bt_analysis_schema, NULL);
    print_section(_("Named views"), _("`views` holds each named view under its `id`."));
    print_table(&bt_named_view_schema, NULL);
    print_section(_("Render settings"), _("The keys of `render`."));
    print_table(&bt_render_schema, NULL);

    print_section(_("Operations"),
                  _("Places and directions are in world coordinates. The examples act on a curve "
                    "`rail`, a surface `sheet` and a\nsphere `ball`."));
    print_operations(false);
}
