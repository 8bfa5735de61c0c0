/* The settings of the Explain panel, which are the file's `explain` section. Like the panes' views, they are
 * saved with a document and are no part of it. */
#pragma once

#include "model/record.h"
#include "model/settings.h"

typedef enum {
    BT_TOPIC_NONE, /* the panel is closed */
    BT_TOPIC_SPLINES,
    BT_TOPIC_PIXELS,
    BT_TOPIC_CLIPPING,
    BT_TOPIC_VISIBILITY,
    BT_TOPIC_RAY,
} BtTopic;

typedef enum {
    BT_CLIPPER_COHEN_SUTHERLAND,
    BT_CLIPPER_MIDPOINT,
    BT_CLIPPER_LIANG_BARSKY,
    BT_CLIPPER_SUTHERLAND_HODGMAN,
} BtClipper;

typedef enum {
    BT_VISIBILITY_ZBUFFER,
    BT_VISIBILITY_PAINTER,
    BT_VISIBILITY_OPENGL,
} BtVisibility;

/* The parameters of bt_explain_schema. */
typedef enum {
    BT_EXPLAIN_TOPIC,
    BT_EXPLAIN_STEP,
    BT_EXPLAIN_U,
    BT_EXPLAIN_V,
    BT_EXPLAIN_CONSTRUCTION,
    BT_EXPLAIN_BASIS,
    BT_EXPLAIN_HULL,
    BT_EXPLAIN_KNOTS,
    BT_EXPLAIN_TANGENT,
    BT_EXPLAIN_CIRCLE,
    BT_EXPLAIN_LABELS,
    BT_EXPLAIN_PIXEL_WINDOW,
    BT_EXPLAIN_RESOLUTION,
    BT_EXPLAIN_RASTER,
    BT_EXPLAIN_ANTIALIAS,
    BT_EXPLAIN_FILL,
    BT_EXPLAIN_OUTLINES,
    BT_EXPLAIN_CLIP_WINDOW,
    BT_EXPLAIN_CLIPPER,
    BT_EXPLAIN_VISIBILITY,
    BT_EXPLAIN_AFFINE,
    BT_EXPLAIN_PIXEL,
    BT_EXPLAIN_PICTURE,
    BT_EXPLAIN_EYE,
    BT_EXPLAIN_TARGET,
    BT_EXPLAIN_UP,
    BT_EXPLAIN_FOV,
    BT_EXPLAIN_HEIGHT,
    BT_N_EXPLAIN_KEYS,
} BtExplainKey;

#define BT_MAX_RESOLUTION 512

typedef BtSettings BtExplain;

extern const BtSchema bt_explain_schema;

/* Checks the record, and leaves `explain` as it was if that is bad. */
bool bt_explain_read(BtExplain *explain, const BtRecord *record, GError **error);
static inline BtRecord *bt_explain_record(const BtExplain *explain)
{
    return bt_settings_record(explain, &bt_explain_schema);
}

/* NULL if it is left out. */
static inline const double *bt_explain_numbers(const BtExplain *explain, BtExplainKey key)
{
    return bt_settings_given(explain, (int)key);
}

/* A whole number, a flag or a choice's index; if left out, its default. */
static inline int bt_explain_get(const BtExplain *explain, BtExplainKey key)
{
    return (int)*bt_settings_get(explain, &bt_explain_schema, (int)key);
}

static inline void bt_explain_set_numbers(BtExplain *explain, BtExplainKey key, const double *numbers)
{
    bt_settings_set_numbers(explain, &bt_explain_schema, (int)key, numbers);
}

static inline void bt_explain_set(BtExplain *explain, BtExplainKey key, double number)
{
    bt_settings_set(explain, &bt_explain_schema, (int)key, number);
}

static inline BtTopic bt_explain_topic(const BtExplain *explain)
{
    return (BtTopic)bt_explain_get(explain, BT_EXPLAIN_TOPIC);
}
