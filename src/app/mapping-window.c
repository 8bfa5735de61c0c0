#include "app/mapping-private.h"

#include "app/accessibility.h"

#include <glib/gi18n.h>

#include "geom/error.h"
#include "tools/wording.h"
#include "view/scale-text.h"

/* The first entries of the list of pages; the papers follow. */
enum {
    PAGE_PIXELS,
    PAGE_MILLIMETRES,
    PAGE_FIRST_PAPER,
};

#define PIXELS_A_MILLIMETRE 4

G_DEFINE_FINAL_TYPE(BtMappingWindow, bt_mapping_window, ADW_TYPE_WINDOW)

void bt_mapping_window_say(BtMappingWindow *self, const char *text, bool is_error)
{
    gtk_label_set_text(self->hint, text);
    (is_error ? gtk_widget_add_css_class : gtk_widget_remove_css_class)(GTK_WIDGET(self->hint), "error");
}

static const char *world_unit(const BtMappingWindow *self)
{
    return bt_units_choices[self->board.editor->committed->document->units].word;
}

static const char *page_unit(const BtMappingWindow *self)
{
    return self->board.sheet.page.is_paper ? "mm" : "px";
}

static void show_pointer(BtMappingWindow *self)
{
    BtMapping mapping = bt_sheet_mapping(&self->board.sheet);
    if (self->board.has_pointer)
        bt_readout_show(self->readout, &mapping, self->board.pointer, world_unit(self), page_unit(self));
    else
        bt_readout_clear(self->readout);
    gtk_widget_queue_draw(GTK_WIDGET(self->world_area));
    gtk_widget_queue_draw(GTK_WIDGET(self->page_area));
}

static guint kind_of(BtPage page)
{
    for (int i = 0; page.is_paper && bt_paper_choices[i].word; i++)
        if (bt_vec2_distance(bt_paper_page(i).size, page.size) == 0)
            return PAGE_FIRST_PAPER + i;
    return page.is_paper ? PAGE_MILLIMETRES : PAGE_PIXELS;
}

static void show_page(BtMappingWindow *self)
{
    BtPage page = self->board.sheet.page;
    BtNumberFormat format = {page.is_paper ? BT_QUANTITY_LENGTH : BT_QUANTITY_PLAIN, BT_UNITS_MM, 6,
                             .whole = true};
    bt_number_field_show(self->page_width, page.size.x, format);
    bt_number_field_show(self->page_height, page.size.y, format);
    self->showing = true;
    gtk_drop_down_set_selected(self->page_kind, kind_of(page));
    self->showing = false;
    g_autofree char *note = g_strdup_printf(_("on the page, in %s"), page_unit(self));
    gtk_label_set_text(self->page_note, note);

    g_autofree char *ratio = self->board.scale > 0 ? bt_scale_print(self->board.scale, 12) : g_strdup("");
    if (!g_str_equal(ratio, gtk_editable_get_text(GTK_EDITABLE(self->scale_entry))))
        gtk_editable_set_text(GTK_EDITABLE(self->scale_entry), ratio);
}

void bt_mapping_window_show_board(BtMappingWindow *self)
{
    const BtSheet *sheet = &self->board.sheet;
    BtMapping mapping = bt_sheet_mapping(sheet);
    bt_bounds_fields_show_window(self->window_fields, mapping.window,
                                 self->board.editor->committed->document->units);
    bt_bounds_fields_show_viewport(self->viewport_fields, mapping.viewport, sheet->page.is_paper);
    g_autofree char *note =
        g_strdup_printf(sheet->view.is_camera ? _("on the picture plane, in %s") : _("in the world, in %s"),
                        world_unit(self));
    gtk_label_set_text(self->world_note, note);
    bt_mapping_steps_show(self->steps, &mapping);
    show_page(self);
    show_pointer(self);
    bt_mapping_window_show_choices(self);
    bt_mapping_window_say(self,
                          _("Drag a rectangle, its sides or its corners · Drag outside it for a new one · "
                            "The wheel zooms the world"),
                          false);
}

static void refuse(BtMappingWindow *self, GError *error)
{
    bt_error_reword(error, &bt_canvas_schema);
    bt_mapping_window_say(self, error->message, true);
}

void bt_mapping_window_settle(BtMappingWindow *self, GError *error)
{
    BtRect overview = bt_window_rect(self->board.overview),
           window = bt_window_rect(self->board.sheet.view.window);
    if (!bt_rect_contains(overview, window.min) || !bt_rect_contains(overview, window.max))
        bt_board_fit_overview(&self->board);
    bt_mapping_window_show_board(self);
    if (error)
        refuse(self, error);
}

/* Bounds that are refused stay in their fields, since the next one typed may put them right. */
static void settle_bounds(BtMappingWindow *self, GError *error)
{
    if (error)
        refuse(self, error);
    else
        bt_mapping_window_settle(self, NULL);
}

static void on_window_typed(BtMappingWindow *self)
{
    g_autoptr(GError) error = NULL;
    bt_board_set_window(&self->board, bt_bounds_fields_window(self->window_fields), &error);
    settle_bounds(self, error);
}

static void on_viewport_typed(BtMappingWindow *self)
{
    g_autoptr(GError) error = NULL;
    bt_board_set_viewport(&self->board, bt_bounds_fields_viewport(self->viewport_fields), &error);
    settle_bounds(self, error);
}

static void set_page(BtMappingWindow *self, BtPage page)
{
    g_autoptr(GError) error = NULL;
    if (!page.is_paper)
        page.size = bt_vec2(round(page.size.x), round(page.size.y));
    bt_board_set_page(&self->board, page, &error);
    bt_mapping_window_settle(self, error);
}

static void on_page_typed(BtMappingWindow *self)
{
    BtVec2 size = {bt_number_field_value(self->page_width), bt_number_field_value(self->page_height)};
    set_page(self, (BtPage){size, self->board.sheet.page.is_paper});
}

static void on_page_chosen(BtMappingWindow *self)
{
    guint kind = gtk_drop_down_get_selected(self->page_kind);
    BtPage page = self->board.sheet.page;
    if (self->showing || !self->board.editor)
        return;
    if (kind >= PAGE_FIRST_PAPER)
        set_page(self, bt_paper_page((int)kind - PAGE_FIRST_PAPER));
    else if (page.is_paper != (kind == PAGE_MILLIMETRES))
        set_page(self, (BtPage){bt_vec2_scale(page.size, page.is_paper ? PIXELS_A_MILLIMETRE
                                                                       : 1.0 / PIXELS_A_MILLIMETRE),
                                !page.is_paper});
}

static void on_scale_typed(BtMappingWindow *self)
{
    g_autoptr(GError) error = NULL;
    const char *text = gtk_editable_get_text(GTK_EDITABLE(self->scale_entry));
    g_autofree char *shown = self->board.scale > 0 ? bt_scale_print(self->board.scale, 12) : g_strdup("");
    double scale = 0;
    if (g_str_equal(text, shown))
        return;
    if (*text && !bt_scale_parse(text, &scale))
        g_set_error(&error, BT_ERROR, BT_ERROR_INVALID,
                    _("“%s” is no scale; type a ratio such as 1:2 or 5:1"), text);
    else
        bt_board_set_scale(&self->board, scale, &error);
    bt_mapping_window_settle(self, error);
}

static void name_view(BtMappingWindow *self, const BtView *view)
{
    self->offered = *view;
    g_free(self->view_name);
    self->view_name = g_strdup(bt_plane_choices[view->plane].word);
}

BtMappingWindow *bt_mapping_window_new(GtkWindow *parent, BtEditor *editor, const BtView *view)
{
    BtMappingWindow *self = g_object_new(BT_TYPE_MAPPING_WINDOW, "transient-for", parent, NULL);
    self->board = bt_board_new(editor, view);
    name_view(self, view);
    bt_mapping_area_attach(self->world_area, &self->board, BT_SIDE_WORLD);
    bt_mapping_area_attach(self->page_area, &self->board, BT_SIDE_PAGE);
    bt_mapping_window_add_actions(self);
    return self;
}

void bt_mapping_window_present(BtMappingWindow *self, const BtView *view, GFile *folder, const char *stem)
{
    if (!bt_view_equal(view, &self->offered)) {
        bt_board_set_view(&self->board, view);
        name_view(self, view);
    }
    g_set_object(&self->folder, folder);
    g_free(self->stem);
    self->stem = g_strdup(stem);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->world_area));
    bt_mapping_window_follow(self);
}

void bt_mapping_window_show_lesson(BtMappingWindow *self, bool from_camera)
{
    if (from_camera)
        gtk_widget_activate_action(GTK_WIDGET(self), "mapping.view", "s", "camera");
    bt_board_show_lesson(&self->board);
    bt_mapping_window_settle(self, NULL);
}

void bt_mapping_window_follow(BtMappingWindow *self)
{
    if (!gtk_widget_get_visible(GTK_WIDGET(self)))
        return;
    const BtViews *views = &self->board.editor->views;
    bool follows_camera = views->has_camera && g_str_equal(self->view_name, "camera");
    bt_board_follow(&self->board, follows_camera ? &views->camera : NULL);
    bt_mapping_window_show_board(self);
}

static void finalize(GObject *object)
{
    BtMappingWindow *self = BT_MAPPING_WINDOW(object);
    g_clear_object(&self->actions);
    g_clear_object(&self->folder);
    g_clear_pointer(&self->listed, bt_document_unref);
    g_free(self->view_name);
    g_free(self->stem);
    G_OBJECT_CLASS(bt_mapping_window_parent_class)->finalize(object);
}

static void bt_mapping_window_class_init(BtMappingWindowClass *class)
{
    const GType parts[] = {BT_TYPE_BOUNDS_FIELDS, BT_TYPE_MAPPING_AREA, BT_TYPE_MAPPING_STEPS,
                           BT_TYPE_NUMBER_FIELD, BT_TYPE_READOUT};
    for (guint i = 0; i < G_N_ELEMENTS(parts); i++)
        g_type_ensure(parts[i]);

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = finalize;
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Home, 0, "mapping.frame-all", NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F11, 0, "mapping.full-screen", NULL);
    gtk_widget_class_set_template_from_resource(widget_class, BT_RESOURCES "/mapping-window.ui");
    gtk_widget_class_bind_template_child(widget_class, BtMappingWindow, world_area);
    gtk_widget_class_bind_template_child(widget_class, BtMappingWindow, page_area);
    gtk_widget_class_bind_template_child(widget_class, BtMappingWindow, window_fields);
    gtk_widget_class_bind_template_child(widget_class, BtMappingWindow, viewport_fields);
    gtk_widget_class_bind_template_child(widget_class, BtMappingWindow, page_width);
    gtk_widget_class_bind_template_child(widget_class, BtMappingWindow, page_height);
    gtk_widget_class_bind_template_child(widget_class, BtMappingWindow, page_kind);
    gtk_widget_class_bind_template_child(widget_class, BtMappingWindow, page_kinds);
    gtk_widget_class_bind_template_child(widget_class, BtMappingWindow, view_button);
    gtk_widget_class_bind_template_child(widget_class, BtMappingWindow, view_menu);
    gtk_widget_class_bind_template_child(widget_class, BtMappingWindow, show_menu);
    gtk_widget_class_bind_template_child(widget_class, BtMappingWindow, scale_entry);
    gtk_widget_class_bind_template_child(widget_class, BtMappingWindow, world_note);
    gtk_widget_class_bind_template_child(widget_class, BtMappingWindow, page_note);
    gtk_widget_class_bind_template_child(widget_class, BtMappingWindow, hint);
    gtk_widget_class_bind_template_child(widget_class, BtMappingWindow, readout);
    gtk_widget_class_bind_template_child(widget_class, BtMappingWindow, steps);
    gtk_widget_class_bind_template_callback(widget_class, bt_mapping_window_show_board);
    gtk_widget_class_bind_template_callback(widget_class, show_pointer);
    gtk_widget_class_bind_template_callback(widget_class, on_window_typed);
    gtk_widget_class_bind_template_callback(widget_class, on_viewport_typed);
    gtk_widget_class_bind_template_callback(widget_class, on_page_typed);
    gtk_widget_class_bind_template_callback(widget_class, on_page_chosen);
    gtk_widget_class_bind_template_callback(widget_class, on_scale_typed);
}

static void bt_mapping_window_init(BtMappingWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    bt_widget_make_accessible(GTK_WIDGET(self));
    for (const BtChoice *paper = bt_paper_choices; paper->word; paper++)
        gtk_string_list_append(self->page_kinds, _(paper->label));
}
