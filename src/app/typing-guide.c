/* The inspector's reminder of the ways to type a point, shown while a drawing tool is in hand. */
#include "app/typing-guide.h"

#include "app/window-private.h"
#include "tools/sketch.h"

struct _BtTypingGuide {
    BtPanel parent;
    const BtToolClass *tool;
};

G_DEFINE_FINAL_TYPE(BtTypingGuide, bt_typing_guide, BT_TYPE_PANEL)

static void changed(BtPanel *panel, BtChange change)
{
    BtTypingGuide *self = BT_TYPING_GUIDE(panel);
    const BtTool *tool = bt_panel_editor(panel)->tool;
    if (!(change & BT_CHANGED_TOOL) || tool->class == self->tool)
        return;
    self->tool = tool->class;
    gtk_widget_set_visible(GTK_WIDGET(panel), bt_tool_is_sketch(tool));
    /* A list or a button with the focus would take the Enter that places a point. */
    if (bt_tool_is_sketch(tool))
        gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(panel)), NULL);
}

static void bt_typing_guide_class_init(BtTypingGuideClass *class)
{
    BT_PANEL_CLASS(class)->changed = changed;
    BT_PANEL_CLASS(class)->works_unseen = true;
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(class), BT_RESOURCES "/typing-guide.ui");
}

static void bt_typing_guide_init(BtTypingGuide *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void init(BtMainWindow *self)
{
    bt_main_window_add_panel(self, self->sections, BT_TYPE_TYPING_GUIDE);
}

const BtFeature bt_drawing_feature = {.init = init};
