#include "model/edit.h"

#include "geom/error.h"
#include "model/forecast.h"
#include "model/snapshot.h"
#include "model/studio.h"
#include "model/views.h"

#include <glib/gi18n-lib.h>

struct BtEdit {
    BtDocument *base;
    GArray *slots;             /* borrowed objects: the base's, NULL where removed, then the added ones */
    GPtrArray *incoming;       /* keeps the objects that are not the base's alive */
    GHashTable *incoming_ids;  /* id → the incoming object in a slot that has it */
    GHashTable *suffixes;      /* stem → the number below which none is free */
    bool relink;               /* an id or a reference changed */
    GPtrArray *materials;      /* the changed ones */
    GPtrArray *lights, *views; /* NULL if unchanged */
    bool studio;
    BtRecord *render;
    BtUnits units;
    GRefString *json_schema; /* NULL if unchanged */
};

BtEdit *bt_edit_new(const BtDocument *base)
{
    BtEdit *edit = g_new(BtEdit, 1);
    *edit = (BtEdit){
        .base = bt_document_ref(base),
        .slots = g_array_new(FALSE, FALSE, sizeof(BtObject *)),
        .incoming = g_ptr_array_new_with_free_func((GDestroyNotify)bt_object_unref),
        .incoming_ids = g_hash_table_new(g_str_hash, g_str_equal),
        .suffixes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
        .materials = g_ptr_array_new_with_free_func((GDestroyNotify)bt_record_unref),
        .studio = base->studio,
        .render = bt_record_ref(base->render),
        .units = base->units,
    };
    g_array_append_vals(edit->slots, base->objects, base->n_objects);
    return edit;
}

void bt_edit_free(BtEdit *edit)
{
    bt_document_unref(edit->base);
    g_array_unref(edit->slots);
    g_hash_table_unref(edit->incoming_ids);
    g_hash_table_unref(edit->suffixes);
    g_ptr_array_unref(edit->incoming);
    g_ptr_array_unref(edit->materials);
    g_clear_pointer(&edit->lights, g_ptr_array_unref);
    g_clear_pointer(&edit->views, g_ptr_array_unref);
    bt_record_unref(edit->render);
    g_clear_pointer(&edit->json_schema, g_ref_string_release);
    g_free(edit);
}

static const BtObject **slot_at(const BtEdit *edit, guint index)
{
    return &g_array_index(edit->slots, const BtObject *, index);
}

const BtObject *bt_edit_object(const BtEdit *edit, int index)
{
    return *slot_at(edit, index);
}

static void welcome(BtEdit *edit, const BtObject *object)
{
    g_ptr_array_add(edit->incoming, bt_object_ref(object));
    g_hash_table_replace(edit->incoming_ids, (char *)object->id, (BtObject *)object);
}

/* `object` may be NULL. */
static void fill_slot(BtEdit *edit, int index, const BtObject *object)
{
    g_assert(index >= 0 && index < edit->base->n_objects);
    const BtObject *before = *slot_at(edit, index);
    *slot_at(edit, index) = object;

    if (before && g_hash_table_lookup(edit->incoming_ids, before->id) == before)
        g_hash_table_remove(edit->incoming_ids, before->id);
    if (before && (!object || !g_str_equal(before->id, object->id)))
        g_hash_table_remove_all(edit->suffixes);
    if (object)
        welcome(edit, object);
    if (!object || !bt_links_survive(edit->base->objects[index], object))
        edit->relink = true;
}

void bt_edit_add(BtEdit *edit, const BtObject *object)
{
    g_array_append_val(edit->slots, object);
    welcome(edit, object);
    edit->relink = true;
}

void bt_edit_replace(BtEdit *edit, int index, const BtObject *object)
{
    g_assert(object);
    fill_slot(edit, index, object);
}

void bt_edit_remove(BtEdit *edit, int index)
{
    fill_slot(edit, index, NULL);
}

static bool is_taken(const BtEdit *edit, const char *id)
{
    int index = bt_document_find(edit->base, id);
    return (index >= 0 && *slot_at(edit, index) == edit->base->objects[index]) ||
           g_hash_table_contains(edit->incoming_ids, id);
}

char *bt_edit_unique_id(BtEdit *edit, const char *stem)
{
    if (!is_taken(edit, stem))
        return g_strdup(stem);

    int suffix = MAX(2, GPOINTER_TO_INT(g_hash_table_lookup(edit->suffixes, stem)));
    char *id = g_strdup_printf("%s%d", stem, suffix);
    while (is_taken(edit, id)) {
        g_free(id);
        id = g_strdup_printf("%s%d", stem, ++suffix);
    }
    g_hash_table_replace(edit->suffixes, g_strdup(stem), GINT_TO_POINTER(suffix));
    return id;
}

void bt_edit_put_material(BtEdit *edit, const BtRecord *material)
{
    g_ptr_array_add(edit->materials, bt_record_ref(material));
}

static void set_records(GPtrArray **list, const BtRecord *const *records, int count)
{
    g_clear_pointer(list, g_ptr_array_unref);
    *list = g_ptr_array_new_full(count, (GDestroyNotify)bt_record_unref);
    for (int i = 0; i < count; i++)
        g_ptr_array_add(*list, bt_record_ref(records[i]));
}

void bt_edit_set_lights(BtEdit *edit, const BtRecord *const *lights, int count)
{
    set_records(&edit->lights, lights, count);
    edit->studio = false;
}

void bt_edit_use_studio(BtEdit *edit)
{
    g_clear_pointer(&edit->lights, g_ptr_array_unref);
    edit->lights = bt_studio_lights();
    edit->studio = true;
}

void bt_edit_set_views(BtEdit *edit, const BtRecord *const *views, int count)
{
    set_records(&edit->views, views, count);
}

void bt_edit_set_render(BtEdit *edit, const BtRecord *render)
{
    bt_record_unref(edit->render);
    edit->render = bt_record_ref(render);
}

void bt_edit_set_units(BtEdit *edit, BtUnits units)
{
    edit->units = units;
}

void bt_edit_set_json_schema(BtEdit *edit, const char *address)
{
    g_clear_pointer(&edit->json_schema, g_ref_string_release);
    edit->json_schema = g_ref_string_new(address);
}

static bool check_lights(const GPtrArray *lights, GError **error)
{
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < lights->len; i++) {
        if (!bt_record_check(lights->pdata[i], error)) {
            g_prefix_error(error, _("light %u: "), i + 1);
            return false;
        }
        const char *id = bt_record_word(lights->pdata[i], "id");
        if (id && !g_hash_table_add(ids, (char *)id))
            return bt_fail(error, _("two lights are named “%s”"), id);
    }
    return true;
}

static bool check_views(const GPtrArray *views, GError **error)
{
    if (views->len > BT_MAX_NAMED_VIEWS)
        return bt_fail(error, _("a model can have at most %d named views"), BT_MAX_NAMED_VIEWS);
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < views->len; i++) {
        const char *id = bt_record_word(views->pdata[i], "id");
        if (!bt_record_check(views->pdata[i], error) ||
            !bt_named_view_read(views->pdata[i], &(BtView){0}, error)) {
            g_prefix_error(error, _("view “%s”: "), id);
            return false;
        }
        if (bt_view_find_standard(id, &(BtView){0}))
            return bt_fail(error, _("“%s” is a standard view; give yours another name"), id);
        if (!g_hash_table_add(ids, (char *)id))
            return bt_fail(error, _("two views are named “%s”"), id);
    }
    return true;
}

BtDocument *bt_edit_finish(BtEdit *edit, GError **error)
{
    const BtSnapshot *base = bt_snapshot_of(edit->base);
    if ((edit->lights && !check_lights(edit->lights, error)) ||
        (edit->views && !check_views(edit->views, error)))
        return NULL;
    if (edit->render != edit->base->render && !bt_render_settings_check(edit->render, error)) {
        g_prefix_error(error, "render: ");
        return NULL;
    }
    g_autoptr(BtMaterials) materials = bt_materials_with(base->materials, edit->materials, error);
    if (!materials)
        return NULL;

    const BtObject **objects = g_new(const BtObject *, edit->slots->len);
    int n_objects = 0;
    for (guint i = 0; i < edit->slots->len; i++)
        if (*slot_at(edit, i))
            objects[n_objects++] = *slot_at(edit, i);
    g_autoptr(BtLinks) links =
        edit->relink ? bt_links_new(objects, n_objects, materials, error) : bt_links_ref(base->links);
    if (!links || !bt_forecast_check(objects, n_objects, links, error)) {
        g_free(objects);
        return NULL;
    }

    return bt_snapshot_publish(&(BtSnapshot){
        .document = {.units = edit->units,
                     .n_objects = n_objects,
                     .objects = objects,
                     .studio = edit->studio,
                     .render = edit->render,
                     .json_schema = edit->json_schema ?: edit->base->json_schema},
        .links = links,
        .materials = materials,
        .lights = edit->lights ? edit->lights : base->lights,
        .views = edit->views ? edit->views : base->views,
    });
}
