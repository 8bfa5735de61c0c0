/* Helpers for the tests of every layer. In their JSON, single quotes stand for double quotes. */
#pragma once

#include "formats/formats.h"

/* Reads `json` as the file "test.batten". */
BtLoaded *bt_test_try_load(const char *json, GError **error);
/* These assert that the text is a valid model. */
BtLoaded *bt_test_load(const char *json);
BtScene *bt_test_scene(const char *json);
/* The scene that follows `scene` when one field of one object is set to `text`, as a person would type it. */
BtScene *bt_test_scene_with(const BtScene *scene, const char *id, const char *name, const char *text);

void bt_assert_near_at(const char *file, int line, const char *function, BtVec3 a, BtVec3 b,
                       double tolerance);
void bt_assert_message_at(const char *file, int line, const char *function, const GError *error,
                          const char *part);

/* bt_assert_near(a, b, tolerance): two points are at most `tolerance` apart. */
#define bt_assert_near(...) bt_assert_near_at(__FILE__, __LINE__, G_STRFUNC, __VA_ARGS__)
/* There is an error, and its message contains `part`. */
#define bt_assert_message(error, part) bt_assert_message_at(__FILE__, __LINE__, G_STRFUNC, error, part)
