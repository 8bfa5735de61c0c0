#include "tools/select-hints.h"

#include <glib/gi18n-lib.h>

#include "model/nodes.h"
#include "tools/choosing.h"
#include "tools/drag.h"
#include "tools/grips.h"
#include "tools/grouping.h"
#include "tools/net-selection.h"

/* NULL if there is nothing special to say about it. */
static const char *hint_for_hit(const BtEditor *editor, BtHit hit)
{
    if (hit.item < 0)
        return NULL;
    const BtObject *object = editor->committed->items[hit.item].result->object;
    BtNodes nodes = bt_nodes_of(object);
    if (hit.kind == BT_HIT_POINT && nodes.count > 0)
        return hit.point % nodes.degree == 0
                   ? _("Drag to move this node · Double-click makes it smooth or a corner · Shift-click adds "
                       "it")
                   : _("Drag this handle to steer the curve · At a smooth node its partner swings along");
    if (hit.kind == BT_HIT_POINT)
        return _("Drag to move this point · Shift-click adds it · Ctrl-click removes it");
    if (bt_drag_would_bend(editor, hit))
        return _("Drag to bend the curve · Shift-drag moves it · Double-click inserts a point");
    if (bt_drag_would_pull(editor, hit))
        return _(
            "Drag to pull the surface · Shift-drag moves it · Double-click a line of the net to select it");
    if (bt_selection_unit(editor->selection, editor->committed, object) != object)
        return bt_hit_is_selected(editor, hit)
                   ? _("Drag to move the group · Click to go inside it")
                   : _("Click to select the group · A second click goes inside it");
    return hit.kind == BT_HIT_LINE
               ? _("Drag to move · Click to select · Shift-click adds · Ctrl-click removes")
               : NULL;
}

const char *bt_select_hint(const BtEditor *editor, BtHit hit)
{
    const BtSelection *selection = editor->selection;
    const char *special = hint_for_hit(editor, hit);
    if (special)
        return special;
    if (bt_editor_edits_net(editor))
        return _("Drag to move · N along the normal · Alt+R row, Alt+C column, Alt+N every nth · + grows · W "
                 "selects softly");
    if (selection->n_points == 1)
        return _("Drag the point or type its place in the inspector · Arrows nudge · W selects softly · Esc "
                 "clears");
    if (selection->n_points > 0)
        return _("Drag a selected point to move them all · Arrows nudge · W selects softly · Esc clears");
    const BtItem *only = bt_selection_count(selection) == 1
                             ? bt_scene_find(editor->committed, bt_selection_get(selection, 0)->id)
                             : NULL;
    if (only && only->result->failure)
        return _("It cannot be built: the inspector says why, and lets you change its inputs and values");
    bool has_grips = only && bt_editor_gripped(editor) && bt_fields_have_grips(only->result->object->fields);
    if (only && only->result->object->n_inputs > 0)
        return has_grips ? _("Drag a point of its inputs or a round handle, and it follows · Esc clears")
                         : _("Drag a point of its inputs, and it follows · Esc clears");
    if (has_grips)
        return _("Drag a round handle to size it · Arrows nudge · Shift adds · Esc clears");
    if (bt_selection_count(selection) > 0)
        return _("Drag a control point to reshape · Arrows nudge · Shift adds · Esc clears");
    if (editor->scene->n_items == 0)
        return _("Draw a curve or add a surface with the tools on the left");
    return _("Point at an object to see its control points · Drag a box to select several");
}
