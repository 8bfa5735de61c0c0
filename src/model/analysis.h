/* What is shown of a shape's quality: the file's `analysis` section. Like the views, it is no part of the
 * document. */
#pragma once

#include "model/settings.h"

/* The parameters of bt_analysis_schema. */
typedef enum {
    BT_ANALYSIS_STRIPES,
    BT_ANALYSIS_STRIPE_ANGLE,
    BT_ANALYSIS_RANGE,
    BT_ANALYSIS_PULL,
    BT_ANALYSIS_COMBS,
    BT_ANALYSIS_COMB_SCALE,
    BT_ANALYSIS_COMB_LINES,
    BT_ANALYSIS_SEAMS,
    BT_ANALYSIS_DEVIATION,
    BT_ANALYSIS_WATERLINE,
    BT_N_ANALYSIS_KEYS,
} BtAnalysisKey;

typedef enum {
    BT_DEVIATION_NONE,
    BT_DEVIATION_POINTS,
    BT_DEVIATION_EARLIER,
} BtDeviation;

extern const BtSchema bt_analysis_schema;

/* If it is left out, its default. */
static inline double bt_analysis_get(const BtSettings *analysis, BtAnalysisKey key)
{
    return *bt_settings_get(analysis, &bt_analysis_schema, (int)key);
}

static inline void bt_analysis_set(BtSettings *analysis, BtAnalysisKey key, double number)
{
    bt_settings_set(analysis, &bt_analysis_schema, (int)key, number);
}

/* Whether it asks for any lines over the model. */
static inline bool bt_analysis_has_overlays(const BtSettings *analysis)
{
    return bt_analysis_get(analysis, BT_ANALYSIS_COMBS) != 0 ||
           bt_analysis_get(analysis, BT_ANALYSIS_SEAMS) != 0 ||
           bt_analysis_get(analysis, BT_ANALYSIS_DEVIATION) != 0 ||
           bt_settings_given(analysis, BT_ANALYSIS_WATERLINE);
}
