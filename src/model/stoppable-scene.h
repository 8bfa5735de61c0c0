/* Evaluating a document on a worker that may be cancelled. */
#pragma once

#include <gio/gio.h>

#include "model/scene.h"

/* As bt_scene_new(), but NULL if it is cancelled, which it notices between objects. */
BtScene *bt_scene_new_unless(const BtDocument *document, const BtScene *previous, GCancellable *cancellable);
