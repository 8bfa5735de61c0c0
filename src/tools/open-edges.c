#include "tools/open-edges.h"

#include "geom/border-curve.h"
#include "geom/net.h"
#include "model/skin.h"
#include "tools/backlog.h"
#include "tools/errand.h"

#include <glib/gi18n-lib.h>

struct BtOpenEdges {
    BtEditor *editor;
    BtScene *scene; /* that `curves` are of, or NULL before the first are found */
    GPtrArray *curves;
    BtErrand *search;
};

typedef struct {
    BtErrand errand;
    BtOpenEdges *edges;
    BtScene *scene;
    GPtrArray *curves;
} Search;

static void search_work(BtErrand *errand)
{
    Search *search = (Search *)errand;
    g_autoptr(BtSkin) skin = bt_skin_new(search->scene, NULL);
    const BtJoins *joins = skin->joins;
    for (int i = 0; i < joins->n_sides; i++) {
        const BtSide *side = &joins->sides[i];
        if (bt_joint_is_open(&joins->joints[side->joint]))
            g_ptr_array_add(search->curves, bt_border_curve(joins->faces[side->face].surface, side->path,
                                                            side->part, joins->tolerance, NULL));
    }
}

static void search_done(BtErrand *errand)
{
    Search *search = (Search *)errand;
    BtOpenEdges *edges = search->edges;
    if (!edges->scene && search->curves->len == 0)
        bt_editor_say(edges->editor, _("There are no open edges."));
    g_clear_pointer(&edges->scene, bt_scene_unref);
    g_ptr_array_unref(edges->curves);
    edges->scene = bt_scene_ref(search->scene);
    edges->curves = g_ptr_array_ref(search->curves);
    if (errand->is_late)
        bt_editor_changed(edges->editor, BT_CHANGED_OVERLAY);
}

static void search_clear(BtErrand *errand)
{
    bt_scene_unref(((Search *)errand)->scene);
    g_ptr_array_unref(((Search *)errand)->curves);
}

/* In a large model they lag behind an edit. */
static void follow_scene(BtOpenEdges *edges, const BtScene *scene)
{
    static const BtErrandClass search_class = {sizeof(Search), search_work, search_done, search_clear};
    if (edges->scene == scene || edges->search)
        return;
    Search *search = (Search *)bt_errand_new(&search_class);
    search->edges = edges;
    search->scene = bt_scene_ref(scene);
    search->curves = bt_curves_new();
    bt_errand_run(&search->errand, &edges->search, bt_editor_patience(edges->editor));
}

void bt_editor_show_open_edges(BtEditor *editor, bool shown)
{
    g_clear_pointer(&editor->open_edges, bt_open_edges_free);
    if (shown) {
        editor->open_edges = g_new(BtOpenEdges, 1);
        *editor->open_edges = (BtOpenEdges){editor, .curves = bt_curves_new()};
        follow_scene(editor->open_edges, editor->scene);
    }
    bt_editor_changed(editor, BT_CHANGED_OVERLAY);
}

void bt_open_edges_free(BtOpenEdges *edges)
{
    bt_errand_abandon(&edges->search);
    g_clear_pointer(&edges->scene, bt_scene_unref);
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
