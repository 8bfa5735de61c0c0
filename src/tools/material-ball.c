#include "tools/material-ball.h"

#include "model/edit.h"

/* Takes over `place`. */
static void add_object(BtEdit *edit, const BtObjectType *type, const char *name, BtValue *place,
                       double radius)
{
    g_autoptr(BtRecord) fields = bt_record_new(&type->schema);
    bt_record_take(fields, "id", bt_value_new_word(name));
    bt_record_take(fields, "material", bt_value_new_word(name));
    bt_record_take(fields, radius > 0 ? "center" : "origin", place);
    if (radius > 0)
        bt_record_take(fields, "radius", bt_value_new_number(radius));
    else
        bt_record_take(fields, "normal", bt_value_new_vector(bt_vec3_axis(2)));
    g_autoptr(BtObject) object = bt_object_new(type, fields, NULL);
    bt_edit_add(edit, object);
}

BtScene *bt_material_ball_new(const BtRecord *material, double radius, BtCamera *camera)
{
    radius = CLAMP(radius, 1e-9, 1e12);
    g_autoptr(BtRecord) own = material ? bt_record_copy(material) : bt_record_new(&bt_material_schema);
    bt_record_take(own, "id", bt_value_new_word("ball"));
    /* So small a picture cannot tell the two apart, and a bump map needs no mesh. */
    if (bt_record_value(own, "displacement")) {
        bt_record_take(own, "bump", bt_value_ref(bt_record_value(own, "displacement")));
        bt_record_take(own, "bump-height", bt_value_new_number(bt_record_number(own, "displacement-height")));
        bt_record_take(own, "displacement", NULL);
    }
    /* Squares show how a mirror and glass bend light. */
    g_autoptr(BtRecord) floor = bt_record_new(&bt_material_schema);
    bt_record_take(floor, "id", bt_value_new_word("floor"));
    bt_record_take(floor, "pattern", bt_value_new_word("checker"));
    bt_record_take(floor, "pattern-color", bt_value_new_number(0.3));
    bt_record_take(floor, "texture-size", bt_value_new_number(0.8 * radius));

    g_autoptr(BtDocument) empty = bt_document_new();
    g_autoptr(BtEdit) edit = bt_edit_new(empty);
    bt_edit_put_material(edit, own);
    bt_edit_put_material(edit, floor);
    add_object(edit, &bt_sphere_type, "ball", bt_value_new_vector(bt_vec3(0, 0, radius)), radius);
    add_object(edit, &bt_plane_type, "floor", bt_value_new_vector(bt_vec3(0, 0, 0)), 0);
    g_autoptr(BtDocument) document = bt_edit_finish(edit, NULL);
    *camera = (BtCamera){bt_vec3_scale(bt_vec3(1.5, -4.2, 3.2), radius), {0, 0, radius}, {0, 0, 1}, 28};
    return bt_scene_new(document, NULL);
}
