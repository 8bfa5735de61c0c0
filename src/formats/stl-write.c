/* Binary STL, in millimetres. */
#include "formats/binary.h"
#include "formats/codecs.h"
#include "geom/net.h"
#include "model/units.h"

#include <glib/gi18n-lib.h>

#define HEADER_SIZE 80
#define TRIANGLE_SIZE 50

/* Programs check the normal in floats from the first corner, and this one keeps a sliver's digits. */
static int widest_corner(const BtModelMesh *mesh, int triangle)
{
    BtVec3 corners[3];
    double facing[3];
    for (int k = 0; k < 3; k++)
        corners[k] = mesh->stitched->places[bt_model_mesh_corner(mesh, triangle, k)->place];
    for (int k = 0; k < 3; k++)
        facing[k] = bt_vec3_distance(corners[(k + 1) % 3], corners[(k + 2) % 3]);
    return bt_index_of_largest(facing, 3);
}

void bt_stl_write(const BtModelMesh *mesh, BtWritten *written)
{
    static const char header[HEADER_SIZE] = "Batten, binary STL, UNITS=mm";
    const BtStitched *stitched = mesh->stitched;
    double scale = bt_units_ratio(mesh->skin->scene->document->units, BT_UNITS_MM), rounding = 0;
    GString *out = g_string_sized_new(HEADER_SIZE + 4 + (gsize)stitched->n_triangles * TRIANGLE_SIZE);
    g_string_append_len(out, header, HEADER_SIZE);
    bt_append_uint32(out, stitched->n_triangles);
    for (int i = 0; i < stitched->n_triangles; i++) {
        BtVec3 corners[3];
        for (int k = 0, first = widest_corner(mesh, i); k < 3; k++) {
            guint32 place = bt_model_mesh_corner(mesh, i, (first + k) % 3)->place;
            BtVec3 exact = bt_vec3_scale(stitched->places[place], scale);
            corners[k] = bt_vec3_as_floats(exact);
            rounding = fmax(rounding, bt_vec3_distance(exact, corners[k]));
        }
        bt_append_floats(out, bt_vec3_unit(bt_vec3_cross(bt_vec3_sub(corners[1], corners[0]),
                                                         bt_vec3_sub(corners[2], corners[0]))));
        for (int k = 0; k < 3; k++)
            bt_append_floats(out, corners[k]);
        g_string_append_len(out, "\0", 2);
    }
    written->bytes = g_string_free_to_bytes(out);
    if (rounding > mesh->tolerance * scale / 2)
        g_ptr_array_add(written->warnings, g_strdup(_("STL keeps only 7 digits, too few for this tolerance. "
                                                      "Move the model nearer to the origin.")));
}
