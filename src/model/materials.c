#include "model/materials.h"

#include <glib/gi18n-lib.h>

BtMaterials *bt_materials_new(void)
{
    BtMaterials *materials = g_atomic_rc_box_new(BtMaterials);
    materials->records = g_ptr_array_new_with_free_func((GDestroyNotify)bt_record_unref);
    materials->places = g_hash_table_new(g_str_hash, g_str_equal);
    materials->read = g_array_new(FALSE, FALSE, sizeof(BtMaterial));
    return materials;
}

static void put(BtMaterials *materials, const BtRecord *record, BtMaterial read)
{
    const char *id = bt_record_word(record, "id");
    int place = bt_materials_find(materials, id);
    if (place < 0) {
        place = (int)materials->records->len;
        g_ptr_array_set_size(materials->records, place + 1);
        g_array_set_size(materials->read, place + 1);
    }

    /* The old record owns the old key, so it has to outlive the replacing. */
    g_autoptr(BtRecord) replaced G_GNUC_UNUSED = materials->records->pdata[place];
    materials->records->pdata[place] = bt_record_ref(record);
    g_array_index(materials->read, BtMaterial, place) = read;
    g_hash_table_replace(materials->places, (char *)id, GINT_TO_POINTER(place + 1));
}

BtMaterials *bt_materials_with(const BtMaterials *base, const GPtrArray *changes, GError **error)
{
    if (changes->len == 0)
        return bt_materials_ref(base);

    g_autoptr(BtMaterials) materials = bt_materials_new();
    for (guint i = 0; i < base->records->len; i++)
        put(materials, base->records->pdata[i], g_array_index(base->read, BtMaterial, i));

    for (guint i = 0; i < changes->len; i++) {
        const BtRecord *record = changes->pdata[i];
        if (!bt_record_check(record, error)) {
            const char *id = bt_record_word(record, "id");
            g_prefix_error(error, _("material “%s”: "), id ? id : "");
            return NULL;
        }
        put(materials, record, bt_material_read(record));
    }
    return g_steal_pointer(&materials);
}

BtMaterials *bt_materials_ref(const BtMaterials *materials)
{
    return g_atomic_rc_box_acquire((BtMaterials *)materials);
}

static void materials_clear(BtMaterials *materials)
{
    g_hash_table_unref(materials->places);
    g_array_unref(materials->read);
    g_ptr_array_unref(materials->records);
}

void bt_materials_unref(BtMaterials *materials)
{
    g_atomic_rc_box_release_full(materials, (GDestroyNotify)materials_clear);
}

int bt_materials_find(const BtMaterials *materials, const char *id)
{
    return id ? GPOINTER_TO_INT(g_hash_table_lookup(materials->places, id)) - 1 : -1;
}
