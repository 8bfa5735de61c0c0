/* What one element of an SVG file says by itself. */
#pragma once

#include "formats/intake.h"

#include <libxml/tree.h>

static inline int bt_svg_line(const xmlNode *node)
{
    return (int)xmlGetLineNo(node);
}

static inline bool bt_svg_is(const xmlNode *node, const char *name)
{
    return g_str_equal(node->name, name);
}

/* In any namespace. NULL if it has none. */
char *bt_svg_attribute(const xmlNode *node, const char *name);
/* From its style, or else its attributes. */
char *bt_svg_property(const xmlNode *node, const char *name);
/* In pixels; `whole` is what 100% stands for. A fault is reported. */
double bt_svg_size(BtIntake *intake, const xmlNode *node, const char *name, double whole, double otherwise);
/* The curves of a path or a basic shape, in a viewport of this size; NULL for any other element. */
GPtrArray *bt_svg_shape(BtIntake *intake, const xmlNode *node, BtVec2 viewport);
