#include "view/ray-view.h"

bool bt_ray_camera(const BtExplain *explain, BtCamera *camera)
{
    if (!bt_explain_numbers(explain, BT_EXPLAIN_EYE))
        return false;
    g_autoptr(BtRecord) record = bt_explain_record(explain);
    BtViews views = {0};
    bt_views_read_camera(&views, record, NULL);
    *camera = views.camera;
    return true;
}

void bt_ray_set_camera(BtExplain *explain, const BtCamera *camera)
{
    for (BtExplainKey key = BT_EXPLAIN_EYE; key <= BT_EXPLAIN_HEIGHT; key++)
        bt_explain_set_numbers(explain, key, NULL);
    g_autoptr(BtRecord) record = bt_explain_record(explain);
    if (camera)
        bt_camera_write(record, camera);
    bt_explain_read(explain, record, NULL);
}

BtProjection bt_ray_projection(const BtScene *scene, const BtViews *views)
{
    const double *size = bt_explain_numbers(&views->explain, BT_EXPLAIN_PICTURE);
    double width = size ? size[0] : scene->render.width, height = size ? size[1] : scene->render.height;
    BtCamera camera, usual = bt_camera_default();
    if (!bt_ray_camera(&views->explain, &camera))
        camera = views->has_camera ? views->camera : bt_camera_frame(&usual, scene, width / height);
    return bt_projection_new(&camera, width, height);
}

BtCamera bt_rendered_camera(const BtViews *views)
{
    BtCamera camera = views->camera;
    if (bt_explain_topic(&views->explain) == BT_TOPIC_RAY)
        bt_ray_camera(&views->explain, &camera);
    return camera;
}

BtViews bt_views_at_rest(const BtViews *views)
{
    BtViews rested = *views;
    rested.camera = bt_rendered_camera(views);
    if (bt_explain_topic(&views->explain) == BT_TOPIC_RAY)
        bt_ray_set_camera(&rested.explain, NULL);
    return rested;
}
