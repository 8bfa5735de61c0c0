/* The tool that stands for a knot strip. Private to tools/knot-strip.c. */
#pragma once

#include "tools/knot-strip.h"

/* Takes over from the select tool, unless that is busy. True if it is now the tool. */
bool bt_knot_tool_take_up(BtKnotStrip *strip);
/* Hands back to the select tool, if it had taken over. */
void bt_knot_tool_put_down(BtKnotStrip *strip);

/* The selected spline in this scene of the editor's, or NULL. */
const BtResult *bt_knot_strip_result(const BtKnotStrip *strip, const BtScene *scene);
void bt_knot_strip_cancel(BtKnotStrip *strip);
