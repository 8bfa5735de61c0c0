/* A group of the window's commands, declared beside the actions that carry them out. */
#pragma once

#include "app/command-table.h"
#include "app/window.h"

typedef struct {
    const BtCommand *commands; /* their texts marked with N_() */
    int n_commands;
    const GActionEntry *actions; /* enabled while a document is on show */
    int n_actions;
    void (*init)(BtMainWindow *self);   /* may be NULL */
    void (*update)(BtMainWindow *self); /* sets the actions' states after a change; may be NULL */
} BtFeature;

#define BT_FEATURE(command_array, action_array) \
    .commands = (command_array), .n_commands = G_N_ELEMENTS(command_array), .actions = (action_array), \
    .n_actions = G_N_ELEMENTS(action_array)

extern const BtFeature bt_general_feature, bt_edit_feature, bt_aids_feature, bt_transform_feature,
    bt_view_feature, bt_picture_feature, bt_construction_feature, bt_net_feature, bt_exchange_feature,
    bt_look_feature, bt_explain_feature, bt_analysis_feature, bt_stepping_feature, bt_preferences_feature;

/* In menu order, ending with NULL. */
const BtFeature *const *bt_features(void);
