#include "model/snapshot.h"

#include <glib/gi18n-lib.h>

#include "model/studio.h"

const BtChoice bt_units_choices[] = {
    {"mm", N_("Millimetres")}, {"cm", N_("Centimetres")}, {"m", N_("Metres")},
    {"in", N_("Inches")},      {"ft", N_("Feet")},        {NULL},
};

BtDocument *bt_snapshot_publish(const BtSnapshot *parts)
{
    BtSnapshot *snapshot = g_atomic_rc_box_new(BtSnapshot);
    *snapshot = *parts;
    BtDocument *document = &snapshot->document;

    for (int i = 0; i < document->n_objects; i++)
        bt_object_ref(document->objects[i]);
    bt_record_ref(document->render);
    if (document->json_schema)
        g_ref_string_acquire((char *)document->json_schema);
    bt_links_ref(snapshot->links);
    bt_materials_ref(snapshot->materials);
    g_ptr_array_ref(snapshot->lights);
    g_ptr_array_ref(snapshot->views);

    document->n_materials = (int)snapshot->materials->records->len;
    document->materials = (const BtRecord *const *)snapshot->materials->records->pdata;
    document->n_lights = (int)snapshot->lights->len;
    document->lights = (const BtRecord *const *)snapshot->lights->pdata;
    document->n_views = (int)snapshot->views->len;
    document->views = (const BtRecord *const *)snapshot->views->pdata;
    return document;
}

BtDocument *bt_document_new(void)
{
    g_autoptr(BtMaterials) materials = bt_materials_new();
    g_autoptr(BtLinks) links = bt_links_new(NULL, 0, materials, NULL);
    g_autoptr(GPtrArray) lights = bt_studio_lights();
    g_autoptr(BtRecord) render = bt_record_new(&bt_render_schema);
    g_autoptr(GPtrArray) views = g_ptr_array_new();
    return bt_snapshot_publish(
        &(BtSnapshot){{.studio = true, .render = render}, links, materials, lights, views});
}

BtDocument *bt_document_ref(const BtDocument *document)
{
    return g_atomic_rc_box_acquire((BtDocument *)document);
}

static void snapshot_clear(BtSnapshot *snapshot)
{
    BtDocument *document = &snapshot->document;
    for (int i = 0; i < document->n_objects; i++)
        bt_object_unref((BtObject *)document->objects[i]);
    g_free((BtObject **)document->objects);
    bt_record_unref((BtRecord *)document->render);
    if (document->json_schema)
        g_ref_string_release((char *)document->json_schema);
    bt_links_unref(snapshot->links);
    bt_materials_unref(snapshot->materials);
    g_ptr_array_unref(snapshot->lights);
    g_ptr_array_unref(snapshot->views);
}

void bt_document_unref(BtDocument *document)
{
    g_atomic_rc_box_release_full(document, (GDestroyNotify)snapshot_clear);
}

int bt_document_find(const BtDocument *document, const char *id)
{
    return bt_links_find(bt_snapshot_of(document)->links, id);
}

const BtRecord *bt_document_material(const BtDocument *document, const char *id)
{
    int index = bt_materials_find(bt_snapshot_of(document)->materials, id);
    return index < 0 ? NULL : document->materials[index];
}

int bt_document_find_view(const BtDocument *document, const char *id)
{
    for (int i = 0; i < document->n_views; i++)
        if (g_str_equal(bt_record_word(document->views[i], "id"), id))
            return i;
    return -1;
}

static bool records_equal(const BtRecord *const *a, const BtRecord *const *b, int count)
{
    for (int i = 0; i < count; i++)
        if (!bt_record_equal(a[i], b[i]))
            return false;
    return true;
}

bool bt_document_equal(const BtDocument *a, const BtDocument *b)
{
    if (a->units != b->units || a->studio != b->studio || a->n_objects != b->n_objects ||
        a->n_materials != b->n_materials || a->n_lights != b->n_lights || a->n_views != b->n_views ||
        g_strcmp0(a->json_schema, b->json_schema) != 0)
        return false;
    for (int i = 0; i < a->n_objects; i++)
        if (a->objects[i] != b->objects[i] && !bt_record_equal(a->objects[i]->fields, b->objects[i]->fields))
            return false;
    return records_equal(a->materials, b->materials, a->n_materials) &&
           records_equal(a->lights, b->lights, a->n_lights) &&
           records_equal(a->views, b->views, a->n_views) && bt_record_equal(a->render, b->render);
}
