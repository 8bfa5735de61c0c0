/* Points that are typed into a drawing tool. */
#include "tools/sketch.h"

#include <glib/gi18n-lib.h>

#include "geom/error.h"
#include "tools/quantity.h"

/* Places nearer than this, relative to their distance from the origin, differ only by rounding. */
#define ROUNDING 1e-12

static bool coincide(const BtSketch *self, BtVec3 a, BtVec3 b)
{
    return bt_vec3_distance(a, b) <= ROUNDING * bt_vec3_length(bt_sketch_last(self)->at);
}

static bool read_length(BtSketch *self, const char *text, BtVec3 *place, GError **error)
{
    double length;
    if (!bt_quantity_parse(text, BT_QUANTITY_LENGTH, self->tool.editor->committed->document->units, &length,
                           error))
        return false;
    BtVec3 from = *bt_sketch_anchor(self), way = bt_drawing_axes(self->plane).right;
    if (self->has_aim && !bt_vec3_equal(self->aim, from))
        way = bt_vec3_unit(bt_vec3_sub(self->aim, from));
    *place = bt_vec3_add_scaled(from, way, length);
    return true;
}

static bool read_typed(BtSketch *self, BtVec3 *place, GError **error)
{
    const char *text = self->typed->str;
    const BtVec3 *anchor = bt_sketch_anchor(self);
    if (anchor && bt_coordinates_are_bare(text)) {
        bool own = self->kind->read_number && self->kind->read_number(self, text, place, error);
        if (!own && (*error || !read_length(self, text, place, error)))
            return false;
    } else if (!bt_coordinates_parse(text, self->plane, self->tool.editor->committed->document->units, anchor,
                                     place, error)) {
        return false;
    }
    if (!(bt_vec3_length(*place) <= BT_MAX_NUMBER))
        return bt_fail(error, _("That place is too far away"));
    if (anchor && self->kind->n_points == 0 && coincide(self, *place, *anchor))
        return bt_fail(error, _("That is where the previous point is"));
    return true;
}

void bt_sketch_follow_typed(BtSketch *sketch)
{
    sketch->has_next = read_typed(sketch, &sketch->next, &sketch->mistake);
    sketch->closes = sketch->has_next && bt_sketch_may_close(sketch) &&
                     coincide(sketch, sketch->next, bt_sketch_home(sketch));
}

/* The plane of the pane that was last pointed at, as it stands now. */
static BtPlane current_plane(BtEditor *editor)
{
    BtPointer pointer = editor->pointer;
    if (bt_pane_is_canvas(pointer.pane))
        return bt_views_get(&editor->views, pointer.pane).plane;
    pointer.projection = bt_editor_projection(editor, pointer.pane, bt_vec2(1, 1));
    return bt_pointer_plane(&pointer);
}

bool bt_sketch_typed(BtTool *tool, gunichar character)
{
    BtSketch *self = (BtSketch *)tool;
    if (self->typed->len == 0 && !bt_coordinates_start_with(character))
        return false;
    if (self->stroking)
        return true;
    if (bt_sketch_count(self) == 0) {
        bt_sketch_drop_aim(self);
        self->plane = current_plane(tool->editor);
    }
    self->pressed = false;
    g_string_append_unichar(self->typed, character);
    bt_sketch_update(tool);
    return true;
}
