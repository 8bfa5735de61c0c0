#include "tools/grips.h"

#include <glib/gi18n-lib.h>

#include "geom/number.h"
#include "tools/lineage.h"

#define KNOB_REACH 8.0 /* pixels */
#define ARC_STEPS 72

const BtResult *bt_editor_gripped(const BtEditor *editor)
{
    const BtSelection *selection = editor->selection;
    const BtItem *item = bt_selection_count(selection) == 1 && selection->n_points == 0
                             ? bt_scene_find(editor->scene, bt_selection_get(selection, 0)->id)
                             : NULL;
    if (!item || item->locked)
        return NULL;
    /* What is hidden still shows through a wall or a trim that is made from it. */
    g_autofree bool *live = item->hidden ? bt_scene_live_inputs(editor->scene) : NULL;
    if (live && !live[item - editor->scene->items])
        return NULL;
    const BtObjectType *type = item->result->object->type;
    return type->plain || type->drawn || type == &bt_plane_type ? NULL : item->result;
}

BtGrips bt_editor_grips(const BtEditor *editor, const BtProjection *view)
{
    const BtResult *result = bt_editor_gripped(editor);
    return result ? bt_grips(editor->scene, result->object->fields, result, view) : (BtGrips){0};
}

BtGrip bt_grips_find(const BtGrips *grips, const BtPointer *pointer)
{
    BtGrip found = {0};
    double least = KNOB_REACH;
    for (int i = 0; i < grips->count; i++) {
        double distance = bt_pointer_distance(pointer, grips->grips[i].at);
        if (distance < least) {
            least = distance;
            found = grips->grips[i];
        }
    }
    return found;
}

bool bt_grip_is_same(const BtGrip *a, const BtGrip *b)
{
    return a->param == b->param && a->index == b->index;
}

static char *label_of(const BtGrip *grip, const BtRecord *fields)
{
    const char *name = grip->param->name, *label = _(grip->param->label);
    if (grip->kind == BT_GRIP_AXIS || grip->kind == BT_GRIP_PLANE || grip->kind == BT_GRIP_DIRECTION)
        return g_strdup(label);
    double number = grip->kind == BT_GRIP_VECTOR ? bt_vec3_length(bt_record_vector(fields, name))
                                                 : bt_record_number_at(fields, name, grip->index);
    return g_strdup_printf("%s %s%s", label, bt_number_rounded(number, 6).text,
                           grip->kind == BT_GRIP_ANGLE ? "°" : "");
}

static void draw_arc(const BtGrip *grip, double angle, BtDisplayList *list)
{
    BtVec3 points[ARC_STEPS + 1];
    for (int i = 0; i <= ARC_STEPS; i++) {
        BtAffine back = bt_affine_rotation(grip->from, grip->way, -angle * i / ARC_STEPS);
        points[i] = bt_affine_point(&back, grip->at);
    }
    bt_display_list_add_polyline(list, BT_STYLE_GUIDE, points, ARC_STEPS + 1);
}

void bt_grips_draw(const BtGrips *grips, const BtGrip *active, BtDisplayList *list)
{
    if (grips->n_outline > 0)
        bt_display_list_add_polyline(list, BT_STYLE_GUIDE, grips->outline, grips->n_outline);
    for (const BtGrip *grip = grips->grips; grip < grips->grips + grips->count; grip++) {
        bool is_active = bt_grip_is_same(grip, active);
        if (grip->kind == BT_GRIP_ANGLE && is_active)
            draw_arc(grip, bt_record_number(grips->fields, grip->param->name), list);
        if (grip->kind == BT_GRIP_FRACTION)
            bt_display_list_add_polyline(list, BT_STYLE_GUIDE, grip->track, G_N_ELEMENTS(grip->track));
        else if (grips->n_outline != 2 || grip->kind == BT_GRIP_ANGLE)
            bt_display_list_add_line(list, BT_STYLE_GUIDE, grip->from, grip->at);
        bt_display_list_add_shaped_marker(list, is_active ? BT_STYLE_HANDLE_HOVERED : BT_STYLE_WEIGHT,
                                          BT_MARKER_CIRCLE, grip->at);
        g_autofree char *label = is_active ? label_of(grip, grips->fields) : NULL;
        if (label)
            bt_display_list_add_label(list, BT_STYLE_WEIGHT, grip->at, label);
    }
}

char *bt_grip_hint(const BtGrip *grip, bool held)
{
    static const char *const hints[] = {
        [BT_GRIP_LENGTH] = N_("drag to change it"),
        [BT_GRIP_VECTOR] = N_("drag to lengthen or shorten · With Shift it leans"),
        [BT_GRIP_AXIS] = N_("drag to move the axis"),
        [BT_GRIP_PLANE] = N_("drag to move the plane"),
        [BT_GRIP_DIRECTION] = N_("drag to tilt · Shift holds to the angle steps"),
        [BT_GRIP_ANGLE] = N_("drag round the axis · Shift holds to the angle steps"),
        [BT_GRIP_FRACTION] = N_("drag along the surface"),
    };
    return held ? g_strdup(bt_grip_held_hint())
                : g_strdup_printf(_("%s: %s"), _(grip->param->label), _(hints[grip->kind]));
}

const char *bt_grip_held_hint(void)
{
    return _("Release to set it · Ctrl suspends snapping · Esc cancels");
}
