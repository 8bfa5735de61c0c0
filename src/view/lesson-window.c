#include "view/lesson-window.h"

#include "view/mapping.h"

#define CLIPPED_SHARE 0.6

int bt_topic_window_key(BtTopic topic)
{
    return topic == BT_TOPIC_PIXELS     ? BT_EXPLAIN_PIXEL_WINDOW
           : topic == BT_TOPIC_CLIPPING ? BT_EXPLAIN_CLIP_WINDOW
                                        : -1;
}

BtWindow bt_lesson_window(const BtExplain *explain, BtTopic topic, const BtScene *scene, BtPlane plane)
{
    const double *sides = bt_explain_numbers(explain, bt_topic_window_key(topic));
    if (sides)
        return (BtWindow){sides[0], sides[1], sides[2], sides[3]};

    BtRect whole = bt_window_rect(bt_window_around(plane, bt_scene_bounds(scene)));
    BtVec2 size = bt_vec2_scale(bt_rect_size(whole), topic == BT_TOPIC_CLIPPING ? CLIPPED_SHARE : 1);
    double longer = MAX(size.x, size.y), exponent = floor(log10(longer / 30));
    BtRect rect =
        bt_rect_about(bt_rect_center(whole), bt_vec2(MAX(size.x, longer / 4), MAX(size.y, longer / 4)));
    return (BtWindow){bt_round_to_power(rect.min.x, exponent), bt_round_to_power(rect.min.y, exponent),
                      bt_round_to_power(rect.max.x, exponent), bt_round_to_power(rect.max.y, exponent)};
}

void bt_plane_outline(BtPlane plane, BtRect rect, BtVec3 corners[5])
{
    for (int i = 0; i < 5; i++)
        corners[i] = bt_plane_point(plane, bt_vec2(i == 1 || i == 2 ? rect.max.x : rect.min.x,
                                                   i == 2 || i == 3 ? rect.max.y : rect.min.y));
}
