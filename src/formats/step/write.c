/* STEP AP214: one product, whose shape holds solids, open shells and curves. */
#include "formats/codecs.h"
#include "formats/step/instances.h"
#include "model/skin.h"
#include "model/units.h"

static int write_length_unit(BtStepFile *file)
{
    BtUnits units = file->cargo->scene->document->units;
    int metric = bt_step_add(file, "(LENGTH_UNIT() NAMED_UNIT(*) SI_UNIT(%s,.METRE.))",
                             units == BT_UNITS_M    ? "$"
                             : units == BT_UNITS_CM ? ".CENTI."
                                                    : ".MILLI.");
    if (units != BT_UNITS_IN && units != BT_UNITS_FT)
        return metric;
    int measure = bt_step_add(file, "LENGTH_MEASURE_WITH_UNIT(LENGTH_MEASURE(%s),#%d)",
                              bt_real_text(bt_units_ratio(units, BT_UNITS_MM)).text, metric);
    int exponents = bt_step_add(file, "DIMENSIONAL_EXPONENTS(1.,0.,0.,0.,0.,0.,0.)");
    return bt_step_add(file, "(CONVERSION_BASED_UNIT('%s',#%d) LENGTH_UNIT() NAMED_UNIT(#%d))",
                       units == BT_UNITS_IN ? "INCH" : "FOOT", measure, exponents);
}

static int write_context(BtStepFile *file)
{
    int length = write_length_unit(file),
        angle = bt_step_add(file, "(NAMED_UNIT(*) PLANE_ANGLE_UNIT() SI_UNIT($,.RADIAN.))");
    int solid_angle = bt_step_add(file, "(NAMED_UNIT(*) SI_UNIT($,.STERADIAN.) SOLID_ANGLE_UNIT())");
    int uncertainty = bt_step_add(
        file, "UNCERTAINTY_MEASURE_WITH_UNIT(LENGTH_MEASURE(%s),#%d,'distance_accuracy_value','')",
        bt_real_text(bt_joining_tolerance(file->cargo->hull)).text, length);
    return bt_step_add(file,
                       "(GEOMETRIC_REPRESENTATION_CONTEXT(3) GLOBAL_UNCERTAINTY_ASSIGNED_CONTEXT((#%d))\n  "
                       "GLOBAL_UNIT_ASSIGNED_CONTEXT((#%d,#%d,#%d)) REPRESENTATION_CONTEXT('',''))",
                       uncertainty, length, angle, solid_angle);
}

/* Returns its shape's representation. */
static int write_product(BtStepFile *file, const char *name, int context)
{
    int application =
        bt_step_add(file, "APPLICATION_CONTEXT('core data for automotive mechanical design processes')");
    bt_step_add(file,
                "APPLICATION_PROTOCOL_DEFINITION('international standard','automotive_design',2000,#%d)",
                application);
    int product = bt_step_add(file, "PRODUCT(%s,%s,'',(#%d))", name, name,
                              bt_step_add(file, "PRODUCT_CONTEXT('',#%d,'mechanical')", application));
    bt_step_add(file, "PRODUCT_RELATED_PRODUCT_CATEGORY('part',$,(#%d))", product);
    int formation = bt_step_add(file, "PRODUCT_DEFINITION_FORMATION('','',#%d)", product),
        stage = bt_step_add(file, "PRODUCT_DEFINITION_CONTEXT('part definition',#%d,'design')", application);
    int shape = bt_step_add(file, "PRODUCT_DEFINITION_SHAPE('','',#%d)",
                            bt_step_add(file, "PRODUCT_DEFINITION('design','',#%d,#%d)", formation, stage));
    int placement =
        bt_step_add(file, "AXIS2_PLACEMENT_3D('',#%d,$,$)", bt_step_point(file, bt_vec3(0, 0, 0)));
    int representation = bt_step_add(file, "SHAPE_REPRESENTATION(%s,(#%d),#%d)", name, placement, context);
    bt_step_add(file, "SHAPE_DEFINITION_REPRESENTATION(#%d,#%d)", shape, representation);
    return representation;
}

/* With a `whole`, it becomes a part of that. */
static void represent(BtStepFile *file, const char *type, const GArray *items, int context, int whole)
{
    g_autofree char *list = bt_step_list(items);
    int part = items->len > 0 ? bt_step_add(file, "%s('',%s,#%d)", type, list, context) : 0;
    if (part && whole)
        bt_step_add(file, "SHAPE_REPRESENTATION_RELATIONSHIP('','',#%d,#%d)", whole, part);
}

static void write_curves(BtStepFile *file, GArray *sets)
{
    g_autoptr(GArray) curves = g_array_new(FALSE, FALSE, sizeof(int));
    for (guint i = 0; i < file->cargo->parcels->len; i++) {
        const BtParcel *parcel = bt_cargo_parcel(file->cargo, i);
        if (parcel->shape.curve)
            g_array_append_vals(curves, &(int){bt_step_curve(file, parcel->name, parcel->shape.curve)}, 1);
    }
    g_autofree char *list = bt_step_list(curves);
    if (curves->len > 0)
        g_array_append_vals(sets, &(int){bt_step_add(file, "GEOMETRIC_CURVE_SET('',%s)", list)}, 1);
}

GBytes *bt_step_write(const BtCargo *cargo, G_GNUC_UNUSED GError **error)
{
    g_autoptr(GHashTable) styles = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) styled = g_array_new(FALSE, FALSE, sizeof(int)),
                      solids = g_array_new(FALSE, FALSE, sizeof(int)),
                      shells = g_array_new(FALSE, FALSE, sizeof(int)),
                      sets = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *date = g_date_time_format(now, "%Y-%m-%dT%H:%M:%SZ"),
                    *name = bt_step_string(cargo->stem);
    BtStepFile file = {cargo, g_string_new(NULL), 0, styles, styled};
    g_string_printf(file.out,
                    "ISO-10303-21;\nHEADER;\nFILE_DESCRIPTION((''),'2;1');\nFILE_NAME(%s,'%s',(''),(''),'"
                    "Batten','Batten','');\n"
                    "FILE_SCHEMA(('AUTOMOTIVE_DESIGN { 1 0 10303 214 1 1 1 1 }'));\nENDSEC;\nDATA;\n",
                    name, date);
    int context = write_context(&file), whole = write_product(&file, name, context);
    bt_step_shells(&file, solids, shells);
    write_curves(&file, sets);
    represent(&file, "ADVANCED_BREP_SHAPE_REPRESENTATION", solids, context, whole);
    represent(&file, "MANIFOLD_SURFACE_SHAPE_REPRESENTATION", shells, context, whole);
    represent(&file, "GEOMETRICALLY_BOUNDED_WIREFRAME_SHAPE_REPRESENTATION", sets, context, whole);
    represent(&file, "MECHANICAL_DESIGN_GEOMETRIC_PRESENTATION_REPRESENTATION", styled, context, 0);
    return g_string_free_to_bytes(g_string_append(file.out, "ENDSEC;\nEND-ISO-10303-21;\n"));
}
