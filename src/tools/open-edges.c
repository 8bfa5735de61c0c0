#include "tools/open-edges.h"

#include "geom/border-curve.h"
#include "geom/net.h"
#include "model/skin.h"

#include <glib/gi18n-lib.h>

struct BtOpenEdges {
    BtScene *scene;
    GPtrArray *curves;
};

static void follow_scene(BtOpenEdges *edges, const BtScene *scene)
{
    if (edges->scene == scene)
        return;
    g_clear_pointer(&edges->scene, bt_scene_unref);
    edges->scene = bt_scene_ref(scene);
    g_ptr_array_set_size(edges->curves, 0);
    g_autoptr(BtSkin) skin = bt_skin_new(scene, NULL);
    const BtJoins *joins = skin->joins;
    for (int i = 0; i < joins->n_sides; i++) {
        const BtSide *side = &joins->sides[i];
        if (bt_joint_is_open(&joins->joints[side->joint]))
            g_ptr_array_add(edges->curves, bt_border_curve(joins->faces[side->face].surface, side->path,
                                                           side->part, joins->tolerance, NULL));
    }
}

void bt_editor_show_open_edges(BtEditor *editor, bool shown)
{
    g_clear_pointer(&editor->open_edges, bt_open_edges_free);
    if (shown) {
        editor->open_edges = g_new(BtOpenEdges, 1);
        *editor->open_edges = (BtOpenEdges){.curves = bt_curves_new()};
        follow_scene(editor->open_edges, editor->scene);
        if (editor->open_edges->curves->len == 0)
            bt_editor_say(editor, _("There are no open edges."));
    }
    bt_editor_changed(editor, BT_CHANGED_OVERLAY);
}

void bt_open_edges_free(BtOpenEdges *edges)
{
    bt_scene_unref(edges->scene);
    g_ptr_array_unref(edges->curves);
    g_free(edges);
}

void bt_open_edges_draw(const BtEditor *editor, BtDisplayList *list)
{
    if (!editor->open_edges)
        return;
    follow_scene(editor->open_edges, editor->scene);
    for (guint i = 0; i < editor->open_edges->curves->len; i++)
        bt_display_list_add_curve(list, BT_STYLE_OPEN_EDGE, editor->open_edges->curves->pdata[i]);
}
