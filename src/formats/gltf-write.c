/* Binary glTF 2.0, in metres and with y up: one node and one mesh for each object. */
#include "formats/binary.h"
#include "formats/codecs.h"
#include "model/units.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

enum {
    GL_UNSIGNED_INT = 5125,
    GL_FLOAT = 5126,
    GL_ARRAY_BUFFER = 34962,
    GL_ELEMENT_ARRAY_BUFFER = 34963,
    FILE_HEADER_SIZE = 12,
    CHUNK_HEADER_SIZE = 8,
};

/* A model this many of its sizes from the origin is stored about its own centre, to keep its digits. */
#define FAR_AWAY 16

typedef struct {
    const BtModelMesh *mesh;
    double scale;
    BtVec3 origin;
    GString *buffer;
    json_t *views, *accessors, *meshes, *materials, *nodes, *roots;
    GHashTable *material_numbers; /* BtMaterial → its index + 1 */
    guint32 *numbers;             /* by stitch: its index within its part + 1 */
} Writer;

static BtVec3 y_up(BtVec3 vector)
{
    return bt_vec3(vector.x, vector.z, -vector.y);
}

static json_t *triple(BtVec3 vector)
{
    return json_pack("[fff]", vector.x, vector.y, vector.z);
}

/* Takes over `item`, and is its index. */
static int append(json_t *array, json_t *item)
{
    json_array_append_new(array, item);
    return (int)json_array_size(array) - 1;
}

/* For what the buffer has gained since `start`. */
static int add_accessor(Writer *writer, gsize start, guint count, bool indices)
{
    int view =
        append(writer->views, json_pack("{si sI sI si}", "buffer", 0, "byteOffset", (json_int_t)start,
                                        "byteLength", (json_int_t)(writer->buffer->len - start), "target",
                                        indices ? GL_ELEMENT_ARRAY_BUFFER : GL_ARRAY_BUFFER));
    return append(writer->accessors, json_pack("{si si sI ss}", "bufferView", view, "componentType",
                                               indices ? GL_UNSIGNED_INT : GL_FLOAT, "count",
                                               (json_int_t)count, "type", indices ? "SCALAR" : "VEC3"));
}

/* Appends to `used` the part's stitches, each once. */
static int add_indices(Writer *writer, const BtMeshPart *part, GArray *used)
{
    gsize start = writer->buffer->len;
    for (int i = 3 * part->first; i < 3 * part->end; i++) {
        guint32 stitch = writer->mesh->stitched->triangles[i];
        if (writer->numbers[stitch] == 0)
            writer->numbers[stitch] = g_array_append_val(used, writer->mesh->stitched->stitches[stitch])->len;
        bt_append_uint32(writer->buffer, writer->numbers[stitch] - 1);
    }
    return add_accessor(writer, start, 3 * (part->end - part->first), true);
}

static int add_positions(Writer *writer, const GArray *used)
{
    gsize start = writer->buffer->len;
    BtBox box = bt_box_empty();
    for (guint i = 0; i < used->len; i++) {
        BtVec3 place = writer->mesh->stitched->places[g_array_index(used, BtStitch, i).place];
        BtVec3 stored =
            bt_vec3_as_floats(y_up(bt_vec3_scale(bt_vec3_sub(place, writer->origin), writer->scale)));
        box = bt_box_add(box, stored);
        bt_append_floats(writer->buffer, stored);
    }
    int index = add_accessor(writer, start, used->len, false);
    json_object_set_new(json_array_get(writer->accessors, index), "min", triple(box.min));
    json_object_set_new(json_array_get(writer->accessors, index), "max", triple(box.max));
    return index;
}

static int add_normals(Writer *writer, const GArray *used)
{
    gsize start = writer->buffer->len;
    for (guint i = 0; i < used->len; i++)
        bt_append_floats(writer->buffer, y_up(g_array_index(used, BtStitch, i).normal));
    return add_accessor(writer, start, used->len, false);
}

/* A mirror becomes a metal, and a highlight the roughness that spreads it as widely. */
static json_t *material_json(const BtMaterial *material, const char *name, bool double_sided)
{
    double metal = fmin(material->reflectivity, 1), clear = fmin(material->transparency, 1);
    BtVec3 color = bt_vec3_add(material->diffuse, bt_vec3(metal, metal, metal));
    bool glossy = bt_vec3_length(material->specular) > 0 || metal > 0;
    return json_pack("{ss* sb ss s{s[ffff] sf sf}}", "name", name, "doubleSided", double_sided, "alphaMode",
                     clear > 0 ? "BLEND" : "OPAQUE", "pbrMetallicRoughness", "baseColorFactor",
                     fmin(color.x, 1), fmin(color.y, 1), fmin(color.z, 1), 1 - clear, "metallicFactor", metal,
                     "roughnessFactor", glossy ? pow(2 / (material->shininess + 2), 0.25) : 1.0);
}

static int add_material(Writer *writer, const BtItem *item)
{
    int index = GPOINTER_TO_INT(g_hash_table_lookup(writer->material_numbers, item->material)) - 1;
    if (index < 0) {
        index = append(writer->materials, material_json(item->material, item->result->object->material,
                                                        writer->mesh->n_open_edges > 0));
        g_hash_table_insert(writer->material_numbers, (BtMaterial *)item->material,
                            GINT_TO_POINTER(index + 1));
    }
    return index;
}

static void add_part(Writer *writer, const BtMeshPart *part)
{
    g_autoptr(GArray) used = g_array_new(FALSE, FALSE, sizeof(BtStitch));
    int indices = add_indices(writer, part, used);
    int positions = add_positions(writer, used);
    int normals = add_normals(writer, used);
    const char *name = part->item->result->object->id;
    int mesh =
        append(writer->meshes, json_pack("{ss s[{s{si si} si si}]}", "name", name, "primitives", "attributes",
                                         "POSITION", positions, "NORMAL", normals, "indices", indices,
                                         "material", add_material(writer, part->item)));
    int node = append(writer->nodes, json_pack("{ss si so}", "name", name, "mesh", mesh, "translation",
                                               triple(y_up(bt_vec3_scale(writer->origin, writer->scale)))));
    append(writer->roots, json_integer(node));
}

static GBytes *pack(const json_t *json, const GString *buffer)
{
    char *text = json_dumps(json, JSON_COMPACT);
    gsize length = strlen(text), padded = (length + 3) / 4 * 4;
    GString *out = g_string_new("glTF");
    bt_append_uint32(out, 2);
    bt_append_uint32(out, FILE_HEADER_SIZE + 2 * CHUNK_HEADER_SIZE + padded + buffer->len);
    bt_append_uint32(out, padded);
    g_string_append_printf(out, "JSON%s%*s", text, (int)(padded - length), "");
    free(text);
    bt_append_uint32(out, buffer->len);
    g_string_append_len(out, "BIN", 4);
    g_string_append_len(out, buffer->str, (gssize)buffer->len);
    return g_string_free_to_bytes(out);
}

void bt_gltf_write(const BtModelMesh *mesh, BtWritten *written)
{
    bt_model_mesh_warn_of_textures(mesh, written->warnings);
    BtBox box = bt_box_of_points(mesh->stitched->places, mesh->stitched->n_places);
    bool far_away = bt_vec3_length(bt_box_center(box)) > FAR_AWAY * bt_box_size(box);
    g_autoptr(GString) buffer = g_string_new(NULL);
    g_autoptr(GHashTable) material_numbers = g_hash_table_new(NULL, NULL);
    g_autofree guint32 *numbers = g_new0(guint32, mesh->stitched->n_stitches);
    Writer writer = {
        .mesh = mesh,
        .scale = bt_units_ratio(mesh->skin->scene->document->units, BT_UNITS_M),
        .origin = far_away ? bt_box_center(box) : bt_vec3(0, 0, 0),
        .buffer = buffer,
        .views = json_array(),
        .accessors = json_array(),
        .meshes = json_array(),
        .materials = json_array(),
        .nodes = json_array(),
        .roots = json_array(),
        .material_numbers = material_numbers,
        .numbers = numbers,
    };
    for (int i = 0; i < mesh->n_parts; i++)
        add_part(&writer, &mesh->parts[i]);

    g_autoptr(json_t) json =
        json_pack("{s{ss ss} si s[{so}] so so so so so s[{sI}]}", "asset", "version", "2.0", "generator",
                  "Batten", "scene", 0, "scenes", "nodes", writer.roots, "nodes", writer.nodes, "meshes",
                  writer.meshes, "materials", writer.materials, "accessors", writer.accessors, "bufferViews",
                  writer.views, "buffers", "byteLength", (json_int_t)buffer->len);
    written->bytes = pack(json, buffer);
}
