/* The model that a command works on. */
#pragma once

#include "output/convert.h"

typedef struct {
    BtScene *scene;
    BtViews views;
} BtModel;

void bt_model_clear(BtModel *model);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(BtModel, bt_model_clear)

/* Prints the file's warnings. */
bool bt_model_load(BtModel *model, const char *path, GError **error);
/* Fails if an object could not be built. `path` stands in the message. */
bool bt_model_check(const BtModel *model, const char *path, GError **error);
/* Both of those. */
bool bt_model_load_whole(BtModel *model, const char *path, GError **error);
/* Sets keys of `explain` and `analysis` from words such as "u=0.3". `settings` may be NULL. A bad one is bad
 * usage. */
bool bt_model_apply_settings(BtModel *model, GStrv settings, GError **error);
/* As bt_scene_flag_named(), but an unknown id is an error. */
bool bt_model_flag_named(const BtModel *model, GStrv ids, bool **flags, GError **error);
/* In the format of the ending, and prints what that loses. A `tolerance` of 0 stands for the default. */
bool bt_model_write(const BtModel *model, const char *path, const char *variant, double tolerance,
                    GError **error);
