/* The one declaration of a parameter. Files, operation lines, forms and the manual are all made from it. */
#pragma once

#include "model/value.h"

/* No number is larger in size, so that products of several never overflow. */
#define BT_MAX_NUMBER 1e15

typedef enum {
    BT_ELEMENT_NUMBER,
    BT_ELEMENT_INTEGER,
    BT_ELEMENT_FLAG,
    BT_ELEMENT_VECTOR,   /* [x, y] or [x, y, z] */
    BT_ELEMENT_COLOR,    /* linear RGB; one number is a grey, and is kept so: see bt_record_vector() */
    BT_ELEMENT_WORD,     /* any text that is not empty */
    BT_ELEMENT_CHOICE,   /* a word, one of `choices` */
    BT_ELEMENT_OBJECT,   /* a word, the id of an object */
    BT_ELEMENT_MATERIAL, /* a word, the id of a material */
    BT_ELEMENT_PATH,     /* a word, the path of a file: see formats/paths.h */
    BT_ELEMENT_TRIM,     /* trimming loops, all held in BtValue.trim; its layout is a list */
} BtElement;

typedef enum {
    BT_LAYOUT_ONE,
    BT_LAYOUT_LIST,
    BT_LAYOUT_ROWS, /* lists of any lengths; a flat list is read as one row */
    BT_LAYOUT_GRID, /* lists of one length */
} BtLayout;

/* What the numbers mean: it gives the unit, and lets a form suggest a value that suits the view. */
typedef enum {
    BT_QUANTITY_PLAIN,
    BT_QUANTITY_LENGTH,    /* a distance or displacement, in model units */
    BT_QUANTITY_POSITION,  /* a place, in model units */
    BT_QUANTITY_DIRECTION, /* a vector that is not zero */
    BT_QUANTITY_ANGLE,     /* degrees */
} BtQuantity;

typedef enum {
    BT_PRESENCE_DEFAULTED, /* left out, it is `fallback`, or the first choice */
    BT_PRESENCE_REQUIRED,
    BT_PRESENCE_OPTIONAL, /* left out, it has no value; `help` says what happens then */
} BtPresence;

typedef enum {
    BT_RANGE_ANY,
    BT_RANGE_POSITIVE,
    BT_RANGE_NOT_NEGATIVE,
    BT_RANGE_BETWEEN, /* from `min` to `max`, both included */
} BtRange;

/* What a construction's BT_ELEMENT_OBJECT takes. It may then name a part or an edge: see model/inputs.h. */
typedef enum {
    BT_INPUT_NONE,
    BT_INPUT_CURVES,
    BT_INPUT_SURFACES,
    BT_INPUT_SPLINES, /* either */
} BtInput;

typedef struct {
    const char *word;
    const char *label; /* marked with N_() */
} BtChoice;

/* The index of the word, or −1. */
int bt_choices_find(const BtChoice *choices, const char *word);

/* For messages: these put commas between words. */
void bt_words_append(GString *words, const char *word);
char *bt_choices_list(const BtChoice *choices);

typedef struct {
    const char *name;
    const char *label, *help; /* marked with N_() */
    BtElement element;
    BtLayout layout;
    int length;   /* the number of elements of a list, or of rows; 0 for any */
    bool spreads; /* in text, one number stands for all of a vector or of a list of fixed length */
    BtQuantity quantity;
    BtPresence presence;
    double fallback[3]; /* of a required parameter: what a form starts with */
    BtRange range;
    double min, max;
    const BtChoice *choices; /* ends with a NULL word */
    BtInput input; /* a list takes from `min` to `max` shapes, 0 being no limit; if it spreads, one id may
                      stand alone */
    double
        slider[2]; /* the ends of a form's slider for it, within its range; left out, only a share gets one */
} BtParam;

/* Its parameters are those of `base`, then its own. */
typedef struct BtSchema {
    const struct BtSchema *base;
    const BtParam *params;
    int n_params;
} BtSchema;

#define BT_SCHEMA(base_schema, param_array) \
    { \
        (base_schema), (param_array), G_N_ELEMENTS(param_array) \
    }

int bt_schema_count(const BtSchema *schema);
const BtParam *bt_schema_param(const BtSchema *schema, int index);
/* NULL if there is none of that name. */
const BtParam *bt_schema_find(const BtSchema *schema, const char *name);

/* BtValue.width of the parameter's values: 0 for words, 3 for vectors and colours, otherwise 1. */
int bt_param_width(const BtParam *param);
/* The index of `word` among the choices, or −1. */
int bt_param_find_choice(const BtParam *param, const char *word);
/* How messages name one element: "radius", "weights[2]" or "points[1][3]". */
char *bt_param_place(const BtParam *param, int row, int column);

/* The default as a new value, or NULL unless the parameter is BT_PRESENCE_DEFAULTED. */
BtValue *bt_param_default(const BtParam *param);
/* Checks the layout, the range and the choice. The message names the parameter and the faulty element. */
bool bt_param_check(const BtParam *param, const BtValue *value, GError **error);
