/* Drives operations by their lines, and looks at what they made. */
#pragma once

#include "ops/line.h"
#include "support/support.h"

/* The scene that these lines, one after another, make from an empty one. */
BtScene *bt_test_build(const char *lines);
/* It has the objects that the operations' examples name. */
BtScene *bt_test_example_scene(void);
/* Replaces the scene with the result of the lines, which must succeed. */
void bt_test_apply(BtScene **scene, const char *lines);
/* The line fails, with a message that contains `part`. */
void bt_test_refuse(const BtScene *scene, const char *line, const char *part);

/* These assert that the object is there. */
const BtObject *bt_test_object(const BtScene *scene, const char *id);
const BtShape *bt_test_shape(const BtScene *scene, const char *id);
BtVec3 bt_test_handle(const BtScene *scene, const char *id, int index);
/* The field has the value that `text` is read as; NULL says that it is left out. */
void bt_test_expect_field(const BtScene *scene, const char *id, const char *name, const char *text);

/* Adds a construction whose shape is its input curve moved `by`. */
void bt_test_add_shifted(BtScene **scene, const char *id, const char *input, BtVec3 by);
