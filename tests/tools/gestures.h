/* Works an editor as a user does, through one pane at a time. Places are world points, which stand for the
 * pixel at which they show. */
#pragma once

#include "support/support.h"
#include "tools/commands.h"
#include "tools/tool.h"

typedef struct {
    BtEditor *editor;
    BtPane pane;
    bool shift, control; /* held down */
    char *message;       /* the last one, or NULL */
} BtUser;

/* `objects` is the inside of a model's list of them. The canvas shows x and z from −10 to 10, and the camera
 * looks at the origin from the front, a little above and to the right. */
BtUser *bt_user_new(BtPane pane, const char *objects);
void bt_user_free(BtUser *user);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BtUser, bt_user_free)

/* Registers a test once for the canvas and once for the viewport. */
void bt_test_add_in_panes(const char *path, const char *objects, void (*test)(BtUser *user));

BtProjection bt_user_view(const BtUser *user);
BtPointer bt_user_pointer(const BtUser *user, BtVec3 place);

void bt_user_hover(BtUser *user, BtVec3 place);
void bt_user_press(BtUser *user, BtVec3 place);
void bt_user_release(BtUser *user, BtVec3 place);
void bt_user_click(BtUser *user, BtVec3 place);
void bt_user_double_click(BtUser *user, BtVec3 place);
void bt_user_drag(BtUser *user, BtVec3 from, BtVec3 to);
void bt_user_key(BtUser *user, BtKey key);
/* Picks an operation from its menu. */
void bt_user_start(BtUser *user, const char *operation);
/* Picks an object from the list. */
void bt_user_choose(BtUser *user, const char *id);

/* As the panes show it. */
BtVec3 bt_user_handle(const BtUser *user, const char *id, int point);
int bt_user_count_markers(const BtUser *user, BtStyle style);
bool bt_user_sees_preview(const BtUser *user);
/* Undoes everything, and returns the number of steps. */
int bt_user_undo_all(BtUser *user);
/* Such as "arch:0,2 ball". It lasts until the test ends. */
const char *bt_user_selection(const BtUser *user);

/* Gestures round what they place to the size of a pixel, which is about 0.05. */
#define bt_assert_handle(user, id, point, ...) \
    bt_assert_near(bt_user_handle(user, id, point), __VA_ARGS__, 0.02)
#define bt_assert_selection(user, text) g_assert_cmpstr(bt_user_selection(user), ==, text)

/* A parabola whose top is at (−5, 0, 4). */
#define BT_TEST_ARCH "{'id': 'arch', 'type': 'curve', 'degree': 2, 'points': [[-7,0,2], [-5,0,6], [-3,0,2]]}"
#define BT_TEST_BALL "{'id': 'ball', 'type': 'sphere', 'center': [5,0,4], 'radius': 2}"
/* Points 2 and 3 of `left` are points 0 and 1 of `right`, which has these further fields. */
#define BT_TEST_PATCHES(fields) \
    "{'id': 'left', 'type': 'surface', 'degree': [1,1], 'points': [[[-4,0,-6], [-4,0,-2]], [[0,0,-6], " \
    "[0,0,-2]]]}," \
    "{'id': 'right', 'type': 'surface', 'degree': [1,1], " fields \
    "'points': [[[0,0,-6], [0,0,-2]], [[4,0,-6], [4,0,-2]]]}"
#define BT_TEST_MODEL BT_TEST_ARCH "," BT_TEST_BALL "," BT_TEST_PATCHES("")
