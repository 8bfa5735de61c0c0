/* The sections of an IGES file, and its entities' parameters. */
#pragma once

#include "formats/intake.h"

/* The kinds of entity that are read. */
enum {
    BT_IGES_ARC = 100,
    BT_IGES_COMPOSITE = 102,
    BT_IGES_CONIC = 104,
    BT_IGES_COPIOUS = 106,
    BT_IGES_PLANE = 108,
    BT_IGES_LINE = 110,
    BT_IGES_POWER_CURVE = 112,
    BT_IGES_POWER_SURFACE = 114,
    BT_IGES_POINT = 116,
    BT_IGES_RULED = 118,
    BT_IGES_REVOLVED = 120,
    BT_IGES_TABULATED = 122,
    BT_IGES_DIRECTION = 123,
    BT_IGES_MATRIX = 124,
    BT_IGES_SPLINE_CURVE = 126,
    BT_IGES_SPLINE_SURFACE = 128,
    BT_IGES_BOUNDARY = 141,
    BT_IGES_CURVE_ON_SURFACE = 142,
    BT_IGES_BOUNDED = 143,
    BT_IGES_TRIMMED = 144,
    BT_IGES_SOLID = 186,
    BT_IGES_PLANE_SURFACE = 190,
    BT_IGES_CYLINDER = 192,
    BT_IGES_CONE = 194,
    BT_IGES_SPHERE = 196,
    BT_IGES_TORUS = 198,
    BT_IGES_SUBFIGURE = 308,
    BT_IGES_COLOR = 314,
    BT_IGES_ASSOCIATION = 402,
    BT_IGES_PROPERTY = 406,
    BT_IGES_INSTANCE = 408,
    BT_IGES_VERTICES = 502,
    BT_IGES_EDGES = 504,
    BT_IGES_LOOP = 508,
    BT_IGES_FACE = 510,
    BT_IGES_SHELL = 514,
};

/* The form of a property that is a name. */
#define BT_IGES_NAME 15

typedef struct {
    int type, form, line; /* the file's line of its directory entry */
    int matrix, color;    /* as the directory gives them */
    bool is_blanked, is_dependent;
    int use;
    char label[9];
    int first_row, n_rows; /* of the parameter section */
    /* Filled in when first needed: */
    double *numbers; /* without the type; NAN for one that is left out, or is a string */
    int n_numbers;
    char *text; /* its first string */
    bool is_damaged;
    bool is_used;   /* by another */
    GArray *shapes; /* BtShape, once it has been read as a curve or a face */
} BtIgesEntity;

typedef struct {
    BtIntake *intake;
    char *text;
    GPtrArray *rows; /* of the parameter section */
    GArray *entities;
    char delimiter, terminator;
    double scale; /* into the intake's units */
} BtIges;

bool bt_iges_open(BtIges *file, BtIntake *intake, GBytes *bytes, GError **error);
void bt_iges_clear(BtIges *file);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtIges, bt_iges_clear)
/* NULL if the pointer leads to none. */
BtIgesEntity *bt_iges_entity(const BtIges *file, double pointer);

/* Reads an entity's parameters in order. Those that are left out are 0. */
typedef struct {
    const BtIges *file;
    const BtIgesEntity *entity;
    int next;
    bool failed; /* the entity is damaged, or a count does not suit it */
} BtIgesCursor;

BtIgesCursor bt_iges_cursor(const BtIges *file, BtIgesEntity *entity);
double bt_iges_number(BtIgesCursor *cursor);
int bt_iges_integer(BtIgesCursor *cursor);
BtVec3 bt_iges_point(BtIgesCursor *cursor);
/* Whether this many parameters are left. If not, the cursor has failed. */
bool bt_iges_has(BtIgesCursor *cursor, double count);
/* Of things that take at least `each` parameters; 0 if they are not there. */
int bt_iges_count(BtIgesCursor *cursor, int each);
/* Appends to an array of double. */
void bt_iges_numbers(BtIgesCursor *cursor, int count, GArray *numbers);
/* The entity that the next parameter points to, now marked as used; or NULL. */
BtIgesEntity *bt_iges_part(BtIgesCursor *cursor);
/* Fails if the cursor has, or if `is_whole` is false. */
bool bt_iges_check(const BtIgesCursor *cursor, bool is_whole, GError **error);
/* From the entity's own coordinates, and then through `outer`, which may be NULL. */
BtAffine bt_iges_map(const BtIges *file, const BtIgesEntity *entity, const BtAffine *outer);
