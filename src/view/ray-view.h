/* The picture whose pixel is explained. It keeps its own camera, so that the viewport can look at the ray
 * from the side. */
#pragma once

#include "shade/projection.h"

/* False if the settings name none. */
bool bt_ray_camera(const BtExplain *explain, BtCamera *camera);
/* NULL leaves it out. */
void bt_ray_set_camera(BtExplain *explain, const BtCamera *camera);
BtProjection bt_ray_projection(const BtScene *scene, const BtViews *views);
/* The views without the viewport's turn aside, as they are saved and rendered. */
BtViews bt_views_at_rest(const BtViews *views);
/* What the render pane shows. */
BtCamera bt_rendered_camera(const BtViews *views);
