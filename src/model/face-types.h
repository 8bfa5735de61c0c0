/* The constructions that close, mirror and cut surfaces, or take curves from them. */
#pragma once

#include "model/inputs.h"

extern const BtObjectType bt_cap_type, bt_face_type, bt_edge_type, bt_isocurve_type, bt_symmetry_type,
    bt_trim_type, bt_sections_type;

/* The parameter `of`, as one id or a list. */
#define BT_PARAM_OF(label_text, help_text, kind) \
    { \
        .name = "of", .label = (label_text), .help = (help_text), .element = BT_ELEMENT_OBJECT, \
        .layout = BT_LAYOUT_LIST, .spreads = true, .presence = BT_PRESENCE_REQUIRED, .input = (kind) \
    }

/* Ends and edges of these BtShapes that lie this close together meet. */
double bt_shapes_tolerance(const GArray *shapes);
/* The open boundaries of the surfaces among them: see bt_faces_rims(). Fails if there are none. */
GPtrArray *bt_shapes_rims(const GArray *shapes, double *deviation, GError **error);
/* See bt_flat_faces(). `deviation` is that of the loops. */
bool bt_shapes_add_flat(GArray *shapes, const GPtrArray *loops, double tolerance, double deviation,
                        GError **error);
/* Shares a curve that lies on a surface. Fails if it is only a point. */
bool bt_shapes_add_line(GArray *shapes, const BtCurve *curve, double deviation, GError **error);
