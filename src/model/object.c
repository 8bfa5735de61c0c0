#include "model/object.h"

#include "geom/error.h"
#include "model/face-types.h"
#include "model/match-types.h"
#include "model/picture.h"
#include "model/primitive-types.h"
#include "model/solid-types.h"
#include "model/swept-types.h"

#include <glib/gi18n-lib.h>

static const BtParam object_params[] = {
    {"id", N_("Name"),
     N_("The object’s name, which no other object has. An operation makes one up if it is left out."),
     BT_ELEMENT_WORD, .presence = BT_PRESENCE_OPTIONAL},
    {"material", N_("Material"), N_("The name of its material. Left out, it is matt grey."),
     BT_ELEMENT_MATERIAL, .presence = BT_PRESENCE_OPTIONAL},
    {"hidden", N_("Hidden"), N_("A hidden object is not drawn, measured or exported."), BT_ELEMENT_FLAG},
    {"locked", N_("Locked"), N_("A locked object cannot be picked or dragged."), BT_ELEMENT_FLAG},
    {"parent", N_("Group"), N_("The group that moves, hides and locks it. Left out, it is in none."),
     BT_ELEMENT_OBJECT, .presence = BT_PRESENCE_OPTIONAL},
    {"transform", N_("Transform"),
     N_("A 3×4 matrix, row by row, from its own coordinates to its group’s. Left out, they are the same."),
     BT_ELEMENT_NUMBER, BT_LAYOUT_LIST, .length = 12, .presence = BT_PRESENCE_OPTIONAL},
    {"shell", N_("Shell"),
     N_("Surfaces weld only with surfaces of the same shell. Those that name none form one shell."),
     BT_ELEMENT_WORD, .presence = BT_PRESENCE_OPTIONAL},
};

const BtSchema bt_object_schema = BT_SCHEMA(NULL, object_params);

const BtObjectType *const *bt_object_types(void)
{
    static const BtObjectType *const types[] = {
        &bt_curve_type,          &bt_surface_type,     &bt_sphere_type,       &bt_box_type,
        &bt_cylinder_type,       &bt_cone_type,        &bt_torus_type,        &bt_plane_type,
        &bt_picture_type,        &bt_group_type,       &bt_circle_type,       &bt_arc_type,
        &bt_ellipse_type,        &bt_interpolate_type, &bt_grid_surface_type, &bt_extrude_type,
        &bt_revolve_type,        &bt_loft_type,        &bt_sweep_type,        &bt_birail_type,
        &bt_coons_type,          &bt_cap_type,         &bt_face_type,         &bt_thicken_type,
        &bt_offset_surface_type, &bt_symmetry_type,    &bt_trim_type,         &bt_edge_type,
        &bt_isocurve_type,       &bt_sections_type,    &bt_match_type,        &bt_match_curve_type,
        &bt_blend_type,          &bt_blend_curve_type, &bt_points_type,       NULL,
    };
    return types;
}

const BtObjectType *bt_object_type_find(const char *name)
{
    for (const BtObjectType *const *type = bt_object_types(); *type; type++)
        if (g_str_equal((*type)->name, name))
            return *type;
    return NULL;
}

static bool check_fields(const BtObjectType *type, const BtRecord *fields, GError **error)
{
    const BtValue *id = bt_record_value(fields, "id");
    if (!id)
        return bt_fail(error, _("“%s” is missing"), "id");
    if (!bt_param_check(bt_schema_find(&bt_object_schema, "id"), id, error))
        return false;

    if (bt_record_check(fields, error) && (!type->check || type->check(fields, error)))
        return true;
    g_prefix_error(error, _("object “%s”: "), id->words[0]);
    return false;
}

static void list_inputs(BtObject *object)
{
    const BtSchema *own = &object->type->schema;
    const char **inputs = NULL;
    for (int i = 0; i < own->n_params; i++) {
        if (own->params[i].element != BT_ELEMENT_OBJECT)
            continue;
        const BtValue *ids = bt_record_value(object->fields, own->params[i].name);
        if (!ids)
            continue;
        inputs = g_renew(const char *, inputs, object->n_inputs + ids->count);
        for (int k = 0; k < ids->count; k++)
            inputs[object->n_inputs++] = ids->words[k];
    }
    object->inputs = inputs;
}

BtObject *bt_object_new(const BtObjectType *type, const BtRecord *fields, GError **error)
{
    if (!check_fields(type, fields, error))
        return NULL;

    BtObject *object = g_atomic_rc_box_new(BtObject);
    *object = (BtObject){
        .type = type,
        .fields = bt_record_ref(fields),
        .id = bt_record_word(fields, "id"),
        .material = bt_record_word(fields, "material"),
        .parent = bt_record_word(fields, "parent"),
        .hidden = bt_record_flag(fields, "hidden"),
        .locked = bt_record_flag(fields, "locked"),
        .transform = bt_record_affine(fields, "transform"),
        .frame =
            bt_schema_find(&type->schema, "frame") ? bt_record_affine(fields, "frame") : bt_affine_identity(),
    };
    list_inputs(object);
    return object;
}

BtObject *bt_object_with(const BtObject *object, const char *name, BtValue *value, GError **error)
{
    g_autoptr(BtRecord) fields = bt_record_copy(object->fields);
    bt_record_take(fields, name, value);
    return bt_object_new(object->type, fields, error);
}

BtObject *bt_object_ref(const BtObject *object)
{
    return g_atomic_rc_box_acquire((BtObject *)object);
}

static void object_clear(BtObject *object)
{
    g_free((char **)object->inputs);
    bt_record_unref((BtRecord *)object->fields);
}

void bt_object_unref(BtObject *object)
{
    g_atomic_rc_box_release_full(object, (GDestroyNotify)object_clear);
}
