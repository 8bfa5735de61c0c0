/* Wavefront OBJ meshes, in the model's units, with a material library beside them. */
#include "formats/codecs.h"
#include "formats/obj/words.h"
#include "geom/number.h"

#include <string.h>

#define NORMAL_DIGITS 6
#define MAX_SHININESS 1000

static void write_exact(GString *out, const char *keyword, BtVec3 vector)
{
    g_string_append_printf(out, "%s %s %s %s\n", keyword, bt_number_text(vector.x).text,
                           bt_number_text(vector.y).text, bt_number_text(vector.z).text);
}

static void write_material(GString *out, const char *name, const BtMaterial *material)
{
    g_string_append_printf(out, "\nnewmtl %s\n", name);
    write_exact(out, "Ka", material->ambient);
    write_exact(out, "Kd", material->diffuse);
    write_exact(out, "Ks", material->specular);
    g_string_append_printf(out, "Ns %s\nNi %s\nd %s\nillum 2\n",
                           bt_number_text(fmin(material->shininess, MAX_SHININESS)).text,
                           bt_number_text(material->ior).text,
                           bt_number_rounded(fmax(0, 1 - material->transparency), NORMAL_DIGITS).text);
}

static void write_vertices(GString *out, const BtStitched *stitched)
{
    for (int i = 0; i < stitched->n_places; i++)
        write_exact(out, "v", stitched->places[i]);
    for (int i = 0; i < stitched->n_stitches; i++) {
        BtVec3 normal = stitched->stitches[i].normal;
        g_string_append_printf(out, "vn %s %s %s\n", bt_number_rounded(normal.x, NORMAL_DIGITS).text,
                               bt_number_rounded(normal.y, NORMAL_DIGITS).text,
                               bt_number_rounded(normal.z, NORMAL_DIGITS).text);
    }
}

static void write_triangles(GString *out, const BtStitched *stitched, const BtMeshPart *part)
{
    for (int i = part->first; i < part->end; i++) {
        const guint32 *corner = &stitched->triangles[3 * i];
        g_string_append_printf(out, "f %u//%u %u//%u %u//%u\n", stitched->stitches[corner[0]].place + 1,
                               corner[0] + 1, stitched->stitches[corner[1]].place + 1, corner[1] + 1,
                               stitched->stitches[corner[2]].place + 1, corner[2] + 1);
    }
}

void bt_obj_write(const BtModelMesh *mesh, BtWritten *written)
{
    bt_model_mesh_warn_of_textures(mesh, written->warnings);
    g_autofree char *stem = bt_obj_word(written->stem);
    written->companion_name = g_strconcat(stem, ".mtl", NULL);
    GString *out = g_string_new(NULL), *library = g_string_new("# Batten\n");
    g_string_append_printf(out, BT_OBJ_UNITS_MARK "%s; z is up\nmtllib %s\n",
                           bt_units_choices[mesh->skin->scene->document->units].word,
                           written->companion_name);
    write_vertices(out, mesh->stitched);

    g_autoptr(GHashTable) object_words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) material_words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) names = g_hash_table_new(NULL, NULL); /* BtMaterial → its word */
    for (int i = 0; i < mesh->n_parts; i++) {
        const BtItem *item = mesh->parts[i].item;
        const char *name = g_hash_table_lookup(names, item->material);
        if (!name) {
            name = bt_obj_claim_word(material_words, item->result->object->material ?: "default");
            g_hash_table_insert(names, (BtMaterial *)item->material, (char *)name);
            write_material(library, name, item->material);
        }
        /* Groups, unlike objects, may share vertices in the programs that read them. */
        g_string_append_printf(out, "g %s\nusemtl %s\n",
                               bt_obj_claim_word(object_words, item->result->object->id), name);
        write_triangles(out, mesh->stitched, &mesh->parts[i]);
    }
    written->bytes = g_string_free_to_bytes(out);
    written->companion = g_string_free_to_bytes(library);
}
