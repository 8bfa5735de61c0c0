/* Objects, and the table of their types. An object is an immutable, atomically counted recipe for shapes. */
#pragma once

#include "model/record.h"
#include "model/shape.h"

typedef struct BtObject BtObject;
typedef struct BtResult BtResult;

/* The results of the objects that a construction's own BT_ELEMENT_OBJECT parameters name, in order. They
 * are in world coordinates, or in those of the innermost group that holds the construction and all of them.
 */
typedef struct {
    const BtResult *const *results;
    int count;
} BtInputs;

typedef struct {
    const char *name;
    const char *label, *help; /* marked with N_() */
    const char *parts_help;   /* for scripts: the order of its parts, and how u and v run. May be NULL. */
    const char *icon;
    const char *example; /* an operation line that adds one */
    BtSchema schema;     /* its base is bt_object_schema, or bt_construction_schema */
    const char *handles; /* the parameter that holds the points a user drags, or NULL */
    bool plain;          /* a spline given by its control points, which transforms move directly */
    bool drawn;          /* a tool of its own adds it, so the Add menu does not */
    bool replaces_input; /* adding one hides the objects of its first parameter, and takes their material */
    /* Before it is built, it counts as this many times the control points of its first parameter's objects.
     */
    int least_growth;

    /* Checks what the schema cannot, such as the number of knots. May be NULL. */
    bool (*check)(const BtRecord *fields, GError **error);
    /* Appends BtShapes in the object's own coordinates. Pure. NULL for a type with no shape. */
    bool (*evaluate)(const BtRecord *fields, const BtInputs *inputs, GArray *shapes, GError **error);
    /* `after` holds the places, lengths and directions of `before` under `map`; this mends whatever else the
     * shape needs to follow. May be NULL. */
    void (*after_move)(const BtRecord *before, const BtAffine *map, BtRecord *after);
} BtObjectType;

struct BtObject {
    const BtObjectType *type;
    const BtRecord *fields;
    const char *id;
    /* Read from `fields` once, since every scene asks for them. */
    const char *material, *parent; /* may be NULL */
    bool hidden, locked;
    int n_inputs;
    const char *const *inputs; /* the ids in the type's own BT_ELEMENT_OBJECT parameters, in order */
    BtAffine transform;
    BtAffine frame; /* the identity unless it is a construction */
};

/* What every object has: id, material, hidden, locked, parent, transform, shell. */
extern const BtSchema bt_object_schema;

extern const BtObjectType bt_curve_type, bt_surface_type, bt_sphere_type, bt_plane_type, bt_group_type,
    bt_circle_type, bt_arc_type, bt_ellipse_type, bt_interpolate_type, bt_picture_type, bt_points_type;

/* Every type, ending with NULL. */
const BtObjectType *const *bt_object_types(void);
const BtObjectType *bt_object_type_find(const char *name);

/* Checks the fields, which must hold an id, and shares them. The message names the object. */
BtObject *bt_object_new(const BtObjectType *type, const BtRecord *fields, GError **error);
/* A copy with one field changed. Takes over `value`; NULL leaves the field out. */
BtObject *bt_object_with(const BtObject *object, const char *name, BtValue *value, GError **error);
BtObject *bt_object_ref(const BtObject *object);
void bt_object_unref(BtObject *object);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtObject, bt_object_unref)

/* Write a spline into the fields of a `curve` or `surface`, leaving out default knots and unit weights. */
void bt_fields_set_curve(BtRecord *fields, const BtCurve *curve);
void bt_fields_set_surface(BtRecord *fields, const BtSurface *surface);
/* Either, with a surface's trim. */
void bt_fields_set_shape(BtRecord *fields, const BtShape *shape);
