#include "image/image-file.h"
#include "support/scratch.h"
#include "tools/gestures.h"
#include "tools/picture-commands.h"

static char *write_image(int width, int height)
{
    char *path = g_build_filename(bt_test_scratch_folder(), "sketch.png", NULL);
    g_autoptr(BtImage) image = bt_image_new(width, height);
    g_assert_true(bt_image_write(image, path, NULL, NULL));
    return path;
}

static BtPictureFrame frame_of(const BtUser *user)
{
    BtPictureFrame frame;
    g_assert_true(bt_picture_frame(bt_scene_find(user->editor->committed, "picture")->result, &frame));
    return frame;
}

static void add_picture(BtUser *user)
{
    g_autofree char *path = write_image(30, 60);
    BtProjection canvas = bt_editor_projection(user->editor, BT_PANE_CANVAS, bt_vec2(400, 400));
    g_assert_true(bt_editor_add_picture(user->editor, path, &canvas, NULL));
}

static void type_line(BtUser *user, const char *text)
{
    for (; *text; text++)
        g_assert_true(bt_editor_type(user->editor, *text));
    bt_user_key(user, BT_KEY_ENTER);
}

static void test_add_and_scale(BtUser *user)
{
    add_picture(user);
    BtPictureFrame before = frame_of(user);
    bt_assert_near(before.up, bt_vec3(0, 0, 2 * before.across.x), 1e-12);
    g_assert_cmpfloat_with_epsilon(before.up.z, 17.2, 0.1);

    g_autoptr(BtValue) yes = bt_value_new_number(1);
    bt_editor_set_tool_option(user->editor, "to-origin", yes);
    BtPointer top = bt_user_pointer(user, bt_vec3(1, 0, 3));
    bt_user_click(user, bt_vec3(1, 0, -5));
    bt_user_click(user, bt_vec3(1, 0, 3));
    type_line(user, "8cm");

    BtPictureFrame after = frame_of(user);
    bt_assert_near(after.across, bt_vec3_scale(before.across, 10), 0.2);
    bt_assert_near(after.origin, bt_vec3_scale(bt_vec3_sub(before.origin, bt_vec3(1, 0, -5)), 10), 0.5);
    g_assert_cmpfloat(bt_vec2_distance(bt_user_pointer(user, bt_vec3(0, 0, 80)).pixel, top.pixel), <, 1);
    g_assert_true(user->editor->tool->class == &bt_select_tool);
    g_assert_cmpint(bt_user_undo_all(user), ==, 2);
}

static void test_bad_distance(BtUser *user)
{
    add_picture(user);
    bt_user_click(user, bt_vec3(1, 0, -5));
    bt_user_click(user, bt_vec3(1, 0, 3));
    type_line(user, "0");
    g_assert_nonnull(strstr(user->message, "greater than 0"));
    bt_user_key(user, BT_KEY_ESCAPE);
    g_assert_cmpint(bt_user_undo_all(user), ==, 1);
}

static void test_curve_to_size(BtUser *user)
{
    bt_user_choose(user, "arch");
    bt_editor_scale_by_two_points(user->editor);
    bt_user_click(user, bt_vec3(-7.1, 0, 2));
    bt_user_click(user, bt_vec3(-3.1, 0, 2));
    type_line(user, "10");
    bt_assert_near(bt_user_handle(user, "arch", 2), bt_vec3(3, 0, 2), 1e-12);
}

static void test_replace_and_refuse(BtUser *user)
{
    add_picture(user);
    bt_user_key(user, BT_KEY_ESCAPE);
    g_autofree char *wide = write_image(40, 10);
    g_assert_true(bt_editor_replace_picture(user->editor, wide, NULL));
    g_assert_cmpfloat_with_epsilon(frame_of(user).up.z, frame_of(user).across.x / 4, 1e-12);

    g_autofree char *text = g_build_filename(bt_test_scratch_folder(), "notes.png", NULL);
    g_assert_true(g_file_set_contents(text, "no picture", -1, NULL));
    g_autoptr(GError) error = NULL;
    g_assert_false(bt_editor_replace_picture(user->editor, text, &error));
    bt_assert_message(error, "notes.png: this is no picture");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    bt_test_add_in_panes("/picture/add-and-scale", "", test_add_and_scale);
    bt_test_add_in_panes("/picture/bad-distance", "", test_bad_distance);
    bt_test_add_in_panes("/picture/curve-to-size", BT_TEST_ARCH, test_curve_to_size);
    bt_test_add_in_panes("/picture/replace-and-refuse", "", test_replace_and_refuse);
    return g_test_run();
}
