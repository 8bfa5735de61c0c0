/* The mapping view: a window over the model beside a viewport on a page, from which drawings are exported.
 * It is not modal, and follows the editor. */
#pragma once

#include "app/panel.h"

#define BT_TYPE_MAPPING_WINDOW (bt_mapping_window_get_type())
G_DECLARE_FINAL_TYPE(BtMappingWindow, bt_mapping_window, BT, MAPPING_WINDOW, AdwWindow)

/* It goes with its parent, which owns the editor. */
BtMappingWindow *bt_mapping_window_new(GtkWindow *parent, BtEditor *editor, const BtView *view);
/* Takes up `view` unless it did so last time. `folder`, which may be NULL, and `stem` suggest a drawing's
 * name. */
void bt_mapping_window_present(BtMappingWindow *self, const BtView *view, GFile *folder, const char *stem);
/* Call after the editor has changed. */
void bt_mapping_window_follow(BtMappingWindow *self);
/* Takes on the Explain panel's overlays. */
void bt_mapping_window_show_lesson(BtMappingWindow *self, bool from_camera);
