#include "app/drafter.h"

#include "app/drawing-export.h"

#define REST_MILLISECONDS 120

typedef struct {
    BtScene *scene;
    BtSheet sheet;
    BtOverlays overlays;
    const BtTheme *theme;
} Order;

struct _BtDrafter {
    GObject parent;
    Order *order; /* shared with the worker */
    BtDrawing *drawing;
    bool is_fresh;
    guint timer;
    GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE(BtDrafter, bt_drafter, G_TYPE_OBJECT)

static void order_clear(Order *order)
{
    bt_scene_unref(order->scene);
    bt_overlays_clear(&order->overlays);
}

static void order_unref(Order *order)
{
    g_atomic_rc_box_release_full(order, (GDestroyNotify)order_clear);
}

static bool order_equal(const Order *a, const Order *b)
{
    return a->scene == b->scene && a->theme == b->theme && bt_sheet_equal(&a->sheet, &b->sheet) &&
           bt_settings_equal(&a->overlays.views.explain, &b->overlays.views.explain) &&
           bt_settings_equal(&a->overlays.views.analysis, &b->overlays.views.analysis) &&
           a->overlays.earlier == b->overlays.earlier &&
           g_strv_equal((const char *const *)a->overlays.objects, (const char *const *)b->overlays.objects);
}

static void take_drawing(BtDrafter *self, BtDrawing *drawing)
{
    g_clear_pointer(&self->drawing, bt_drawing_free);
    self->drawing = drawing;
    self->is_fresh = true;
}

static void compose_in_thread(GTask *task, G_GNUC_UNUSED gpointer source, gpointer data,
                              GCancellable *cancellable)
{
    const Order *order = data;
    g_task_return_pointer(
        task,
        bt_compose(order->scene, &order->sheet, &order->overlays, order->theme, NULL, cancellable, NULL),
        (GDestroyNotify)bt_drawing_free);
}

static void on_composed(G_GNUC_UNUSED GObject *source, GAsyncResult *result, gpointer drafter)
{
    BtDrawing *drawing = g_task_propagate_pointer(G_TASK(result), NULL);
    if (!drawing)
        return; /* the drafter may be gone */
    take_drawing(drafter, drawing);
    g_signal_emit_by_name(drafter, "drawn");
}

static void on_rested(gpointer drafter)
{
    BtDrafter *self = drafter;
    self->timer = 0;
    self->cancellable = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(NULL, self->cancellable, on_composed, self);
    g_task_set_task_data(task, g_atomic_rc_box_acquire(self->order), (GDestroyNotify)order_unref);
    g_task_run_in_thread(task, compose_in_thread);
}

static void drop_order(BtDrafter *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    g_cancellable_cancel(self->cancellable);
    g_clear_object(&self->cancellable);
    g_clear_pointer(&self->order, order_unref);
}

bool bt_drafter_update(BtDrafter *self, const BtEditor *editor, const BtSheet *sheet, const BtTheme *theme)
{
    Order *order = g_atomic_rc_box_new(Order);
    *order = (Order){bt_scene_ref(editor->scene), *sheet, bt_editor_overlays(editor), theme};
    if (self->order && order_equal(self->order, order)) {
        order_unref(order);
    } else {
        drop_order(self);
        self->order = order;
        BtSheet quick = bt_sheet_quick(sheet);
        take_drawing(self,
                     bt_compose(order->scene, &quick, &(BtOverlays){0}, theme, editor->wires, NULL, NULL));
        if (bt_sheet_is_slow(sheet))
            self->timer = g_timeout_add_once(REST_MILLISECONDS, on_rested, self);
    }
    bool is_fresh = self->is_fresh;
    self->is_fresh = false;
    return is_fresh;
}

const BtDrawing *bt_drafter_drawing(BtDrafter *self)
{
    return self->drawing;
}

BtDrafter *bt_drafter_new(void)
{
    return g_object_new(BT_TYPE_DRAFTER, NULL);
}

static void finalize(GObject *object)
{
    drop_order(BT_DRAFTER(object));
    take_drawing(BT_DRAFTER(object), NULL);
    G_OBJECT_CLASS(bt_drafter_parent_class)->finalize(object);
}

static void bt_drafter_class_init(BtDrafterClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("drawn", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void bt_drafter_init(G_GNUC_UNUSED BtDrafter *self)
{
}
