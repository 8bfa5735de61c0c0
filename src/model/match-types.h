/* The constructions that join curves and surfaces smoothly. */
#pragma once

#include "model/object.h"

extern const BtObjectType bt_match_type, bt_match_curve_type, bt_blend_type, bt_blend_curve_type;

static inline bool bt_type_is_match(const BtObjectType *type)
{
    return type == &bt_match_type || type == &bt_match_curve_type;
}

/* Their first four parameters are a shape, its edge or end, another shape, and its edge or end. */
static inline bool bt_schema_joins_edges(const BtSchema *schema)
{
    return bt_schema_find(schema, "continuity");
}

/* `side` is 0 or 1. */
static inline const BtParam *bt_joint_input(const BtSchema *schema, int side)
{
    return &schema->params[side ? 2 : 0];
}

static inline BtEdge bt_joint_edge(const BtRecord *fields, int side)
{
    return BT_EDGE_U0 + bt_record_choice(fields, bt_joint_input(bt_record_schema(fields), side)[1].name);
}
