/* How much the viewport has to paint, judged without meshing anything. */
#pragma once

#include "tools/editor.h"

/* Whether meshing and painting it would keep the window waiting. */
bool bt_scene_is_heavy(const BtScene *scene);

/* As bt_depict_wires(), but where that would be too many for a moving picture, only the selection's wires and
 * an even share of the curves, or of a long curve's points. */
void bt_depict_draft_wires(const BtEditor *editor, const BtProjection *projection, BtDisplayList *list);
