/* What a drawing tool shows: its points, the label at the pointer, and the status line. */
#include "tools/sketch.h"

#include <glib/gi18n-lib.h>

#include "geom/number.h"
#include "tools/depict.h"

#define SHOWN_DIGITS 5
/* A label stands above its point. These bring it below, clear of the cursor and of a snap's name. */
#define LABEL_DROP 26.0
#define LABEL_LINE 16.0

char *bt_sketch_length_text(const BtSketch *sketch, double length)
{
    return g_strdup_printf("%s %s", bt_number_rounded(length, SHOWN_DIGITS).text,
                           bt_units_choices[sketch->tool.editor->committed->document->units].word);
}

char *bt_sketch_step_text(const BtSketch *sketch, BtVec3 from, BtVec3 to)
{
    BtVec2 step = bt_sketch_flatten(sketch, bt_vec3_sub(to, from));
    g_autofree char *length = bt_sketch_length_text(sketch, bt_vec3_distance(from, to));
    double angle = round(10 * bt_degrees(atan2(step.y, step.x))) / 10;
    return g_strdup_printf("%s  ∠ %s°", length, bt_number_rounded(angle, SHOWN_DIGITS).text);
}

static char *place_text(BtVec3 place)
{
    return g_strdup_printf("x %s  y %s  z %s", bt_number_rounded(place.x, SHOWN_DIGITS + 1).text,
                           bt_number_rounded(place.y, SHOWN_DIGITS + 1).text,
                           bt_number_rounded(place.z, SHOWN_DIGITS + 1).text);
}

static const BtResult *find_result(const BtSketch *self, const char *id)
{
    const BtItem *item = id ? bt_scene_find(self->tool.editor->scene, id) : NULL;
    return item ? item->result : NULL;
}

/* NULL if there is nothing to say. */
static char *describe_next(const BtSketch *self)
{
    const BtResult *previewed = find_result(self, self->previewed);
    const BtVec3 *anchor = bt_sketch_anchor(self);
    if (self->closes)
        return g_strdup(_("Close"));
    if (!anchor && self->end.id)
        return g_strdup_printf(_("Continue “%s”"), self->end.id);
    char *own = self->kind->measure ? self->kind->measure(self, previewed ? previewed->object : NULL) : NULL;
    if (own || !self->has_next)
        return own;
    if (self->typed->len > 0)
        return place_text(self->next);
    return anchor ? bt_sketch_step_text(self, *anchor, self->next) : NULL;
}

static void add_label(const BtSketch *self, const BtProjection *projection, BtDisplayList *list)
{
    const BtEditor *editor = self->tool.editor;
    g_autofree char *about = describe_next(self);
    g_autofree char *typed = self->typed->len > 0 ? g_strconcat(self->typed->str, "▏", NULL) : NULL;
    g_autofree char *text = typed && about ? g_strjoin("\n", typed, about, NULL) : g_strdup(typed ?: about);
    if (!text || (!editor->has_pointer && !typed))
        return;
    BtVec2 pixel = editor->pointer.pixel;
    if (!editor->has_pointer)
        pixel = bt_vec2(projection->width / 3, projection->height);
    pixel.y = MIN(pixel.y + LABEL_DROP + LABEL_LINE * (typed && about ? 2 : 1), projection->height);
    bt_display_list_add_label(list, BT_STYLE_GUIDE, bt_projection_from_pixel(projection, pixel, 1), text);
}

static void add_points(const BtSketch *self, const BtProjection *projection, BtDisplayList *list)
{
    const BtResult *shown = find_result(self, self->previewed ?: self->end.id);
    if (self->kind->draw)
        self->kind->draw(self, list);
    else if (shown && bt_sketch_count(self) > 0)
        bt_depict_handles(self->tool.editor, shown, projection, list);
    else if (bt_sketch_count(self) > 0)
        bt_display_list_add_marker(list, BT_STYLE_POINT, bt_sketch_last(self)->at);
}

void bt_sketch_draw(const BtTool *tool, BtPane pane, const BtProjection *projection, BtDisplayList *list)
{
    const BtSketch *self = (const BtSketch *)tool;
    const BtResult *offered = bt_sketch_count(self) == 0 ? find_result(self, self->end.id) : NULL;
    if (offered && offered->n_shapes == 1)
        bt_display_list_add_curve(list, BT_STYLE_HOVERED, offered->shapes[0].curve);
    add_points(self, projection, list);
    if (self->has_next)
        bt_display_list_add_marker(list, BT_STYLE_POINT_HOVERED, self->next);
    if (pane == tool->editor->pointer.pane)
        add_label(self, projection, list);
}

static const char *typing_hint(const BtSketch *self)
{
    g_autofree char *about = self->has_next ? describe_next(self) : NULL;
    if (about)
        g_string_printf(self->hint, _("%s → %s · Enter places it · Esc clears"), self->typed->str, about);
    else
        g_string_printf(self->hint,
                        _("%s · Type x,y or x,y,z or length<angle, with @ in front to count from the last "
                          "point · Esc clears"),
                        self->typed->str);
    return self->hint->str;
}

const char *bt_sketch_hint(const BtTool *tool)
{
    const BtSketch *self = (const BtSketch *)tool;
    if (self->typed->len > 0)
        return typing_hint(self);
    if (self->closes && !self->pressed && !self->stroking)
        return _("Click to close the curve");
    if (self->end.id && bt_sketch_count(self) == 0)
        return _("Start here to continue this curve · Shift starts a new one instead");
    return self->kind->prompt(self);
}
