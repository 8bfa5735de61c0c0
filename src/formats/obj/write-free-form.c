#include "formats/codecs.h"
#include "formats/obj/words.h"
#include "geom/net.h"

#define WORDS_A_LINE 16

typedef struct {
    GString *out;
    int n_vertices[2], n_paths; /* in space and in (u, v) */
} Writer;

static void put_word(const Writer *writer, int index, const char *word)
{
    g_string_append_printf(writer->out, "%s%s", index > 0 && index % WORDS_A_LINE == 0 ? " \\\n  " : " ",
                           word);
}

/* A periodic net repeats its first points. `range` comes before the indices. */
static void write_net(Writer *writer, const BtSurface *net, const char *keyword)
{
    bool in_domain = g_str_equal(keyword, "curv2");
    int n_directions = bt_net_is_strip(net) ? 1 : 2, first = writer->n_vertices[in_domain] + 1;
    for (int i = 0; i < bt_surface_n_points(net); i++) {
        g_string_append(writer->out, in_domain ? "vp" : "v");
        for (int axis = 0; axis < 3 - in_domain; axis++)
            put_word(writer, 0, bt_number_text(bt_vec3_get(net->points[i], axis) + 0.0).text);
        if (net->weights)
            put_word(writer, 0, bt_number_text(net->weights[i]).text);
        g_string_append_c(writer->out, '\n');
    }
    writer->n_vertices[in_domain] += bt_surface_n_points(net);

    g_string_append_printf(writer->out, "cstype %sbspline\ndeg", net->weights ? "rat " : "");
    for (int d = 0; d < n_directions; d++)
        g_string_append_printf(writer->out, " %d", net->basis[d].degree);
    g_string_append_printf(writer->out, "\n%s", keyword);
    for (int end = 0; end < 2 * n_directions && !in_domain; end++)
        put_word(writer, 0,
                 bt_number_text(bt_interval_at(bt_basis_domain(&net->basis[end / 2]), end % 2)).text);
    int along = bt_basis_n_functions(&net->basis[BT_U]);
    for (int k = 0; k < along * bt_basis_n_functions(&net->basis[BT_V]); k++)
        put_word(writer, k,
                 bt_number_text(first + bt_net_index(net->basis, BT_U, k % along, k / along)).text);
    for (int d = 0; d < n_directions; d++) {
        g_string_append_printf(writer->out, "\nparm %c", "uv"[d]);
        for (int i = 0; i < bt_basis_n_knots(&net->basis[d]); i++)
            put_word(writer, i, bt_number_text(net->basis[d].knots[i]).text);
    }
    g_string_append_c(writer->out, '\n');
}

static void write_curve(Writer *writer, const BtCurve *curve, const char *keyword)
{
    BtSurface strip = bt_curve_as_strip(curve);
    write_net(writer, &strip, keyword);
    g_string_append(writer->out, "end\n");
}

static void write_face(Writer *writer, const BtFace *face)
{
    g_autoptr(GPtrArray) regions = face->trim ? bt_face_regions(face) : g_ptr_array_new();
    g_autoptr(GString) loops = g_string_new(NULL);
    for (guint r = 0; r < regions->len; r++) {
        const GPtrArray *region = regions->pdata[r];
        for (guint i = 0; i < region->len; i++) {
            const GPtrArray *loop = region->pdata[i];
            g_string_append(loops, i == 0 ? "trim" : "hole");
            for (guint k = 0; k < loop->len; k++) {
                const BtCurve *path = loop->pdata[k];
                BtInterval domain = bt_basis_domain(&path->basis);
                write_curve(writer, path, "curv2");
                g_string_append_printf(loops, "%s %s %s %d", k > 0 ? " \\\n " : "",
                                       bt_number_text(domain.min).text, bt_number_text(domain.max).text,
                                       ++writer->n_paths);
            }
            g_string_append_c(loops, '\n');
        }
    }
    write_net(writer, face->surface, "surf");
    g_string_append_printf(writer->out, "%send\n", loops->str);
}

GBytes *bt_obj_write_free_form(const BtCargo *cargo, G_GNUC_UNUSED GError **error)
{
    Writer writer = {g_string_new(NULL)};
    g_autoptr(GHashTable) words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_string_append_printf(writer.out, BT_OBJ_UNITS_MARK "%s; z is up\n",
                           bt_units_choices[cargo->scene->document->units].word);
    for (guint i = 0; i < cargo->parcels->len; i++) {
        const BtParcel *parcel = bt_cargo_parcel(cargo, i);
        g_string_append_printf(writer.out, "\ng %s\n", bt_obj_claim_word(words, parcel->name));
        if (parcel->shape.curve)
            write_curve(&writer, parcel->shape.curve, "curv");
        else
            write_face(&writer, (BtFace[]){bt_shape_face(&parcel->shape)});
    }
    return g_string_free_to_bytes(writer.out);
}
