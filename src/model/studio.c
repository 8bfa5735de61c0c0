#include "model/studio.h"

GPtrArray *bt_studio_lights(void)
{
    /* Materials return only a tenth as much ambient light as direct, hence its intensity. The last light
     * stands for what the ground throws back, so that undersides show their form too. */
    static const struct {
        const char *id;
        BtLightKind kind;
        double intensity;
        BtVec3 direction;
        double radius;
    } studio[] = {
        {"ambient", BT_LIGHT_AMBIENT, 3.3},
        {"key", BT_LIGHT_DIRECTIONAL, 0.85, {0.52, 0.46, -0.72}, 14},
        {"fill", BT_LIGHT_DIRECTIONAL, 0.22, {-0.86, 0.3, -0.42}, 20},
        {"rim", BT_LIGHT_DIRECTIONAL, 0.3, {-0.1, -0.7, -0.7}, 20},
        {"bounce", BT_LIGHT_DIRECTIONAL, 0.2, {0.2, 0.15, 0.97}, 50},
    };

    GPtrArray *lights = g_ptr_array_new_with_free_func((GDestroyNotify)bt_record_unref);
    for (size_t i = 0; i < G_N_ELEMENTS(studio); i++) {
        BtRecord *light = bt_record_new(&bt_light_schemas[studio[i].kind]);
        bt_record_take(light, "id", bt_value_new_word(studio[i].id));
        bt_record_take(light, "intensity", bt_value_new_number(studio[i].intensity));
        if (studio[i].kind == BT_LIGHT_DIRECTIONAL) {
            bt_record_take(light, "direction", bt_value_new_vector(studio[i].direction));
            bt_record_take(light, "radius", bt_value_new_number(studio[i].radius));
        }
        g_ptr_array_add(lights, light);
    }
    return lights;
}

static void suggest(BtRecord *render, const char *name, BtValue *value)
{
    if (bt_record_value(render, name))
        bt_value_unref(value);
    else
        bt_record_take(render, name, value);
}

BtRecord *bt_document_render(const BtDocument *document)
{
    if (!document->studio)
        return bt_record_ref(document->render);
    BtRecord *render = bt_record_copy(document->render);
    if (!bt_record_value(render, "background"))
        suggest(render, "background-top", bt_value_new_vector(bt_vec3(0.3, 0.32, 0.36)));
    suggest(render, "background", bt_value_new_vector(bt_vec3(0.8, 0.8, 0.81)));
    suggest(render, "ground", bt_value_new_number(true));
    suggest(render, "occlusion", bt_value_new_number(true));
    suggest(render, "tone", bt_value_new_word("soft"));
    return render;
}

void bt_edit_change_lights(BtEdit *edit, const BtDocument *document, const BtRecord *const *lights, int count)
{
    g_autoptr(BtRecord) render = bt_document_render(document);
    bt_edit_set_render(edit, render);
    bt_edit_set_lights(edit, lights, count);
}
