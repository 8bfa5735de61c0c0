/* The file's `viewport` section. */
#include "model/views.h"

#include <glib/gi18n-lib.h>

/* By BtChannel. */
static const BtChoice pass_choices[] = {{"color", N_("Colour")},
                                        {"depth", N_("Depth")},
                                        {"normal", N_("Normals")},
                                        {"zebra", N_("Zebra")},
                                        {"gaussian", N_("Gaussian Curvature")},
                                        {"mean", N_("Mean Curvature")},
                                        {"draft", N_("Draft Angle")},
                                        {NULL}};

/* By BtShading. */
static const BtChoice shading_choices[] = {
    {"phong", N_("Phong")}, {"gouraud", N_("Gouraud")}, {"flat", N_("Flat")}, {NULL}};

static const BtChoice normal_choices[] = {{"exact", N_("Exact")}, {"averaged", N_("Face-Averaged")}, {NULL}};

static const BtParam params[] = {
    {"pass", N_("Show"),
     N_("The lit colours, the distance from the camera, the normals in world axes, zebra stripes or a colour "
        "map."),
     BT_ELEMENT_CHOICE, .choices = pass_choices},
    {"shading", N_("Shading"),
     N_("Whether light is worked out at each pixel, at each vertex or once a triangle."), BT_ELEMENT_CHOICE,
     .choices = shading_choices},
    {"normals", N_("Normals"), N_("The surface’s own, or the mean of those of the triangles round a vertex."),
     BT_ELEMENT_CHOICE, .choices = normal_choices},
    {"mesh-density", N_("Mesh Density"),
     N_("The cells along each side of a knot span. Left out, the mesh is as fine as the view needs."),
     BT_ELEMENT_INTEGER, .presence = BT_PRESENCE_OPTIONAL, .range = BT_RANGE_BETWEEN, .min = 1,
     .max = BT_MAX_MESH_DENSITY, .slider = {1, 16}},
    {"wireframe", N_("Wireframe"), N_("Draws the triangles’ edges over them."), BT_ELEMENT_FLAG},
    {"frame", N_("Export Frame"), N_("Shows just what an exported picture will hold."), BT_ELEMENT_FLAG},
};

const BtSchema bt_viewport_schema = BT_SCHEMA(NULL, params);

void bt_views_read_viewport(BtViews *views, const BtRecord *viewport)
{
    views->display = (BtDisplay){
        .channel = (BtChannel)bt_record_choice(viewport, "pass"),
        .shading = (BtShading)bt_record_choice(viewport, "shading"),
        .density = bt_record_integer(viewport, "mesh-density"),
        .averaged = bt_record_choice(viewport, "normals") != 0,
        .wireframe = bt_record_flag(viewport, "wireframe"),
    };
    views->shows_frame = bt_record_flag(viewport, "frame");
}

static void put(BtRecord *record, const char *name, int number)
{
    const BtChoice *choices = bt_schema_find(&bt_viewport_schema, name)->choices;
    if (number != 0)
        bt_record_take(record, name,
                       choices ? bt_value_new_word(choices[number].word) : bt_value_new_number(number));
}

BtRecord *bt_views_viewport_record(const BtViews *views)
{
    BtRecord *record = bt_record_new(&bt_viewport_schema);
    put(record, "pass", (int)views->display.channel);
    put(record, "shading", (int)views->display.shading);
    put(record, "normals", views->display.averaged);
    put(record, "mesh-density", views->display.density);
    put(record, "wireframe", views->display.wireframe);
    put(record, "frame", views->shows_frame);
    return record;
}
